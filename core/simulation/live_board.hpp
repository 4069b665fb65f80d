#pragma once

#include <functional>
#include <optional>

#include "lifescope/simulation/moment.hpp"
#include "lifescope/simulation/runner_notice.hpp"
#include "lifescope/simulation/simulation.hpp"

namespace lifescope {

/// A board that is on an engine whenever the chosen one will take it, and known to the host too.
/// What the user does to the board always happens; if the engine cannot follow, a notice says so.
class LiveBoard {
 public:
  /// `onPreparing` is called before an engine is built or loaded, which can take seconds.
  LiveBoard(SimulationSetup setup, Notifier notify, std::function<void()> onPreparing);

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
  /// By an edit, where that is quicker than a load. If it throws, all stays as it was.
  void become(const Moment& moment);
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
  /// Frees the engine and the cells.
  void shutDown();

 private:
  bool startEngine(const SimulationSetup& setup);
  /// False if the engine is unfit for the result, and then nothing has changed.
  bool applyToEngine(const Edit& edit);
  Board replayed(const Moment& moment) const;
  void passOnNotices();

  SimulationSetup setup_;
  Notifier notify_;
  std::function<void()> onPreparing_;
  std::optional<double> pace_;
  std::optional<Simulation> simulation_;
  Moment known_;  // settled while there is no simulation
  double secondsToReplay_ = 0;
  std::optional<Census> census_;
};

}  // namespace lifescope
