#include "lifescope/simulation/runner_thread.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace lifescope {
namespace {

using namespace std::chrono_literals;
using Kind = RunnerNotice::Kind;

constexpr auto kFrameInterval = 15ms;
constexpr auto kLongestBatch = 15ms;
constexpr auto kShortestBatch = 5ms;
constexpr auto kLongestBacklog = 100ms;
/// While running, drawing and counting take at most one part in this many.
constexpr int kTimePerDrawing = 4;
constexpr double kMeterSeconds = 0.25;
/// Only skipping and jumping reach this. With no limit, a still life would use up every generation
/// in an instant, and a gun would fill the universe.
constexpr double kFullSpeed = 1e11;

}  // namespace

RunnerThread::RunnerThread(SimulationSetup setup, RunnerListener listener)
    : setup_(std::move(setup)),
      listener_(std::move(listener)),
      sampler_(setup_.devices, listener_.onTiming),
      thread_([this](const std::stop_token& stop) { serve(stop); }) {}

Ticket RunnerThread::post(Command command) {
  const std::scoped_lock lock(mutex_);
  commands_.push_back(std::move(command));
  wake_.notify_one();
  return ++posted_;
}

void RunnerThread::serve(const std::stop_token& stop) {
  while (!stop.stop_requested()) {
    for (const Command& command : awaitCommands(stop)) {
      if (stop.stop_requested()) break;
      guarded([&] { command(*this); });
      ++acknowledged_;
      unpublished_ = true;
    }
    guarded([this] { runBatch(); });
    const bool busy = running_ || owed_ != 0;
    if (unpublished_ && (!busy || Clock::now() >= nextFrame_)) guarded([this] { publish(); });
  }
  simulation_.reset();
}

std::optional<Clock::time_point> RunnerThread::nextWork() const {
  if (owed_ != 0) return Clock::now();
  if (!running_) return std::nullopt;
  return unpublished_ ? std::min(nextStride_, nextFrame_) : nextStride_;
}

std::deque<RunnerThread::Command> RunnerThread::awaitCommands(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  const auto posted = [this] { return !commands_.empty(); };
  if (const auto time = nextWork()) {
    if (*time > Clock::now()) wake_.wait_until(lock, stop, *time, posted);
  } else {
    wake_.wait(lock, stop, posted);
  }
  return std::exchange(commands_, {});
}

void RunnerThread::guarded(const std::function<void()>& work) {
  try {
    work();
  } catch (const std::exception& failure) {
    const bool unfit = dynamic_cast<const Unfit*>(&failure) != nullptr && setup_.choice.kind;
    listener_.onNotice({unfit ? Kind::EngineUnfit : Kind::Failure,
                        fmt::format("Stopped at generation {}: {}", formatCount(generation()),
                                    messageOf(failure))});
    setRunning(false);
    census_.reset();
  }
}

void RunnerThread::show(const Board& board) {
  setRunning(false);
  simulation_.reset();
  resting_ = board;
  census_.reset();
  sampler_.forget();
  startEngine(board, setup_);
}

bool RunnerThread::startEngine(const Board& board, const SimulationSetup& setup) {
  publish(true);
  try {
    Simulation started(board, setup);
    started.setPace(speed_);
    passOnNotices(started);
    simulation_ = std::move(started);
  } catch (const std::exception& failure) {
    const bool stranded = !simulation_;
    listener_.onNotice(
        {stranded && setup.choice.kind ? Kind::EngineUnfit : Kind::Failure,
         fmt::format("{}: {}", stranded ? "Cannot run the board" : "The engine was not changed",
                     messageOf(failure))});
    return false;
  }
  setup_ = setup;
  resting_ = {};
  census_.reset();
  meter_ = {};
  return true;
}

void RunnerThread::load(const Board& board) {
  start_ = board;
  show(board);
}

void RunnerThread::reset() {
  const Board board{laws(), start_.pattern.clipped(laws().grid.area()), start_.generation};
  show(board);
  if (const Population lost = start_.pattern.population() - board.pattern.population(); lost != 0) {
    listener_.onNotice(
        {Kind::Information, fmt::format("The grid leaves out {} of the starting pattern",
                                        formatCountOf(lost, "cell"))});
  }
}

void RunnerThread::apply(const Edit& edit) {
  const Edit inside = edit.clipped(laws().grid.area());
  census_.reset();
  if (simulation_) {
    simulation_->apply(inside);
    passOnNotices(*simulation_);
  } else {
    resting_.pattern = inside.appliedTo(resting_.pattern);
  }
  if (generation() == start_.generation) start_.pattern = inside.appliedTo(start_.pattern);
}

void RunnerThread::setLaws(const Laws& laws, bool dropOutside) {
  const Board old = board();
  const Board changed{laws, old.pattern.clipped(laws.grid.area()), old.generation};
  const Population lost = old.pattern.population() - changed.pattern.population();
  if (lost != 0 && !dropOutside) {
    setRunning(false);  // so that the count stays true
    listener_.onNotice({Kind::CellsOutside,
                        fmt::format("The grid was not changed: {} would leave out {}",
                                    laws.grid.description(), formatCountOf(lost, "cell")),
                        laws});
    return;
  }
  // The laws are the user's to choose, so they change even if the engine cannot follow.
  const bool wasRunning = running_;
  show(changed);
  if (wasRunning && simulation_) setRunning(true);
  if (changed.generation == start_.generation) start_ = changed;
}

