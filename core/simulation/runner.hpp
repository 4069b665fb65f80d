#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "lifescope/simulation/sampler.hpp"
#include "lifescope/simulation/simulation.hpp"

namespace lifescope {

/// Numbers a runner's commands, from 1.
using Ticket = std::uint64_t;

/// Generations a second. Empty for as many as possible.
using Speed = std::optional<double>;

/// The generations that a run makes at a time, at a speed: a power of two.
Generation strideAt(Speed speed);

/// A board and its picture at one moment.
struct BoardStatus {
  Ticket acknowledged = 0;  ///< All commands up to this one have taken effect.
  Laws laws;
  Generation generation = 0;
  Census census;
  Frame frame;
  EngineChoice choice;
  std::optional<EngineId> engine;  ///< Empty while preparing, or if the chosen one is unfit.
  bool preparing = false;          ///< An engine is being built or loaded.
  bool running = false;
  bool stepping = false;            ///< Some of a step() is still to do.
  double generationsPerSecond = 0;  ///< As measured. 0 until it is known.
};

struct RunnerNotice {
  enum class Kind {
    Information,
    Failure,
    EngineUnfit,   ///< The chosen engine cannot run the board; `auto` might.
    CellsOutside,  ///< setLaws() was refused, because cells would be lost.
  };
  Kind kind = Kind::Information;
  std::string message;
  Laws refusedLaws{};  ///< For CellsOutside.
};

/// These are called on the runner's own threads.
struct RunnerListener {
  std::function<void(BoardStatus)> onStatus;
  std::function<void(const RunnerNotice&)> onNotice;
  std::function<void(const StepTiming&)> onTiming;
};

class RunnerThread;

/// Runs one board on a thread of its own, which also creates and destroys the engine. Each call
/// posts a command and returns at once. Commands apply in order, between batches of about 10 ms.
class Runner {
 public:
  /// The board is empty and paused.
  Runner(SimulationSetup setup, RunnerListener listener);
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  ~Runner();

  /// Stops the run and replaces the board.
  Ticket load(Board board);
  /// Stops and returns to the loaded board, with the edits made before it ran and the present laws.
  Ticket reset();
  Ticket apply(Edit edit);
  /// If cells lie outside the new grid, it is refused with a notice unless they may be dropped.
  Ticket setLaws(Laws laws, bool dropOutside = false);
  Ticket setEngine(EngineChoice choice);
  Ticket setBudget(MemoryBudget budget);

  /// Stopping also cancels what is left of a step.
  Ticket setRunning(bool running);
  Ticket step(Generation count);
  Ticket setSpeed(Speed speed);
  Ticket setSampling(bool sampling);
  Ticket setViewport(Viewport viewport);
  /// `receive` is called on the runner's thread, with nothing if the board cannot be had.
  Ticket snapshot(std::function<void(std::optional<Board>)> receive);

 private:
  std::unique_ptr<RunnerThread> thread_;
};

}  // namespace lifescope
