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
constexpr Generation kLongestSpan = 4096;

bool isLarge(const Sampler::Sample& sample) {
  constexpr Population kLargeTileCount = 20'000;
  return sample.before.pattern.tileCount() >= kLargeTileCount;
}

/// One pass over a large board would show as a stutter, so there the board is held up only if it
/// wants every core itself.
bool takesTurns(const Sampler::Sample& sample) {
  const bool leavesCoresFree = sample.driver.kind == EngineKind::HashLife || sample.driver.isGpu();
  return !leavesCoresFree || !isLarge(sample);
}

}  // namespace

Sampler::Sampler(DeviceSource devices, std::function<void(const StepTiming&)> report)
    : devices_(std::move(devices)),
      report_(std::move(report)),
      span_(kShortestSpan),
      thread_([this](const std::stop_token& stop) { serve(stop); }) {}

std::optional<Generation> Sampler::wanted() {
  const std::scoped_lock lock(mutex_);
  return busy_ || Clock::now() < due_ ? std::nullopt : std::optional(span_);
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
  span_ = kShortestSpan;
}

void Sampler::serve(const std::stop_token& stop) {
  const std::stop_callback interrupt(stop, [this] { forget(); });
  std::unique_lock lock(mutex_);
  while (submitted_.wait(lock, stop, [this] { return pending_.has_value(); })) {
    const std::stop_token dropped = current_.get_token();
    Sample sample = std::exchange(pending_, std::nullopt).value_or(Sample{});
    lock.unlock();
    const auto [spent, slowest] = measureAll(std::exchange(sample, {}), dropped);
    lock.lock();
    busy_ = false;
    if (dropped.stop_requested()) continue;
    due_ = secondsFromNow(std::max(kShortestRestSeconds, kRestPerSecondSpent * spent));
    span_ = std::bit_floor(static_cast<Generation>(
        std::clamp<double>(kSpanSeconds / slowest, kShortestSpan, kLongestSpan)));
  }
}

std::pair<double, double> Sampler::measureAll(const Sample& sample, const std::stop_token& stop) {
  std::vector<EngineId> engines{{EngineKind::Cpu}};
  for (const drivers::Device& device : devices_().usable) engines.push_back(EngineId::on(device));
  std::erase(engines, sample.driver);
  double spent = 0;
  double slowest = kSpanSeconds / kLongestSpan;
  for (const EngineId& id : engines) {
    if (stop.stop_requested()) break;
    StepTiming timing{.engine = id};
    const std::string device = id.device ? id.device->id() : "";
    if (std::ranges::count(sample.failedDevices, device) != 0)
      timing.failure = "it failed while it ran this board";
    if (failures_.contains(device)) timing.failure = failures_[device];
    try {
      if (timing.failure.empty()) timing = measure(id, sample, stop, spent);
    } catch (const opencl::DeviceError& failure) {
      timing.failure = failures_[device] = failure.what();
    } catch (const std::exception& failure) {
      timing.failure = messageOf(failure);
    }
    slowest = std::max(slowest, timing.secondsPerGeneration);
    if (!stop.stop_requested()) report_(timing);
  }
  return {spent, slowest};
}

StepTiming Sampler::measure(const EngineId& id, const Sample& sample, const std::stop_token& stop,
                            double& secondsSpent) {
  auto began = Clock::now();
  const std::unique_ptr<Engine> engine =
      makeEngine(id, sample.budget, {sample.patienceSeconds, stop});
  require(engine->load(sample.before));
  // The first load builds kernels, once. Resting nine times as long would leave the chart empty.
  const std::pair key(id, sample.before.laws);
  const bool firstUse = id.device && std::ranges::count(built_, key) == 0;
  if (firstUse) {
    built_.push_back(key);
    began = Clock::now();
  }
  const Generation span = sample.after.generation - sample.before.generation;
  const auto timeSpan = [&] {
    double total = 0;
    const Generation end =
        engine->generation() + std::min(span, kLastGeneration - engine->generation());
    // In turns, so that a slow engine does not hold up the board and its commands.
    while (engine->generation() < end && !stop.stop_requested()) {
      std::unique_lock turn(stopwatch_, std::defer_lock);
      if (takesTurns(sample)) turn.lock();
      const auto start = Clock::now();
      require(
          engine->advance(end - engine->generation(), {secondsFromNow(2 * kSpanSeconds), stop}));
      total += secondsSince(start);
    }
    return total;
  };
  double seconds = timeSpan();
  const bool mismatch = engine->pattern() != sample.after.pattern;
  // A fresh copy has cold caches and every tile awake, which the engine driving the board has not.
  if (seconds < 4 * kSpanSeconds || firstUse) seconds = timeSpan();
  secondsSpent += secondsSince(began);
  return {id, seconds / static_cast<double>(span), sample.after.generation, mismatch};
}

}  // namespace lifescope