void RunnerThread::setEngine(const EngineChoice& choice) {
  SimulationSetup setup = setup_;
  setup.choice = choice;
  startEngine(board(), setup);
}

void RunnerThread::setBudget(const MemoryBudget& budget) {
  // The budget is kept even if the board no longer fits it: the old engine then goes on.
  setup_.budget = budget;
  startEngine(board(), setup_);
}

void RunnerThread::setRunning(bool running) {
  running_ = running && (simulation_ || startEngine(resting_, setup_));
  owed_ = 0;
  nextStride_ = Clock::now();
  meter_ = {};
  measuredSpeed_ = 0;
  unpublished_ = true;
}

void RunnerThread::step(Generation count) {
  if (!simulation_ && !startEngine(resting_, setup_)) return;
  owed_ += count;
  runBatch();  // at once, so that the next command finds it done
}

void RunnerThread::setSpeed(Speed speed) {
  speed_ = speed;
  if (simulation_) simulation_->setPace(speed);
  if (running_) setRunning(true);
}

void RunnerThread::setSampling(bool sampling) {
  sampling_ = sampling;
  sampler_.forget();
}

void RunnerThread::snapshot(const std::function<void(std::optional<Board>)>& receive) {
  std::optional<Board> copy;
  guarded([&] { copy = board(); });
  receive(std::move(copy));
}

void RunnerThread::runBatch() {
  if (!simulation_) return;
  const auto now = Clock::now();
  if (running_ && owed_ == 0 && now >= nextStride_) {
    const double speed = speed_.value_or(kFullSpeed);
    owed_ = strideAt(speed);
    nextStride_ =
        std::max(nextStride_, now - kLongestBacklog) +
        std::chrono::duration_cast<Clock::duration>(Seconds(static_cast<double>(owed_) / speed));
  }
  Generation count = owed_;
  if (count == 0) return;

  const auto span = sampling_ ? sampler_.wanted() : std::nullopt;
  const auto began = Clock::now();
  Sampler::Sample sample;
  if (span) {
    sample.before = board();
    sample.secondsToCopy = secondsSince(began);
    count = std::min(count, *span);
  }
  const auto start = Clock::now();
  advance(*simulation_, count,
          {std::clamp(nextFrame_, start + kShortestBatch, start + kLongestBatch)});
  if (span && generation() != sample.before.generation) {
    const auto resumed = Clock::now();
    sample.after = board();
    sample.secondsToCopy += secondsSince(resumed);
    sample.driver = simulation_->engine();
    sample.budget = {setup_.budget.hostBytes() / 2, setup_.budget.device};  // the board has its own
    sampler_.submit(std::move(sample));
  }
}

void RunnerThread::advance(Simulation& simulation, Generation count, const Stop& stop) {
  const EngineId engine = simulation.engine();
  const Generation from = simulation.generation();
  const double secondsBefore = simulation.steppingSeconds();
  {
    const std::scoped_lock turn(sampler_.stopwatch());
    simulation.advance(count, stop);
  }
  passOnNotices(simulation);
  const Generation done = simulation.generation() - from;
  owed_ -= std::min(owed_, done);
  census_.reset();
  unpublished_ = true;

  meter_.generations += done;
  meter_.seconds += simulation.steppingSeconds() - secondsBefore;
  const double elapsed = secondsSince(meter_.start);
  if (simulation.engine() != engine) {
    meter_ = {};
  } else if (meter_.generations != 0 && (elapsed >= kMeterSeconds || (!running_ && owed_ == 0))) {
    const auto generations = static_cast<double>(meter_.generations);
    if (running_) measuredSpeed_ = generations / elapsed;
    listener_.onTiming({engine, meter_.seconds / generations, simulation.generation()});
    meter_ = {};
  }
}

void RunnerThread::passOnNotices(Simulation& simulation) const {
  for (const std::string& notice : simulation.takeNotices())
    listener_.onNotice({Kind::Information, notice});
}

void RunnerThread::publish(bool preparing) {
  const auto began = Clock::now();
  BoardStatus status{
      .acknowledged = acknowledged_,
      .laws = laws(),
      .generation = generation(),
      .census = {resting_.pattern.population(), resting_.pattern.bounds()},
      .frame = simulation_ ? simulation_->render(viewport_) : render(resting_.pattern, viewport_),
      .choice = setup_.choice,
      .engine = std::nullopt,
      .preparing = preparing,
      .running = running_,
      .stepping = owed_ != 0 && !running_,
      .generationsPerSecond = measuredSpeed_};
  if (simulation_) {
    if (!census_) census_ = simulation_->census();
    status.census = *census_;
    if (!preparing) status.engine = simulation_->engine();
  }
  unpublished_ = preparing;
  nextFrame_ =
      began + std::max<Clock::duration>(kFrameInterval, kTimePerDrawing * (Clock::now() - began));
  listener_.onStatus(std::move(status));
}

}  // namespace lifescope
