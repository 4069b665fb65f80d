#pragma once

#include "core/history/timeline.hpp"
#include "core/session/notice.hpp"
#include "core/session/snapshots.hpp"

namespace lifescope {

/// What a board does about its past, and about a device that fails.
struct Policy {
  /// Otherwise it keeps only what a rescue needs.
  bool keepsPast = false;
  /// Whether even a named engine gives way to `auto`.
  bool rescuesNamedEngine = false;
  /// How long a rescue may take to return to the generation that was reached, if there is a limit.
  /// It may take five times as long to return to an edit.
  std::optional<double> secondsToCatchUp{};
};

struct ReplayerListener {
  Notifier onNotice = [](const SessionNotice&) {};
  /// An engine is about to be built or loaded, which can take seconds.
  std::function<void()> onPreparing = [] {};
  /// A rescue has left the board short of this generation, where it was.
  std::function<void(Generation)> onSetBack = [](Generation) {};
};

/// Takes a board along a timeline, making each change of the log as it comes to it, and leaves
/// checkpoints on the way. The board is on an engine whenever the chosen one will take it. If a
/// device fails, it goes back to a checkpoint that was right, and comes again on another engine.
class Replayer {
 public:
  /// The board is the timeline's start, and is on no engine.
  Replayer(Timeline& timeline, SimulationSetup setup, Policy policy,
           ReplayerListener listener = {});
  Replayer(const Replayer&) = delete;
  Replayer& operator=(const Replayer&) = delete;

  const SimulationSetup& setup() const { return setup_; }
  const Laws& laws() const { return laws_; }
  Generation generation() const;
  /// Later cells have come from a device, and checks have yet to cover them.
  Generation rightUpTo() const;
  /// Empty while no engine has the board. The last refusal then says why.
  std::optional<EngineId> engine() const;
  const Refusal& refusal() const { return refusal_; }
  /// All the time spent stepping, without building kernels, checking or moving the board.
  double steppingSeconds() const { return steppingSeconds_; }
  const Snapshots& snapshots() const { return snapshots_; }

  Totals totals();
  Frame render(const Viewport& viewport);
  /// Waits for the cells, if the engine has stepped since they were last copied.
  const Board& board();
  /// The same, and all of it is checked. This is for cells that are to leave their device for good.
  const Board& checkedBoard();
  /// These two are as Snapshots'.
  void request(const Snapshots::Receiver& receive);
  void collect(bool wait);
  /// Makes the present a checkpoint, unless replaying to it would be quicker or a copy is on its
  /// way.
  void keepPresent();

  /// By an edit, where that is quicker than a load; a caller that has the `difference` saves
  /// finding it again. If the engine refuses, the board is still there.
  void moveTo(const Checkpoint& checkpoint, const std::optional<Edit>& difference = {});
  /// For a change that has just been logged, at this generation.
  void make(const Change& change);
  /// After a refusal, or BeyondUniverse, the board is whole at the generation reached.
  Refusal advance(Generation count, const Stop& stop);

  /// These two are as Simulation's, for the end of a run.
  bool isUnconfirmed() const { return simulation_ && simulation_->isUnconfirmed(); }
  void checkNextPatch();
  /// For a caller that has found the device's cells wrong by itself.
  void distrust();
  /// A rescue then leaves the board as far as it has come.
  void stopCatchingUpOn(std::stop_token stop) { stopsCatchingUp_ = std::move(stop); }

  /// Starts an engine if there is none, and says whether there now is one.
  bool ensureEngine();
  /// If the new engine refuses, the old one goes on.
  void setEngine(const EngineChoice& choice) { startEngine(choice); }
  void setBudget(const MemoryBudget& budget);
  void setPace(std::optional<double> pace);

 private:
  // These throw opencl::DeviceError.
  Refusal stepTowards(Generation target, const Stop& stop);
  void makeOnEngine(const Change& change);
  bool follow(const std::optional<Board>& before, const Board& wanted,
              const std::optional<Edit>& difference);
  const Board& fetchChecked();

  /// False if the device failed. The board has then been rescued.
  bool survives(const std::function<void()>& work, bool catchesUp = true);
  void rescue(const opencl::DeviceError& failure, bool catchesUp);
  void catchUp(Generation target);

  /// Tells the host where the board is. The engine has yet to follow.
  void place(const Checkpoint& checkpoint);
  void startEngine(const EngineChoice& choice);
  void restartEngine();
  /// Passes on its notices, and takes the board back if it has given up.
  void hearFromEngine(const Refusal& refusal = {});
  bool onDevice() const { return simulation_ && simulation_->engine().device; }
  bool wantsCheckpoint() const;
  void keep(const Checkpoint& checkpoint, std::optional<std::uint64_t> bytes);
  /// For a board that is known to be right.
  void keepRight(const Board& board);
  /// Keeps of the past what a rescue may now need.
  void noteChecks();

  Timeline& timeline_;
  SimulationSetup setup_;
  Policy policy_;
  ReplayerListener listener_;
  std::optional<double> pace_;
  Laws laws_;
  ChangeNumber made_ = 0;
  std::unique_ptr<Simulation> simulation_;
  Refusal refusal_;
  Snapshots snapshots_;  // it has the present whenever there is no simulation
  // Two copies for a rescue, whatever the budget: one that is right, and the next to be found so.
  std::optional<Checkpoint> checked_;
  std::optional<Checkpoint> unchecked_;
  std::stop_token stopsCatchingUp_;
  std::optional<Totals> totals_;
  double steppingSeconds_ = 0;
};

}  // namespace lifescope
