#include "core/lab/lab_engine.hpp"

#include <utility>

namespace lifescope::lab {
namespace {

/// Every frame fetches the whole board from the child.
constexpr double kMostCells = 1 << 26;

/// The board takes no command, and cannot be closed, while it waits for a launch.
constexpr double kLongestWait = 5;

/// An untouched rim stays dead.
Grid gridOf(const Verdict& passed, Size size) {
  return Grid({passed.edges == Edges::Wrapped ? Topology::Torus : Topology::Plane, size.columns,
               size.rows});
}

bool suits(const Verdict& passed, Size size) {
  return size.cells() <= kMostCells &&
         passed.binding().suited(size, passed.needsWholeGroups) == size;
}

class LabEngine final : public Engine {
 public:
  LabEngine(Trial trial, Verdict passed) : trial_(std::move(trial)), passed_(std::move(passed)) {}

  Refusal load(const Board& board) override {
    const Rect area = board.laws.grid.area();
    size_ = {area.width(), area.height()};
    if (!board.laws.grid.finite() || board.laws != Laws{{}, gridOf(passed_, size_)}) {
      return {std::string("the lab's kernel runs only Life on a ") +
              (passed_.edges == Edges::Wrapped ? "torus" : "bounded plane")};
    }
    if (size_.cells() > kMostCells)
      return {"the lab's kernel drives boards up to the area of a square of side 8,192"};
    try {
      if (!suits(passed_, size_))
        throw Error("the nearest that it takes is " +
                    passed_.binding().suited(size_, passed_.needsWholeGroups).text());
      remote_.emplace(trial_.device, trial_.spec,
                      worker::Patience{std::min(trial_.timeoutSeconds, kLongestWait)});
      Checker checker(*remote_, passed_.binding());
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
    const auto perLaunch = static_cast<Generation>(passed_.binding().generations);
    while (count >= perLaunch) {
      const Generation launches = std::min(burst_, count / perLaunch);
      if (!std::exchange(inChild_, true))
        ask([&](Remote& remote) {
          remote.load(passed_.binding(), {size_, board_.pattern}, {.once = false});
        });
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
      if (result.odd.count() != 0)
        throw Fault(Status::Wrong, "it made a cell that is neither alive nor dead");
      board_.pattern = result.alive.pattern();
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
  Verdict passed_;
  std::optional<Remote> remote_;
  Size size_;
  Board board_;
  bool onHost_ = true;  // which of the two has the present cells
  bool inChild_ = false;
  Generation burst_ = 1;
};

}  // namespace

std::shared_ptr<const CustomEngine> engineOf(const Trial& trial, const Verdict& passed) {
  const auto make = [trial, passed] { return std::make_unique<LabEngine>(trial, passed); };
  const Binding& binding = passed.binding();
  return std::make_shared<CustomEngine>(
      CustomEngine{"Lab: " + binding.name, static_cast<Generation>(binding.generations), make});
}

std::optional<Grid> gridFor(const Grid& present, const Rect& cells, const Verdict& passed) {
  const Size own{present.area().width(), present.area().height()};
  if (present.finite() && suits(passed, own) && present == gridOf(passed, own)) return present;
  for (Size wanted = passed.size; wanted.cells() <= kMostCells;
       wanted = {2 * wanted.columns, 2 * wanted.rows}) {
    const Size size = passed.binding().suited(wanted, passed.needsWholeGroups);
    if (suits(passed, size) && gridOf(passed, size).area().contains(cells))
      return gridOf(passed, size);
  }
  return std::nullopt;
}

}  // namespace lifescope::lab
