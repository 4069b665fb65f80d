#pragma once

#include <algorithm>
#include <array>

#include "core/engines/engine.hpp"

namespace lifescope {

/// Seconds, over several runs.
struct Spread {
  double median = 0;
  double fastest = 0;
  double slowest = 0;

  /// Of five runs. `run` returns its own time.
  static Spread of(const auto& run) {
    std::array<double, 5> seconds{};
    std::ranges::generate(seconds, run);
    std::ranges::sort(seconds);
    return {seconds[seconds.size() / 2], seconds.front(), seconds.back()};
  }

  friend bool operator==(const Spread&, const Spread&) = default;
};

double secondsFor(const auto& work) {
  const auto start = Clock::now();
  work();
  return secondsSince(start);
}

/// The time of one unit of work. `run(count)` does so many, and returns when they are done.
/// It warms up first, since some drivers finish building a kernel at its first launch.
Spread secondsEach(const auto& run, double secondsPerRun = 0.01) {
  constexpr std::uint64_t kMostUnits = 4096;
  std::uint64_t count = 1;
  const auto time = [&] { return secondsFor([&] { run(count); }); };
  run(1);
  while (time() < secondsPerRun && count < kMostUnits) count *= 2;
  return Spread::of([&] { return time() / static_cast<double>(count); });
}

/// The median for an engine that has a board, in whole deep passes.
inline double secondsPerGeneration(Engine& engine, double secondsPerRun = 0.01) {
  constexpr Generation kPass = 8;
  const auto passes = [&](std::uint64_t count) { require(engine.advance(count * kPass, {})); };
  return secondsEach(passes, secondsPerRun).median / kPass;
}

}  // namespace lifescope
