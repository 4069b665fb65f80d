#pragma once

#include <functional>
#include <optional>

#include "core/simulation/moment.hpp"
#include "core/simulation/runner_notice.hpp"
#include "core/simulation/simulation.hpp"

namespace lifescope {

/// A board that is on an engine whenever the chosen one will take it, and known to the host too.
/// What the user does to the board always happens; if the engine cannot follow, a notice says so.
/// If a device fails, the board goes on on another engine, perhaps from an earlier generation.
class LiveBoard {
 public:
  /// `onPreparing` is called before an engine is built or loaded, which can take seconds. Up to
  /// `secondsReplayed` of stepping is replayed rather than fetched, however small the board is.
  LiveBoard(SimulationSetup setup, Notifier notify, std::function<void()> onPreparing,
            double secondsReplayed = 0);

  /// `react` is called after each rescue, from within whichever call met the failure.
  void onRescue(std::function<void(const Rescue&)> react) { onRescue_ = std::move(react); }
  /// It ends any wait for a driver.
  void stopWith(std::stop_token stop) { setup_.stop = std::move(stop); }

  const SimulationSetup& setup() const { return setup_; }
  const Laws& laws() const { return known_.base.laws; }
  Generation generation() const { return known_.generation; }
  /// Empty while no engine has the board.
  std::optional<EngineId> engine() const;

  /// Fetched from the engine, if that has stepped since the last time.
  const Board& board();
  /// As Simulation's.
  const Board& checkedBoard();
  /// Fetched too, unless replaying to it would be quicker.
  const Moment& moment();
  Totals totals();
  Frame render(const Viewport& viewport);
  /// The live cells under the mask. Empty if that takes a fetch and `mayFetch` is false.
  std::optional<Population> count(const Pattern& mask, bool mayFetch);

  /// Always on a new engine.
  void load(const Board& board);
  /// By an edit, where that is quicker than a load; a caller that has the `difference` saves
  /// finding it again. If it throws, all stays as it was.
  void become(const Moment& moment, const std::optional<Edit>& difference = {});
  /// The edit must lie within the grid.
  void apply(const Edit& edit);
  /// Needs an engine. Returns the seconds spent stepping.
  double advance(Generation count, const Stop& stop);
  /// These three are as Simulation's.
  bool isUnconfirmed() const { return simulation_ && simulation_->isUnconfirmed(); }
  void confirm();
  void distrust();

  /// Starts an engine if there is none, and says whether there now is one.
  bool ensureEngine() { return simulation_ || startEngine(setup_); }
  /// If the new engine is unfit, the old one goes on.
  void setEngine(const EngineChoice& choice);
  void setBudget(const MemoryBudget& budget);
  void setPace(std::optional<double> pace);
  /// For when the devices have been found: `auto` chooses again if it had to start without them.
  void reconsiderDevices();
  /// Frees the engine and the cells.
  void shutDown();

 private:
  bool startEngine(SimulationSetup setup);
  /// On the engine that it has. If that fails, load() must follow.
  bool reload(const Board& board);
  /// False if the device failed. The board has then been rescued, and is known to the host.
  bool tryEngine(const std::function<void(Simulation&)>& use);
  /// False if there has been none.
  bool takeInRescue();
  /// False if the engine could not take it, and then no cell has been edited.
  bool applyToEngine(const Edit& edit);
  double secondsToFetch() const;
  Board replayed(const Moment& moment) const;
  /// Passes them on, and remembers any device that has failed.
  void takeInNotices();

  SimulationSetup setup_;
  Notifier notify_;
  std::function<void()> onPreparing_;
  std::function<void(const Rescue&)> onRescue_;
  double secondsReplayed_;
  std::optional<double> pace_;
  std::optional<Simulation> simulation_;
  Moment known_;  // settled while there is no simulation
  double secondsToReplay_ = 0;
  std::optional<Totals> totals_;
};

}  // namespace lifescope
