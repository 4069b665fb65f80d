#include "lifescope/bench/life_benchmark.hpp"

#include <algorithm>
#include <array>

#include "lifescope/devices/records.hpp"
#include "lifescope/engines/cpu/cpu_backend.hpp"
#include "lifescope/engines/opencl/opencl_backend.hpp"
#include "lifescope/engines/packed/packed_engine.hpp"
#include "lifescope/life/soup.hpp"

namespace lifescope::bench {
namespace {

constexpr std::size_t kRuns = 5;
constexpr double kRunSeconds = 0.025;
constexpr Generation kMostGenerations = 1024;

double cellsOf(const Grid& grid) {
  return static_cast<double>(grid.area().width()) * static_cast<double>(grid.area().height());
}

double timeRun(Engine& engine, Generation generations) {
  const auto start = Clock::now();
  engine.advance(generations, {});
  return secondsSince(start);
}

/// Warms the engine up, with ever longer runs until one is long enough to time.
Generation calibrate(Engine& engine, EngineKind kind) {
  Generation generations = kind == EngineKind::Reference ? 1 : packed::kDeep;
  timeRun(engine, generations);
  while (timeRun(engine, generations) < kRunSeconds && generations < kMostGenerations)
    generations *= 2;
  return generations;
}

/// The reference where it can do the work in a second or so. Otherwise the CPU's sparse layout,
/// which the tests hold to the reference, and which shares no stepping loop with what is timed.
std::unique_ptr<Engine> makeChecker(const LifeCase& run) {
  constexpr double kMostReferenceUpdates = 2e8;
  const bool cheap =
      cellsOf(run.laws.grid) * static_cast<double>(run.generations) <= kMostReferenceUpdates;
  if (cheap && run.engine.kind != EngineKind::Reference) return makeEngine({EngineKind::Reference});
  return packed::makeEngine(cpu::makeBackend({}), packed::Layout::Sparse);
}

}  // namespace

double LifeResult::cellsPerSecond() const {
  return cellsOf(measured.laws.grid) / medianSeconds;
}

LifeResult measure(const LifeCase& wanted, const Progress& progress) {
  return measure(wanted, *makeEngine(wanted.engine), progress);
}

LifeResult measure(const LifeCase& wanted, Engine& engine, const Progress& progress) {
  const Rect area = wanted.laws.grid.area();
  const Board soup{wanted.laws, Soup{.width = area.width(), .height = area.height()}.pattern()};
  LifeCase run = wanted;
  engine.load(soup);
  const Generation calibrated = calibrate(engine, run.engine.kind);
  if (run.generations == 0) run.generations = calibrated;

  std::array<double, kRuns> seconds{};
  for (double& each : seconds) {
    progress.report(0);
    engine.load(soup);
    each = timeRun(engine, run.generations) / static_cast<double>(run.generations);
  }
  std::ranges::sort(seconds);

  const std::unique_ptr<Engine> checker = makeChecker(run);
  checker->load(soup);
  checker->advance(run.generations, {.token = progress.stop});
  progress.report(1);
  return {run, seconds[kRuns / 2], seconds.front(), seconds.back(),
          engine.pattern() == checker->pattern()};
}

LifeCase typicalCase(const opencl::Device& device) {
  constexpr Generation kGenerations = 256;  // which the CPU then has to check
  const Coord side = std::min<Coord>(device.facts().isGpu() ? 16'384 : 4096,
                                     opencl::largestBoardOn(device.facts(), {}));
  return {EngineId::on(device), {{}, Grid::torus(side, side)}, kGenerations};
}

void remember(const LifeResult& result) {
  const auto& [engine, laws, generations] = result.measured;
  const Coord side = laws.grid.area().width();
  if (!engine.device || !result.verified || laws != Laws{{}, Grid::torus(side, side)}) return;
  devices::Records().noteSpeed(engine.device->facts(), {result.cellsPerSecond(), side});
}

}  // namespace lifescope::bench
