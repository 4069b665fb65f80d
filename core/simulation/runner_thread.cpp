#include "core/simulation/runner_thread.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace lifescope {
namespace {

using namespace std::chrono_literals;
using Kind = RunnerNotice::Kind;

constexpr auto kFrameInterval = 16ms;
constexpr auto kLongestBatch = 15ms;
constexpr auto kShortestBatch = 5ms;
constexpr auto kLongestBacklog = 100ms;
/// A run has ended when it has rested this long, so that its check holds up no next step.
constexpr auto kRestBeforeCheck = 100ms;
/// The sampler's turns are shorter, unless the device that it is timing has hung.
constexpr auto kLongestWaitForTurn = 50ms;
/// While running, drawing and counting take at most one part in this many.
constexpr int kTimePerDrawing = 4;
constexpr double kMeterSeconds = 0.25;
/// Only skipping and jumping reach this. With no limit, a still life would use up every generation
/// in an instant, and a gun would fill the universe.
constexpr double kFullSpeed = 1e11;

}  // namespace

RunnerThread::RunnerThread(SimulationSetup setup, RunnerListener listener)
    : listener_(std::move(listener)),
      sampler_(setup.devices, [this](const StepTiming& timing) { takeSample(timing); }),
      board_(std::move(setup), listener_.onNotice, [this] { notePreparing(); }),
      editor_(board_, listener_.onNotice),
      thread_([this](const std::stop_token& stop) { serve(stop); }) {}

Ticket RunnerThread::post(Command command) {
  const std::scoped_lock lock(mutex_);
  commands_.push_back(std::move(command));
  wake_.notify_one();
  return ++posted_;
}

void RunnerThread::shutDown() {
  thread_ = {};
  sampler_.shutDown();
}

void RunnerThread::takeSample(const StepTiming& timing) {
  listener_.onTiming(timing);
  if (!timing.mismatch || timing.engine.kind != EngineKind::Cpu) return;
  // A user's own kernel is left to its user.
  post([](RunnerThread& self) {
    if (!self.board_.setup().choice.custom) self.board_.distrust();
  });
}

void RunnerThread::serve(const std::stop_token& stop) {
  board_.stopWith(stop);
  while (!stop.stop_requested()) {
    for (const Command& command : awaitCommands(stop)) {
      if (stop.stop_requested()) break;
      guarded([&] { command(*this); });
      ++acknowledged_;
      unpublished_ = true;
    }
    guarded([this] { runBatch(); });
    if (const auto due = nextCheck(); due && Clock::now() >= *due) {
      guarded([this, last = std::exchange(lastStep_, {})] {
        board_.confirm();
        lastStep_ = last;  // there may be more to check, unless this one has thrown
      });
      unpublished_ = true;
    }
    if (unpublished_ && (!busy() || Clock::now() >= nextFrame_)) guarded([this] { publish(); });
  }
  // Freeing a large board and its history takes a while, which is better spent here.
  journey_.reset();
  editor_.forget();
  board_.shutDown();
}

std::optional<Clock::time_point> RunnerThread::nextCheck() const {
  if (busy() || !lastStep_ || !board_.isUnconfirmed()) return std::nullopt;
  return *lastStep_ + kRestBeforeCheck;
}

std::optional<Clock::time_point> RunnerThread::nextWork() const {
  if (!busy()) return nextCheck();
  if (owed_ != 0 || journey_) return Clock::now();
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
    const bool unfit =
        dynamic_cast<const Unfit*>(&failure) != nullptr && board_.setup().choice.kind;
    listener_.onNotice({unfit ? Kind::EngineUnfit : Kind::Failure,
                        fmt::format("Stopped at generation {}: {}",
                                    formatCount(board_.generation()), messageOf(failure))});
    setRunning(false);
  }
}

void RunnerThread::notePreparing() {
  sampler_.forget();
  measuredSpeed_ = 0;
  meter_.interrupted = true;
  publish(true);
}

Editor& RunnerThread::stopped() {
  setRunning(false);
  return editor_;
}

Editor& RunnerThread::editing() {
  return backwards_ || journey_ ? stopped() : editor_;
}

void RunnerThread::setRunning(bool running, bool backwards) {
  journey_.reset();
  if (!running || !running_) editor_.endRun();
  running_ = running && (backwards || board_.ensureEngine());
  backwards_ = running_ && backwards;
  owed_ = 0;
  nextStride_ = Clock::now();
  meter_ = {};
  measuredSpeed_ = 0;
  unpublished_ = true;
}

void RunnerThread::goTo(Generation generation) {
  setRunning(false);
  setOut(std::min(generation, kLastGeneration), std::nullopt);
}

