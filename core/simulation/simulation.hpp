#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/engines/catalogue.hpp"
#include "core/simulation/engine_selector.hpp"
#include "core/simulation/moment.hpp"
#include "core/simulation/spot_checker.hpp"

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
  /// Someone is watching: runs have no end, and `auto` prefers the best OpenCL device.
  bool watched = false;
  /// Even a named engine gives way to `auto` if its device fails.
  bool alwaysRescued = false;
  /// If a named engine's device fails, takeRescue() has the last board that was right.
  bool keepsLastRightBoard = false;
  /// How long a rescue may take to return to the generation that was reached, if there is a limit.
  /// It may take five times as long to return to an edit.
  std::optional<double> secondsToCatchUp{};
  /// Whether `devices` would keep the caller waiting. `auto` then goes on without them.
  std::function<bool()> devicesAreLate = [] { return false; };
  /// The ids of those that `auto` is to avoid.
  std::vector<std::string> failedDevices{};
  /// It ends any wait for a driver, with Cancelled.
  std::stop_token stop{};

  /// Someone who is watching gives a silent driver less time.
  worker::Patience patience() const;
};

/// How a board was taken off a device that had failed.
struct Rescue {
  Generation rightUpTo = 0;  ///< Any cells that were handed out for a later one may be wrong.
  Generation resumedAt = 0;
  bool cellsWereWrong = false;
  std::vector<Edit> early{};  ///< Those of later generations, which were made at that one instead.
  std::optional<Board> stranded{};  ///< The board, if no other engine would take it.
};

/// A board on an engine. Under `auto` it moves the board between engines as it runs.
///
/// A run on a device is spot-checked, and so is each board that is handed out. If the device fails,
/// `auto` goes on from cells that were right, on another engine. With a limit on catching up, the
/// board may then be at an earlier generation; otherwise it has caught up by the time the call
/// returns, unless that was stopped. Where there is no such way on, this and all later calls throw
/// opencl::DeviceError.
class Simulation {
 public:
  /// Throws Error, with the reason, if the chosen engine, or under `auto` every one, is unfit.
  Simulation(const Board& board, SimulationSetup setup);

  /// Keeps the engine. The laws must be the same. If it throws, it takes no more calls.
  void reload(const Board& board);
  /// The edit is clipped to the grid.
  void apply(const Edit& edit);
  /// If it throws anything but an opencl::DeviceError, the board is whole at the generation
  /// reached.
  void advance(Generation count, const Stop& stop = {});
  /// The generations a second that the watcher wants. Empty for as many as possible.
  void setPace(std::optional<double> pace) { selector_.setPace(pace); }

  /// Whether the end of a run on a device calls for a spot check, or for one more.
  bool isUnconfirmed() const {
    return !failure_ && (checker_.hasUnchecked() || checker_.affordsAnother());
  }
  /// Makes it.
  void confirm();
  /// As board(), but all of it is checked. This is for cells that are to leave their device for
  /// good.
  Board checkedBoard();
  /// For a caller that has found the device's cells wrong by itself.
  void distrust();

  const Laws& laws() const { return laws_; }
  Generation generation() const { return engine_->generation(); }
  Totals totals();
  Frame render(const Viewport& viewport);
  Board board();

  const EngineId& engine() const { return engineId_; }
  /// After a rescue it is for `auto`, and names the device that failed.
  const SimulationSetup& setup() const { return setup_; }
  bool startedWithoutDevices() const { return withoutDevices_; }
  /// All the time spent stepping, without building kernels, checking or moving the board.
  double steppingSeconds() const { return steppingSeconds_; }
  /// Why engines had to be given up, since the last call.
  std::vector<std::string> takeNotices();
  /// The last one since the last call.
  std::optional<Rescue> takeRescue() { return std::exchange(rescue_, std::nullopt); }

 private:
  // In simulation.cpp: choosing an engine, and stepping. These throw as a failed device does.
  bool automatic() const { return !setup_.choice.kind; }
  std::optional<EngineId> identify(std::size_t entrant) const;
  void moveTo(std::size_t entrant, const EngineId& id, const Board& board);
  /// Notes why an engine did not take the board. True if another device is then worth trying.
  bool passOver(const EngineId& id, const Error& error);
  /// Moves to the entrant or, failing that, to any other. `failure` is why the last one was left.
  void settleOn(std::optional<std::size_t> entrant, const Board& board, std::string failure);
  void reconsider(std::optional<Generation> remaining);
  void evacuate(const Unfit& reason);
  void edit(const Edit& edit);
  void stepOnce(Generation target, const Stop& stop);

  // In rescue.cpp: knowing cells that are right, and going on from them.
  bool mayBeRescued() const { return engineId_.device && (automatic() || setup_.alwaysRescued); }
  bool keepsCopies() const {
    return mayBeRescued() || (engineId_.device && setup_.keepsLastRightBoard);
  }
  /// For a board that the host has made.
  void trust(const Board& board);
  enum class Check { Quick, NextPatch, All };
  Board fetch(Check check);
  void checkNextPatch();
  void promoteIfRight();
  void checkInMidRun();
  /// Does the work, and again after each rescue. Unless `catchesUp`, the work has to go on from
  /// whatever generation it finds.
  void surviving(const std::function<void()>& work, bool catchesUp = true);
  void rescue(const opencl::DeviceError& failure, bool catchesUp);
  /// Makes the moment's edits and then runs to `end`, for as long as a watcher will wait. Returns
  /// the edits that it had to make early.
  std::vector<Edit> replay(const Moment& moment, Generation end);

  SimulationSetup setup_;
  Laws laws_;
  bool withoutDevices_;
  std::vector<EngineKind> entrants_;
  std::vector<std::string> refusing_;  // the ids of devices that cannot run these laws
  std::size_t entrant_ = 0;
  EngineSelector selector_;
  EngineId engineId_;
  std::unique_ptr<Engine> engine_;
  std::unique_ptr<Engine> restingHashLife_;  // keeps what it learned for its next trial
  double steppingSeconds_ = 0;
  std::vector<std::string> notices_;

  SpotChecker checker_;
  Moment lastFetched_;  // to go on from after a crash
  Moment lastChecked_;  // the same after wrong cells: checks have covered the board since its fetch
  std::optional<Moment> candidate_;  // the next of those, once they have done so again
  double nextFetchAt_ = 0;
  std::optional<Rescue> rescue_;
  std::optional<opencl::DeviceError> failure_;
};

}  // namespace lifescope
