#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "core/life/drift.hpp"
#include "core/simulation/editor.hpp"
#include "core/simulation/sampler.hpp"

namespace lifescope {

/// Numbers a runner's commands, from 1.
using Ticket = std::uint64_t;

/// Generations a second. Empty for as many as possible.
using Speed = std::optional<double>;

/// The generations that a run makes at a time, at a speed: a power of two.
Generation strideAt(Speed speed);

/// A view that moves along with a spaceship. Its viewport is the one for generation `from`.
struct MovingView {
  Drift drift{};
  Generation from = 0;

  friend bool operator==(const MovingView&, const MovingView&) = default;
};

/// What a timeline has to show.
struct TimeStatus {
  Generation first = 0;
  Generation last = 0;
  std::vector<Generation> edits{};  ///< The newest few hundred.
  std::vector<PopulationLog::Sample> populations{};
  std::optional<Generation> target{};  ///< Of a journey that is under way.
  double fractionDone = 0;
  std::optional<double> secondsLeft{};
};

/// A board and its picture at one moment.
struct BoardStatus {
  Ticket acknowledged = 0;  ///< All commands up to this one have taken effect.
  Laws laws;
  Generation generation = 0;
  Totals totals;
  Frame frame;
  Pattern selection;
  /// Empty while the board runs, if the selection is too large to count in every frame.
  std::optional<Population> selectedPopulation;
  Revision revision = 0;
  std::string undoLabel;  ///< Empty if there is nothing to undo.
  std::string redoLabel;
  EngineChoice choice;
  std::optional<EngineId> engine;  ///< Empty while preparing, or if the chosen one is unfit.
  bool preparing = false;          ///< An engine is being built or loaded.
  bool running = false;
  bool backwards = false;           ///< The direction of the run.
  bool stepping = false;            ///< Some of a step or a journey is still to do.
  double generationsPerSecond = 0;  ///< As measured. 0 until it is known.
  TimeStatus time{};
};

/// These are called on the runner's own threads.
struct RunnerListener {
  std::function<void(BoardStatus)> onStatus;
  Notifier onNotice;
  std::function<void(const StepTiming&)> onTiming;
};

class RunnerThread;

/// Runs one board on a thread of its own, which also creates and destroys the engine. Each call
/// posts a command and returns at once. Commands apply in order, between batches of about 10 ms.
/// Those that change the board do as Editor's of the same name.
class Runner {
 public:
  /// The board is empty and paused.
  Runner(SimulationSetup setup, RunnerListener listener);
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  ~Runner();

  /// These four also stop the run.
  Ticket load(Board board, std::optional<Board> start = {});
  Ticket reset();
  Ticket undo();
  Ticket redo();

  /// `make` is called on the runner's thread.
  Ticket apply(Gesture gesture, std::function<Edit()> make);
  Ticket change(Gesture gesture, Operation operation, Progress progress = {});
  Ticket setLaws(Gesture gesture, Laws laws, bool dropOutside = false);
  Ticket select(Pattern mask);
  Ticket selectAll();
  Ticket setEngine(EngineChoice choice);
  Ticket setBudget(MemoryBudget budget);
  Ticket reconsiderDevices();

  /// Stopping also cancels what is left of a step or a journey.
  Ticket setRunning(bool running, bool backwards = false);
  /// These two stop the run. The board stays as it is until the journey ends, and an edit cancels
  /// it.
  Ticket goTo(Generation generation);
  Ticket stepBack(Generation count);
  Ticket dropFuture();
  /// While it is held, a run stands still without ending. Holds add up.
  Ticket setHeld(bool held);
  Ticket step(Generation count);
  Ticket setSpeed(Speed speed);
  Ticket setSampling(bool sampling);
  Ticket setViewport(Viewport viewport, MovingView movingView = {});
  /// `receive` is called on the runner's thread, with nothing if the board cannot be had.
  Ticket snapshot(std::function<void(std::optional<Snapshot>)> receive);

  /// Ends the thread and frees the engine, as destruction does. It waits, perhaps for a kernel
  /// build, so it may be called from another thread. Later commands are ignored.
  void shutDown();

 private:
  std::unique_ptr<RunnerThread> thread_;
};

}  // namespace lifescope
