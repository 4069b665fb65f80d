#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/engines/catalogue.hpp"
#include "core/simulation/engine_selector.hpp"
#include "core/simulation/spot_checker.hpp"
#include "core/simulation/warm_up.hpp"

namespace lifescope {

/// What the user asked to run on.
struct EngineChoice {
  std::optional<EngineKind> kind{};              ///< Empty for `auto`.
  std::string device{};                          ///< As Inventory::find() takes it.
  std::shared_ptr<const CustomEngine> custom{};  ///< With OpenCl, in place of the built-in kernels.

  /// By the names of the command line. With no engine named, a device means `opencl`. Throws Error.
  static EngineChoice named(std::string_view engine, const std::string& device);

  friend bool operator==(const EngineChoice&, const EngineChoice&) = default;
};

/// Gives the machine's devices. It is called only when they are needed, as finding them is slow.
using DeviceSource = std::function<const drivers::Inventory&()>;

/// Finds the devices at its first call. Copies share the result, and any
/// thread may call them.
DeviceSource discoverOnce();

struct SimulationSetup {
  EngineChoice choice{};
  MemoryBudget budget{};
  DeviceSource devices = discoverOnce();
  /// Someone is watching: runs have no end, and `auto` prefers the best OpenCL device. It steps
  /// on the CPU until that has been found and has built its kernels.
  bool watched = false;
  /// Whether `devices` would keep the caller waiting. `auto` then goes on without them.
  std::function<bool()> devicesAreLate = [] { return false; };
  /// The ids of those that `auto` is to avoid.
  std::vector<std::string> failedDevices{};
  /// It ends any wait for a driver.
  std::stop_token stop{};
  /// Many short runs will follow each other, so `auto` expects as much again as has been run.
  bool runsInParts = false;

  /// Someone who is watching gives a silent driver less time.
  worker::Patience patience() const;
};

/// For work whose steps nobody watches: on the quickest engine, whatever the board itself is on.
SimulationSetup unwatched(SimulationSetup setup);

/// A board on an engine. Under `auto` it moves the board between engines as it runs.
///
/// A run on a device is spot-checked, and so is each board that is handed out. A call throws
/// opencl::DeviceError if the device fails or is found wrong, and the simulation is then of no use.
class Simulation {
 public:
  /// It is given the board, which is known to be right, when that moves to another engine.
  using HandOver = std::function<void(const Board&)>;

  /// It has no engine until the board is loaded.
  Simulation(const Board& board, SimulationSetup setup, HandOver onHandOver = [](const Board&) {});

  /// The first chooses the engine, and later ones keep it. The laws must stay the same.
  Refusal load(const Board& board);
  /// The edit must lie within the grid.
  Refusal apply(const Edit& edit);
  /// Steps towards a later generation, until it is stopped or has a choice or a check to make.
  Refusal stepTowards(Generation target, const Stop& stop);
  /// The board, once no engine has it, after a refusal or an exception. It then takes no other
  /// call.
  const std::optional<Board>& stranded() const { return stranded_; }
  /// The generations a second that the watcher wants. Empty for as many as possible.
  void setPace(std::optional<double> pace) { selector_.setPace(pace_ = pace); }

  /// Whether the end of a run on a device calls for a spot check, or for one more.
  bool isUnconfirmed() const { return checker_.hasUnchecked() || checker_.affordsAnother(); }
  void checkNextPatch();
  /// Checks have covered the whole board since this generation.
  Generation rightUpTo() const { return engineId_.device ? rightUpTo_ : generation(); }

  Generation generation() const {
    return stranded_ ? stranded_->generation : engine_->generation();
  }
  Totals totals() { return engine_->totals(); }
  Frame render(const Viewport& viewport) { return engine_->render(viewport); }
  /// One small patch is checked. With `aside`, it is as Engine::copyAside().
  std::function<Board()> copy(bool aside);
  /// All of it is checked. This is for cells that are to leave their device for good.
  Board checkedBoard();

  const EngineId& engine() const { return engineId_; }
  const std::vector<std::string>& failedDevices() const { return setup_.failedDevices; }
  /// The time spent stepping since the last call, without building, checking or moving the board.
  double takeSteppingSeconds() { return std::exchange(steppingSeconds_, 0); }
  /// Why engines had to be given up, since the last call.
  std::vector<std::string> takeNotices() { return std::exchange(notices_, {}); }

 private:
  bool automatic() const { return !setup_.choice.kind; }
  /// Throws Error if the device that was asked for is not there.
  std::optional<EngineId> identify(std::size_t candidate) const;
  Refusal moveTo(std::size_t candidate, const EngineId& id, const Board& board);
  /// Moves to the candidate or, failing that, to any other. `last` is why the last one was left.
  Refusal settleOn(std::optional<std::size_t> candidate, const Board& board, Refusal last);
  /// The same, after freeing the engines that it has.
  Refusal evacuate(std::optional<std::size_t> candidate, const Board& board, const Refusal& last);
  /// For when the running engine has refused.
  Refusal leave(const Refusal& refusal);
  Refusal reconsider(std::optional<Generation> remaining);
  /// Whether the board would fit the budget while one engine hands it to another.
  bool fitsTwice(const Board& board) const;
  void restartSelector(std::size_t leader);
  /// Whether the awaited device could now take the board without a wait for its driver. It begins
  /// the warm-up, and then waits as long as loading a board of that size takes anyway.
  bool deviceIsReady(const std::function<Board()>& board, bool waits);
  Refusal admitDevice();
  void noteChecked();

  SimulationSetup setup_;
  HandOver onHandOver_;
  Laws laws_;
  std::optional<double> pace_;
  std::vector<EngineKind> candidates_;
  std::vector<std::string> refusing_;  // the ids of devices that cannot run these laws
  std::size_t candidate_ = 0;
  double secondsToCalm_;
  EngineSelector selector_;
  std::optional<std::size_t> awaited_;  // the device's candidate, until it is ready
  std::optional<WarmUp> warmUp_;
  EngineId engineId_;
  std::unique_ptr<Engine> engine_;
  std::unique_ptr<Engine> restingHashLife_;  // keeps what it learned for its next trial
  std::optional<Board> stranded_;
  double steppingSeconds_ = 0;
  Generation generationsMade_ = 0;
  std::vector<std::string> notices_;

  SpotChecker checker_;
  Generation rightUpTo_ = 0;
  Generation roundBeganAt_ = 0;
};

}  // namespace lifescope
