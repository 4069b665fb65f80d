#include "core/lab/lab_engine.hpp"

#include <utility>

namespace lifescope::lab {
namespace {

/// Every frame fetches the whole board from the child.
constexpr double kMostCells = 1 << 26;

/// The board takes no command, and cannot be closed, while it waits for a launch.
constexpr double kLongestWait = 5;

class LabEngine final : public Engine {
 public:
  LabEngine(Trial trial, Topology edges, opencl::Extent local)
      : trial_(std::move(trial)), edges_(edges), local_(std::move(local)) {}

  Refusal load(const Board& board) override {
    const Rect area = board.laws.grid.area();
    size_ = {area.width(), area.height()};
    if (!board.laws.grid.finite() ||
        board.laws != Laws{{}, Grid({edges_, size_.columns, size_.rows})}) {
      return {std::string("the lab's kernel runs only Life on a ") +
              (edges_ == Topology::Torus ? "torus" : "bounded plane")};
    }
    if (size_.cells() > kMostCells)
      return {"the lab's kernel drives boards up to the area of a square of side 8,192"};
    try {
      remote_.emplace(trial_.device,
                      worker::Patience{std::min(trial_.timeoutSeconds, kLongestWait)});
      remote_->build(trial_.spec);
      work_ = trial_.spec.settings.workSize(size_, remote_->limits());
      if (work_.local() != local_)
        throw Error("its work-groups of " + opencl::describe(local_) + " do not divide it");
      Checker checker(*remote_, trial_.spec.settings);
      if (!checker.passes(size_)) throw Error("it gives wrong cells at that size");
    } catch (const Error& error) {
      return {"the lab's kernel cannot take a board of " + size_.text() + ": " + error.what()};
    }
    board_ = board;
    onHost_ = true;
    inChild_ = false;
    return {};
  }

  Refusal apply(const Edit& edit) override {
    board_.pattern = edit.appliedTo(pattern());
    inChild_ = false;
    return {};
  }

  Refusal advance(Generation count, const Stop& stop) override {
    constexpr double kBurstSeconds = 0.01;
    const auto perLaunch = static_cast<Generation>(trial_.spec.settings.generations);
    while (count >= perLaunch) {
      const Generation launches = std::min(burst_, count / perLaunch);
      if (!std::exchange(inChild_, true))
        ask([&](Remote& remote) { remote.load({size_, board_.pattern}, work_); });
      const auto start = Clock::now();
      ask([&](Remote& remote) { remote.run(launches); });
      burst_ = secondsSince(start) < kBurstSeconds ? 2 * launches : (launches + 1) / 2;
      onHost_ = false;
      board_.generation += launches * perLaunch;
      count -= launches * perLaunch;
      if (stop.requested()) return {};
    }
    if (count != 0) stepOnCpu(count);
    return {};
  }

  Generation generation() const override { return board_.generation; }
  Frame render(const Viewport& viewport) override { return lifescope::render(pattern(), viewport); }
  Totals totals() override { return {pattern().population(), board_.pattern.bounds()}; }

  Pattern pattern() override {
    if (onHost_) return board_.pattern;
    ask([this](Remote& remote) {
      const Result result = remote.fetch();
      if (result.oddity) throw Fault(Status::Wrong, "it made a cell that is neither 0 nor 1");
      board_.pattern = result.cells.pattern();
    });
    onHost_ = true;
    return board_.pattern;
  }

 private:
  void ask(const std::function<void(Remote&)>& use) {
    try {
      use(remote_.value());
    } catch (const Fault& fault) {
      throw opencl::DeviceError(fault.what());
    }
  }

  /// For fewer generations than one launch makes.
  void stepOnCpu(Generation count) {
    board_ = advancedOnCpu({board_.laws, pattern(), board_.generation}, count);
    inChild_ = false;
  }

  Trial trial_;
  Topology edges_;
  opencl::Extent local_;
  std::optional<Remote> remote_;
  Size size_;
  opencl::WorkSize work_{{1}};
  Board board_;
  bool onHost_ = true;  // which of the two has the present cells
  bool inChild_ = false;
  Generation burst_ = 1;
};

}  // namespace

std::shared_ptr<const CustomEngine> engineOf(const Trial& trial, const Verdict& passed) {
  const auto make = [trial, edges = passed.edges.value_or(Topology::Torus), local = passed.local] {
    return std::make_unique<LabEngine>(trial, edges, local);
  };
  const Settings& settings = trial.spec.settings;
  return std::make_shared<CustomEngine>(
      CustomEngine{"Lab: " + settings.name, static_cast<Generation>(settings.generations), make});
}

std::optional<Grid> gridFor(const Grid& present, const Rect& cells, const Trial& trial,
                            const Verdict& passed) {
  const auto gridOf = [&](Size size) {
    return Grid({passed.edges.value_or(Topology::Torus), size.columns, size.rows});
  };
  const Settings& settings = trial.spec.settings;
  const Size own{present.area().width(), present.area().height()};
  if (present.finite() && present == gridOf(own) && own.cells() <= kMostCells &&
      own.columns % settings.cellsPerItem() == 0) {
    const auto limits = opencl::WorkLimits::none();
    if (passed.local.empty() ||
        settings.workSize(own, limits).withLocal(passed.local).fitted(limits).local() ==
            passed.local)
      return present;
  }
  for (Size size = trial.size; size.cells() <= kMostCells;
       size = {2 * size.columns, 2 * size.rows}) {
    if (gridOf(size).area().contains(cells)) return gridOf(size);
  }
  return std::nullopt;
}

}  // namespace lifescope::lab
