#pragma once

#include <functional>
#include <optional>

#include "lifescope/simulation/moment.hpp"
#include "lifescope/simulation/runner_notice.hpp"
#include "lifescope/simulation/simulation.hpp"

namespace lifescope {

/// A board that is on an engine whenever the chosen one will take it, and known to the host too.
/// What the user does to the board always happens; if the engine cannot follow, a notice says so.
/// If a device fails, the board goes on from what the host knows, on another engine.
class LiveBoard {
 public:
  /// `onPreparing` is called before an engine is built or loaded, which can take seconds. Up to
  /// `secondsReplayed` of stepping is replayed rather than fetched, however small the board is.
  LiveBoard(SimulationSetup setup, Notifier notify, std::function<void()> onPreparing,
            double secondsReplayed = 0);

  const SimulationSetup& setup() const { return setup_; }
  const Laws& laws() const { return known_.base.laws; }
  Generation generation() const { return known_.generation; }
  /// Empty while no engine has the board.
  std::optional<EngineId> engine() const;

  /// Fetched from the engine, if that has stepped since the last time.
  const Board& board();
  /// Fetched too, unless replaying to it would be quicker.
  const Moment& moment();
  Census census();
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
  bool startEngine(const SimulationSetup& setup);
  /// On the engine that it has. If that fails, load() must follow.
  bool reload(const Board& board);
  /// False if the device failed, and then the board has been rescued.
  bool tryEngine(const std::function<void(Simulation&)>& use);
  void rescue(const std::string& cause);
  /// False if the engine could not take it, and then no cell has been edited.
  bool applyToEngine(const Edit& edit);
  double secondsToFetch() const;
  /// When its patience runs out it stops stepping, and makes the edits that are left there.
  Board replayed(const Moment& moment, std::optional<double> patience = {}) const;
  void passOnNotices();

  SimulationSetup setup_;
  Notifier notify_;
  std::function<void()> onPreparing_;
  double secondsReplayed_;
  std::optional<double> pace_;
  std::optional<Simulation> simulation_;
  Moment known_;  // settled while there is no simulation
  double secondsToReplay_ = 0;
  std::optional<Census> census_;
};

}  // namespace lifescope
