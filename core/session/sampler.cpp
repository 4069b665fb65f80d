#include "core/session/sampler.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace lifescope {
namespace {

constexpr double kRestPerSecondSpent = 9;
constexpr double kShortestRestSeconds = 0.25;
constexpr double kSpanSeconds = 0.01;
constexpr Generation kShortestSpan = 8;  // a deep pass, as a run at full speed makes
constexpr Generation kLongestSpan = 1024;
constexpr int kTimedRuns = 3;

bool isLarge(const Sampler::Sample& sample) {
  constexpr Population kLargeTileCount = 20'000;
  return sample.before.pattern.tileCount() >= kLargeTileCount;
}

/// The processor's pass over a large board would show as a stutter in one that runs on a GPU.
bool takesTurns(const Sampler::Sample& sample, const EngineId& timed) {
  return !sample.driver.isGpu() || timed.isGpu() || !isLarge(sample);
}

/// A finite grid is stepped whole, unless it is vast.
Population tilesOf(const Board& board) {
  constexpr Coord kVastSide = 16'384;
  const Rect area = board.laws.grid.area();
  if (!board.laws.grid.finite() || std::max(area.width(), area.height()) > kVastSide)
    return board.pattern.tileCount();
  return static_cast<Population>(divideRoundingUp(area.width(), kTileSide)) *
         divideRoundingUp(area.height(), kTileSide);
}

/// Long enough to time the fastest engine, where that does not take the slowest too long.
Generation spanFor(double fastest, double slowest) {
  constexpr double kLeastSeconds = 0.002;
  constexpr double kMostSeconds = 0.06;
  const double span =
      std::clamp(kLeastSeconds / fastest, kSpanSeconds / slowest, kMostSeconds / slowest);
  return std::bit_floor(
      static_cast<Generation>(std::clamp<double>(span, kShortestSpan, kLongestSpan)));
}

/// A device that drives the board has to keep room for that.
MemoryBudget budgetFor(const Sampler::Sample& sample, const EngineId& timed) {
  if (!timed.device || timed.device != sample.driver.device) return sample.budget;
  return {sample.budget.host, sample.budget.deviceBytes(timed.device->facts().memoryBytes) / 4};
}

}  // namespace

Sampler::Sampler(DeviceSource devices, std::function<void(const StepTiming&)> report)
    : devices_(std::move(devices)),
      report_(std::move(report)),
      thread_([this](const std::stop_token& stop) { serve(stop); }) {}

std::optional<Generation> Sampler::wanted() {
  const std::scoped_lock lock(mutex_);
  return busy_ || Clock::now() < due_ ? std::nullopt : std::optional(span_.value_or(kShortestSpan));
}

void Sampler::submit(Sample sample) {
  const std::scoped_lock lock(mutex_);
  pending_ = std::move(sample);
  current_ = {};
  busy_ = true;
  submitted_.notify_one();
}

void Sampler::forget() {
  const std::scoped_lock lock(mutex_);
  current_.request_stop();
  due_ = {};
  span_.reset();
}

void Sampler::serve(const std::stop_token& stop) {
  const std::stop_callback interrupt(stop, [this] { forget(); });
  std::unique_lock lock(mutex_);
  while (submitted_.wait(lock, stop, [this] { return pending_.has_value(); })) {
    const std::stop_token dropped = current_.get_token();
    Sample sample = std::exchange(pending_, std::nullopt).value_or(Sample{});
    Round round{span_};
    lock.unlock();
    measureAll(std::exchange(sample, {}), round, dropped);
    lock.lock();
    busy_ = false;
    if (dropped.stop_requested()) continue;
    due_ = secondsFromNow(std::max(kShortestRestSeconds, kRestPerSecondSpent * round.secondsSpent));
    if (round.slowest > 0) span_ = spanFor(round.fastest, round.slowest);
  }
}

void Sampler::measureAll(const Sample& sample, Round& round, const std::stop_token& stop) {
  std::vector<EngineId> engines{{EngineKind::Cpu}};
  for (const drivers::Device& device : devices_().usable) engines.push_back(EngineId::on(device));
  for (const EngineId& id : engines) {
    if (stop.stop_requested()) break;
    StepTiming timing{
        .engine = id,
        .generation = sample.after.generation,
        .source = round.timedSpan ? StepTiming::Source::Copy : StepTiming::Source::Trial,
        .tiles = tilesOf(sample.after)};
    const std::string device = id.device ? id.device->id() : "";
    if (std::ranges::count(sample.failedDevices, device) != 0)
      timing.failure = "it failed while it ran this board";
    if (failures_.contains(device)) timing.failure = failures_[device];
    try {
      if (timing.failure.empty()) measure(sample, round, timing, stop);
    } catch (const opencl::DeviceError& failure) {
      timing.failure = failures_[device] = failure.what();
    } catch (const std::exception& failure) {
      timing.failure = messageOf(failure);
    }
    if (!stop.stop_requested()) report_(timing);
  }
}

void Sampler::measure(const Sample& sample, Round& round, StepTiming& timing,
                      const std::stop_token& stop) {
  const EngineId& id = timing.engine;
  auto began = Clock::now();
  const std::unique_ptr<Engine> engine =
      makeEngine(id, budgetFor(sample, id), {sample.patienceSeconds, stop});
  require(engine->load(sample.before));
  // The first load builds kernels, once. Resting nine times as long would leave the chart empty.
  const std::pair key(id, sample.before.laws);
  if (id.device && std::ranges::count(built_, key) == 0) {
    built_.push_back(key);
    began = Clock::now();
  }
  const auto timeSpan = [&](Generation span) {
    double total = 0;
    const Generation end =
        engine->generation() + std::min(span, kLastGeneration - engine->generation());
    // In turns, so that a slow engine does not hold up the board and its commands.
    while (engine->generation() < end && !stop.stop_requested()) {
      std::unique_lock turn(stopwatch_, std::defer_lock);
      if (takesTurns(sample, id)) turn.lock();
      const auto start = Clock::now();
      require(
          engine->advance(end - engine->generation(), {secondsFromNow(2 * kSpanSeconds), stop}));
      total += secondsSince(start);
    }
    return total / static_cast<double>(span);
  };
  timeSpan(sample.after.generation - sample.before.generation);
  timing.mismatch = engine->pattern() != sample.after.pattern;
  // A fresh copy has cold caches, and whatever else the machine does only adds time.
  double& least = timing.secondsPerGeneration = timeSpan(round.timedSpan.value_or(kShortestSpan));
  for (int run = 1; round.timedSpan && run < kTimedRuns; ++run)
    least = std::min(least, timeSpan(*round.timedSpan));
  round.fastest = std::min(round.fastest, least);
  round.slowest = std::max(round.slowest, least);
  round.secondsSpent += secondsSince(began);
}

}  // namespace lifescope