void RunnerThread::stepBack(Generation count) {
  const Generation from = journey_ && !running_ ? std::min(journey_->target(), board_.generation())
                                                : board_.generation();
  setRunning(false);
  if (board_.generation() == editor_.timeline().course().first())
    listener_.onNotice({Kind::Remark, "This is the board's first generation"});
  setOut(from - std::min(from, count), count);
}

void RunnerThread::setOut(Generation target, std::optional<Generation> stride) {
  constexpr double kSecondsAtOnce = 0.05;  // so that the next command mostly finds it done
  Timeline& timeline = editor_.timeline();
  const Generation now = board_.generation();
  // The present is a place to set out from, or the end of the run, to come back to.
  if (now >= timeline.course().last() ||
      (now < target && now > timeline.nearest(target).generation))
    timeline.keep(board_.board());
  if (target == now) return;
  sampler_.forget();
  journey_.emplace(timeline, target, board_.setup(), stride);
  setOut_ = Clock::now();
  travel(kSecondsAtOnce);
}

void RunnerThread::travel(double seconds) {
  unpublished_ = true;
  if (!journey_ || !journey_->proceed(Stop::after(seconds))) return;
  arrive();
  if (board_.generation() == editor_.timeline().course().first()) setRunning(false);
}

void RunnerThread::landEarly() {
  if (journey_ && journey_->reached() > board_.generation()) arrive();
}

void RunnerThread::arrive() {
  const Board board = journey_->board();
  journey_.reset();
  editor_.arriveAt(board);
}

void RunnerThread::setViewport(const Viewport& viewport, const MovingView& movingView) {
  viewport_ = viewport;
  movingView_ = movingView;
}

Viewport RunnerThread::viewport() const {
  const auto [drift, from] = movingView_;
  if (drift == Drift{}) return viewport_;
  const int level = viewport_.level;
  const Point moved = drift.at(board_.generation()) - drift.at(from);
  const Rect pixels = viewport_.pixels.translated({moved.x >> level, moved.y >> level});
  return {pixels.empty() ? pixels : pixels.grown(2).intersected(kUniverse.blocks(level)), level};
}

TimeStatus RunnerThread::timeStatus() {
  constexpr std::size_t kMostMarks = 300;
  const Timeline& timeline = editor_.timeline();
  const Course& course = timeline.course();
  return {course.first(),
          std::max(course.last(), board_.generation()),
          course.marks(kMostMarks),
          timeline.populations().samples(),
          journey_ && !running_ ? std::optional(journey_->target()) : std::nullopt,
          journey_ ? journey_->fractionDone() : 0,
          journey_ ? journey_->secondsLeft() : std::nullopt};
}

void RunnerThread::step(Generation count) {
  if (journey_ || backwards_) setRunning(false);
  if (!board_.ensureEngine()) return;
  if (!running_ && owed_ == 0) editor_.endRun();
  owed_ += count;
  runBatch();  // at once, so that the next command finds it done
}

void RunnerThread::setSpeed(Speed speed) {
  speed_ = speed;
  board_.setPace(speed);
  if (running_) setRunning(true, backwards_);
}

void RunnerThread::setSampling(bool sampling) {
  sampling_ = sampling;
  sampler_.forget();
}

void RunnerThread::snapshot(const std::function<void(std::optional<Snapshot>)>& receive) {
  std::optional<Snapshot> copy;
  guarded([&] { copy = editor_.snapshot(); });
  receive(std::move(copy));
}

Generation RunnerThread::takeStride(Generation unit) {
  const auto now = Clock::now();
  if (!running_ || now < nextStride_) return 0;
  // Going back, full speed is a pace that replays can keep.
  constexpr double kFullSpeedBack = 1e5;
  const double speed = speed_.value_or(backwards_ ? kFullSpeedBack : kFullSpeed);
  const Generation stride = divideRoundingUp(strideAt(speed), unit) * unit;
  nextStride_ =
      std::max(nextStride_, now - kLongestBacklog) +
      std::chrono::duration_cast<Clock::duration>(Seconds(static_cast<double>(stride) / speed));
  return stride;
}

