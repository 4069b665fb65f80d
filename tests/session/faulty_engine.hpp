#pragma once

#include <future>

#include "core/simulation/simulation.hpp"
#include "tests/support/boards.hpp"

namespace lifescope::test {

/// Each count is of the calls until the fault begins. Below 0, it never does.
struct Faults {
  int callsToCrash = -1;
  int callsToGoWrong = -1;
  /// If it is set, a copy that was put aside is read only once this is ready.
  std::shared_future<void> copiesMayFinish{};
  bool losesCopies = false;
  int copies = 0;
};

/// The CPU engine, posing as a device that fails as it is told to.
class FaultyEngine final : public Engine {
 public:
  explicit FaultyEngine(std::shared_ptr<Faults> faults) : faults_(std::move(faults)) {}

  Refusal load(const Board& board) override {
    laws_ = board.laws;
    return cpu_->load(board);
  }
  Refusal apply(const Edit& edit) override { return working().apply(edit); }
  Refusal advance(Generation count, const Stop& stop) override {
    require(working().advance(count, stop));
    return isWrong() ? cpu_->apply(spoiling(cpu_->pattern())) : Refusal{};
  }
  Generation generation() const override { return cpu_->generation(); }
  Frame render(const Viewport& viewport) override { return working().render(viewport); }
  Totals totals() override { return working().totals(); }
  Pattern pattern() override {
    ++faults_->copies;
    return working().pattern();
  }
  std::function<Pattern()> copyAside() override {
    return [cells = pattern(), gate = faults_->copiesMayFinish, lost = faults_->losesCopies] {
      if (gate.valid()) gate.wait();
      if (lost) throw opencl::DeviceError("it crashed");
      return cells;
    };
  }
  std::optional<Preview> preview(Generation, Coord, std::uint64_t) override {
    const Pattern before = working().pattern();
    const Pattern after = advancedOnCpu({laws_, before, generation()}, 1).pattern;
    return Preview{kUniverse, before, isWrong() ? spoiling(after).appliedTo(after) : after, 1};
  }

 private:
  static Edit spoiling(const Pattern& right) {
    const Pattern cell = cells("o!");
    return {cell, cell.without(right)};
  }
  bool isWrong() const { return faults_->callsToGoWrong == 0; }
  Engine& working() {
    if (faults_->callsToCrash == 0) throw opencl::DeviceError("it crashed");
    for (int* calls : {&faults_->callsToCrash, &faults_->callsToGoWrong})
      *calls -= *calls > 0 ? 1 : 0;
    return *cpu_;
  }

  std::shared_ptr<Faults> faults_;
  std::unique_ptr<Engine> cpu_ = makeEngine({EngineKind::Cpu});
  Laws laws_;
};

inline EngineChoice faulty(const std::shared_ptr<Faults>& faults) {
  const auto make = [faults] { return std::make_unique<FaultyEngine>(faults); };
  return {EngineKind::OpenCl, "", std::make_shared<CustomEngine>(CustomEngine{"Faulty", 1, make})};
}

}  // namespace lifescope::test
