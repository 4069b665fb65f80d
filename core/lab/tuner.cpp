#include "core/lab/tuner.hpp"

#include <fmt/format.h>

#include "core/devices/records.hpp"
#include "core/engines/catalogue.hpp"
#include "core/engines/opencl/opencl_backend.hpp"
#include "core/engines/packed/packed_engine.hpp"
#include "core/engines/stopwatch.hpp"
#include "core/life/soup.hpp"

namespace lifescope::lab {
namespace {

/// Two deep passes and a single one.
constexpr Generation kGenerationsChecked = 17;
/// Less than this is within the noise.
constexpr double kLeastGain = 1.03;

double rateOf(Coord side, double seconds) {
  return static_cast<double>(side) * static_cast<double>(side) / seconds;
}

}  // namespace

std::string describe(const opencl::Tuning& tuning) {
  std::string text;
  for (const auto& [name, value] : tuning)
    text += fmt::format("{}{}={}", text.empty() ? "" : " ", name, value);
  return text.empty() ? "the defaults" : text;
}

std::string Tuned::summary() const {
  const std::string rate =
      fmt::format("{} at {} square", formatCellRate(rateOf(side, seconds)), formatSigned(side));
  if (winner.empty())
    return fmt::format("Nothing was clearly faster than the defaults, which make {}.", rate);
  return fmt::format("With {} it makes {}, {:.0f}% more than with the defaults.", describe(winner),
                     rate, 100 * (defaultSeconds / seconds - 1));
}

std::optional<double> TestTrack::time(const drivers::Device& device, const opencl::Tuning& tuning,
                                      Coord side, const std::stop_token& stop) {
  constexpr double kSecondsPerRun = 0.04;
  if (laps_.empty()) {
    // The odd one has blocks and bands that are not full.
    for (const Grid& grid : {Grid::torus(1237, 611), Grid::torus(side, side)}) {
      const Board board{{{}, grid}, Soup{grid.area().width(), grid.area().height()}.pattern()};
      laps_.emplace_back(board, advancedOnCpu(board, kGenerationsChecked).pattern);
    }
  }
  // A candidate that fails its proof gives way to the defaults, and so cannot win.
  const auto engine = packed::makeEngine(opencl::makeBackend(
      device, {opencl::shapeFor(device.facts()), tuning}, {}, {drivers::driverSeconds(), stop}));
  for (const auto& [board, expected] : laps_) {
    require(engine->load(board));
    require(engine->advance(kGenerationsChecked, {}));
    if (engine->pattern() != expected) return std::nullopt;
  }
  return secondsPerGeneration(*engine, kSecondsPerRun);
}

Tuned search(const std::vector<opencl::Parameter>& parameters,
             const std::function<std::optional<double>(const opencl::Tuning&)>& time,
             double seconds, const Progress& progress) {
  Tuned tuned;
  const auto began = Clock::now();
  double slowest = 0;
  const auto measure = [&](const opencl::Tuning& tuning) {
    const auto start = Clock::now();
    tuned.candidates.push_back({tuning, time(tuning)});
    slowest = std::max(slowest, secondsSince(start));
    return tuned.candidates.back().seconds;
  };
  // One more, and the two that confirm a winner.
  const auto inTime = [&] { return secondsSince(began) + 3 * slowest < seconds; };
  const std::optional<double> first = measure({});
  if (!first)
    throw Error(
        "the built-in kernel does not give the right cells on this device, so it cannot be tuned");
  tuned.seconds = tuned.defaultSeconds = *first;
  std::size_t count = 2;
  for (const opencl::Parameter& parameter : parameters) count += parameter.values.size() - 1;
  for (const auto& [name, values] : parameters) {
    const opencl::Tuning base = tuned.winner;
    for (std::size_t index = 1; index < values.size() && inTime(); ++index) {
      progress.report(static_cast<double>(tuned.candidates.size()) / static_cast<double>(count));
      opencl::Tuning tuning = base;
      tuning[name] = values[index];
      if (const auto taken = measure(tuning); taken && *taken * kLeastGain < tuned.seconds) {
        tuned.winner = tuning;
        tuned.seconds = *taken;
      }
    }
  }
  if (tuned.winner.empty()) return tuned;
  // The best of many noisy times is partly luck, so it has to win again.
  tuned.defaultSeconds = std::min(*first, measure({}).value_or(*first));
  tuned.seconds = measure(tuned.winner).value_or(tuned.defaultSeconds);
  if (tuned.seconds * kLeastGain >= tuned.defaultSeconds) {
    tuned.winner = {};
    tuned.seconds = tuned.defaultSeconds;
  }
  return tuned;
}

Tuned tune(const drivers::Device& device, const Progress& progress) {
  constexpr double kSecondsSearching = 50;
  const opencl::DeviceFacts& facts = device.facts();
  const Coord side =
      std::min<Coord>(facts.isGpu() ? 32'768 : 4096, opencl::largestBoardOn(facts, {}) / 2);
  const drivers::Device apart = device.apart();
  TestTrack track;
  const auto time = [&](const opencl::Tuning& tuning) -> std::optional<double> {
    try {
      return track.time(apart, tuning, side, progress.stop);
    } catch (const Error& error) {
      if (tuning.empty())
        throw Error(fmt::format("the built-in kernel could not be timed: {}", error.what()));
      return std::nullopt;
    }
  };
  Tuned tuned = search(opencl::parametersOf(facts, opencl::shapeFor(facts)), time,
                       kSecondsSearching, progress);
  tuned.side = side;
  const devices::Records records;
  records.setTuning(facts, tuned.winner);
  records.noteSpeed(facts, {rateOf(side, tuned.seconds), side});
  device.setTuning(tuned.winner);
  return tuned;
}

}  // namespace lifescope::lab