void RunnerThread::runBatch() {
  if (!busy()) return;
  if (journey_) {
    // HashLife takes longer jumps, and so arrives sooner, the less often it is interrupted.
    constexpr double kLongestLeg = 0.2;
    travel(std::clamp(secondsSince(setOut_) / 4, Seconds(kLongestBatch).count(), kLongestLeg));
    return;
  }
  if (backwards_) {
    const Generation left = board_.generation() - editor_.timeline().course().first();
    if (left == 0) {
      setRunning(false);
    } else if (const Generation stride = takeStride(1); stride != 0) {
      setOut(board_.generation() - std::min(left, stride), stride);
    }
    return;
  }
  const std::optional<EngineId> driver = board_.engine();
  if (!driver) {  // an edit or a new rule was too much for the engine
    setRunning(false);
    return;
  }
  if (owed_ == 0) owed_ = takeStride(driver->custom ? driver->custom->stride : 1);
  Generation count = editor_.clearRun(owed_);
  if (count == 0) return;
  editor_.noteRunning();

  const auto span = sampling_ ? sampler_.wanted() : std::nullopt;
  const auto began = Clock::now();
  const std::size_t failures = board_.setup().failedDevices.size();
  Sampler::Sample sample;
  if (span) {
    sample.before = board_.board();
    sample.secondsToCopy = secondsSince(began);
    count = std::min(count, *span);
  }
  const auto start = Clock::now();
  const Generation from = board_.generation();
  const double seconds =
      advance(count, {std::clamp(nextFrame_, start + kShortestBatch, start + kLongestBatch)});
  const auto resumed = Clock::now();
  if (span) sample.after = board_.board();
  const bool rescued = board_.setup().failedDevices.size() != failures;
  if (span && !rescued && sample.after.generation > sample.before.generation) {
    sample.secondsToCopy += secondsSince(resumed);
    sample.driver = board_.engine().value_or(*driver);
    const MemoryBudget& budget = board_.setup().budget;
    sample.budget = {budget.hostBytes() / 2, budget.device};  // the board has its own
    sample.failedDevices = board_.setup().failedDevices;
    sample.patienceSeconds = board_.setup().patience().seconds;
    sampler_.submit(std::move(sample));
  }
  editor_.noteAdvanced(from, seconds);
}

double RunnerThread::advance(Generation count, const Stop& stop) {
  if (meter_.interrupted) meter_ = {};
  const std::optional<EngineId> engine = board_.engine();
  const Generation from = board_.generation();
  double seconds = 0;
  {
    const std::unique_lock turn(sampler_.stopwatch(), kLongestWaitForTurn);
    seconds = board_.advance(count, stop);
    meter_.seconds += seconds;
  }
  const Generation done = std::max(board_.generation(), from) - from;  // a rescue may go back
  owed_ -= std::min(owed_, done);
  lastStep_ = Clock::now();
  unpublished_ = true;

  meter_.generations += done;
  const double elapsed = secondsSince(meter_.start);
  if (!engine || board_.engine() != engine || meter_.interrupted) {
    meter_ = {};
  } else if (meter_.generations != 0 && (elapsed >= kMeterSeconds || (!running_ && owed_ == 0))) {
    const auto generations = static_cast<double>(meter_.generations);
    if (running_) measuredSpeed_ = generations / elapsed;
    listener_.onTiming({*engine, meter_.seconds / generations, board_.generation()});
    meter_ = {};
  }
  return seconds;
}

void RunnerThread::publish(bool preparing) {
  const auto began = Clock::now();
  // These come first, since a device that fails in one of them changes all the rest.
  const std::size_t failures = board_.setup().failedDevices.size();
  Totals totals = board_.totals();
  Frame frame = board_.render(viewport());  // last, as the worker falls asleep while it is copied
  if (board_.setup().failedDevices.size() != failures) totals = board_.totals();
  if (!preparing) editor_.timeline().notePopulation({board_.generation(), totals.population});
  const Pattern& selection = editor_.selection();
  BoardStatus status{.acknowledged = acknowledged_,
                     .laws = board_.laws(),
                     .generation = board_.generation(),
                     .totals = totals,
                     .frame = std::move(frame),
                     .selection = selection,
                     .selectedPopulation = selection.empty() ? 0 : board_.count(selection, !busy()),
                     .revision = editor_.revision(),
                     .undoLabel = editor_.history().undoLabel(),
                     .redoLabel = editor_.history().redoLabel(),
                     .choice = board_.setup().choice,
                     .engine = preparing ? std::nullopt : board_.engine(),
                     .preparing = preparing,
                     .running = running_,
                     .backwards = backwards_,
                     .stepping = (owed_ != 0 || journey_) && !running_,
                     .generationsPerSecond = measuredSpeed_,
                     .time = timeStatus()};
  unpublished_ = preparing;
  // A batch ends a little late, which must not add up from frame to frame.
  const auto due = std::clamp(nextFrame_, began - kFrameInterval / 2, began);
  nextFrame_ = std::max(due + kFrameInterval, began + kTimePerDrawing * (Clock::now() - began));
  listener_.onStatus(std::move(status));
}

}  // namespace lifescope
