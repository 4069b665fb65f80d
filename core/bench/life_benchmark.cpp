#include "core/bench/life_benchmark.hpp"

#include <algorithm>

#include "core/devices/records.hpp"
#include "core/engines/cpu/cpu_backend.hpp"
#include "core/engines/opencl/opencl_backend.hpp"
#include "core/engines/packed/packed_engine.hpp"
#include "core/life/soup.hpp"

namespace lifescope::bench {
namespace {

constexpr Generation kMostGenerations = 1024;

double cellsOf(const Grid& grid) {
  return static_cast<double>(grid.area().width()) * static_cast<double>(grid.area().height());
}

double timeRun(Engine& engine, Generation generations, const Progress& progress) {
  const double seconds =
      secondsFor([&] { require(engine.advance(generations, {.token = progress.stop})); });
  progress.report(0);
  return seconds;
}

/// Warms the engine up, with ever longer runs until one is long enough to time.
Generation calibrate(const LifeCase& run, Engine& engine, const Progress& progress) {
  Generation generations =
      run.engine.kind == EngineKind::Reference || run.readsBack || run.laws.rule.isWide()
          ? 1
          : packed::kDeep;
  timeRun(engine, generations, progress);
  while (timeRun(engine, generations, progress) < run.secondsPerRun &&
         generations < kMostGenerations)
    generations *= 2;
  return generations;
}

/// The reference where it can do the work in a moment. Otherwise the CPU engine, which the tests
/// hold to the reference: in its sparse layout, which has other loops, if it is what is timed.
std::unique_ptr<Engine> makeChecker(const LifeCase& run, Generation generations) {
  constexpr double kMostReferenceUpdates = 5e6;
  const bool cheap =
      cellsOf(run.laws.grid) * static_cast<double>(generations) <= kMostReferenceUpdates;
  const bool hasOneLayout = run.engine.kind == EngineKind::Cpu && run.laws.rule.isWide();
  if (hasOneLayout || (cheap && run.engine.kind != EngineKind::Reference))
    return makeEngine({EngineKind::Reference});
  return packed::makeEngine(cpu::makeBackend(run.budget), run.engine.kind == EngineKind::Cpu
                                                              ? packed::Layout::Sparse
                                                              : packed::Layout::Best);
}

/// Refuses before the soup is made, which could itself take all the memory.
void requireRoom(const LifeCase& run) {
  const Population tiles = packed::DenseLayout(run.laws).tileCount();
  const packed::TileLimit limit = cpu::makeBackend(run.budget)->limit(run.laws.rule);
  // The soup, the engine and the checker are all there at once.
  if (2 * tiles > limit.tiles) throw OverBudget(limit.excess);
}

}  // namespace

Case LifeCase::described() const {
  Case described{Workload::Life, Contender::of(engine), laws.grid.area().width()};
  described.contender.readsBack = readsBack;
  described.rule = laws.text();
  return described;
}

Result measure(const LifeCase& wanted, const Progress& progress) {
  std::unique_ptr<Engine> engine;
  const worker::Patience patience{drivers::driverSeconds(), progress.stop};
  const double starting = secondsFor([&] {
    if (!wanted.readsBack) {
      engine = makeEngine(wanted.engine, wanted.budget, patience);
      return;
    }
    const drivers::Device& device = wanted.engine.device.value();
    engine = packed::makeEngine(
        opencl::makeBackend(device, opencl::usualBuild(device), wanted.budget, patience),
        packed::Layout::Best, packed::ReadBack::EachGeneration);
  });
  Result result = measure(wanted, *engine, progress);
  result.buildSeconds += starting;
  return result;
}

Result measure(const LifeCase& wanted, Engine& engine, const Progress& progress) {
  wanted.laws.check();
  requireRoom(wanted);
  const Rect area = wanted.laws.grid.area();
  const Board soup{wanted.laws, Soup{.width = area.width(), .height = area.height()}.pattern(
                                    {.stop = progress.stop})};
  const double firstLoad = secondsFor([&] { require(engine.load(soup)); });
  const Generation calibrated = calibrate(wanted, engine, progress);
  const Generation generations = wanted.generations != 0 ? wanted.generations : calibrated;

  double laterLoad = 0;
  const Spread seconds = Spread::of([&] {
    laterLoad = secondsFor([&] { require(engine.load(soup)); });
    return timeRun(engine, generations, progress) / static_cast<double>(generations);
  });

  const std::unique_ptr<Engine> checker = makeChecker(wanted, generations);
  require(checker->load(soup));
  require(checker->advance(generations, {.token = progress.stop}));
  progress.report(1);
  return {.measured = wanted.described(),
          .seconds = seconds,
          .work = cellsOf(wanted.laws.grid),
          .buildSeconds = wanted.engine.device ? std::max(0.0, firstLoad - laterLoad) : 0,
          .generations = generations,
          .verified = engine.pattern() == checker->pattern()};
}

LifeCase typicalCase(const EngineId& engine) {
  constexpr Generation kGenerations = 256;  // which the CPU then has to check
  Coord side = engine.isGpu() ? 16'384 : 4096;
  if (engine.device) side = std::min(side, opencl::largestBoardOn(engine.device->facts(), {}));
  return {engine, {{}, Grid::torus(side, side)}, kGenerations};
}

void remember(const LifeCase& wanted, const Result& result) {
  const Coord side = wanted.laws.grid.area().width();
  if (!wanted.engine.device || wanted.readsBack || !result.verified ||
      wanted.laws != Laws{{}, Grid::torus(side, side)})
    return;
  devices::Records().noteSpeed(wanted.engine.device->facts(), {result.rate(), side});
}

}  // namespace lifescope::bench
