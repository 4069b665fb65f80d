#include "core/bench/life_benchmark.hpp"

#include <algorithm>

#include "core/devices/records.hpp"
#include "core/engines/cpu/cpu_backend.hpp"
#include "core/engines/opencl/opencl_backend.hpp"
#include "core/engines/packed/packed_engine.hpp"
#include "core/life/soup.hpp"

#include <bit>
#include <climits>
#include "core/engines/opencl/proven_plans.hpp"
#include "core/engines/opencl/remote_stores.hpp"
#include "core/log/log.hpp"

#include <utility>

#include "core/board/states.hpp"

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
  Generation generations = run.engine.kind == EngineKind::Reference ||
                                   run.launching != Launching::Batched || run.laws.rule.isWide()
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

opencl::StorePlan planFor(const LifeCase& run, const CompiledRule& rule,
                          const packed::DenseLayout* layout, const worker::Patience& patience) {
  const drivers::Device& device = run.engine.device.value();
  const bool singly = run.launching != Launching::Batched;
  opencl::Build build = opencl::usualBuild(device);
  if (singly)
    build.small = opencl::SmallBoards::InStrips;  // a resident board is one launch for all
  opencl::StorePlan plan = opencl::provenPlan(device, build, rule, layout, patience);
  if (singly) plan.depth = 1;
  plan.readsBack = run.launching == Launching::WithReadBack;
  return plan;
}

std::unique_ptr<Engine> engineFor(const LifeCase& run, const worker::Patience& patience) {
  if (run.launching == Launching::Batched)
    return makeEngine(run.engine, run.budget, patience, EngineUse::Timing);
  const auto planner = [=](const CompiledRule& rule, const packed::DenseLayout* layout) {
    return planFor(run, rule, layout, patience);
  };
  return packed::makeEngine(opencl::makeBackend(run.engine.device.value(),
                                                opencl::usualBuild(run.engine.device.value()).shape,
                                                run.budget, patience, planner));
}

/// A record only ranks devices and fills their cards, so a result is whole without it.
void keep(const std::function<void(const devices::Records&)>& write) {
  try {
    write(devices::Records());
  } catch (const Error& error) {
    log::write(error.what());
  }
}

}  // namespace

void requireRoom(const Laws& laws, const MemoryBudget& budget) {
  const packed::TileLimit limit = cpu::makeBackend(budget)->limit(laws.rule);
  if (2 * packed::DenseLayout(laws).tileCount() > limit.tiles) throw OverBudget(limit.excess);
}

Case LifeCase::described() const {
  Case described{Workload::Life, Contender::of(engine), laws.grid.area().width()};
  described.contender.launching = launching;
  described.rule = laws.text();
  return described;
}

Result measure(const LifeCase& wanted, const Progress& progress) {
  std::unique_ptr<Engine> engine;
  const worker::Patience patience{drivers::driverSeconds(), progress.stop};
  const double starting = secondsFor([&] { engine = engineFor(wanted, patience); });
  Result result = measure(wanted, *engine, progress);
  result.buildSeconds += starting;
  return result;
}

Result measure(const LifeCase& wanted, Engine& engine, const Progress& progress) {
  wanted.laws.check();
  requireRoom(wanted.laws, wanted.budget);  // before the soup, which could take all the memory
  const Rect area = wanted.laws.grid.area();
  const Board soup{wanted.laws, soupUnder(wanted.laws.rule, {area.width(), area.height()},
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

double gatesPerCell(const Rule& rule) {
  constexpr double kCellsInWord = 32;
  constexpr double kGatesForALine = 4;  // two shifts, a sum and a carry
  const CompiledRule compiled(rule);
  return (static_cast<double>(compiled.pairCircuit(0).gates().size()) / 2 +
          kGatesForALine * static_cast<double>(compiled.channels().size())) /
         kCellsInWord;
}

Breakdown breakdownOf(const LifeCase& wanted, const Result& result, const std::stop_token& stop) {
  constexpr double kRunSeconds = 0.04;

  const worker::Patience patience{drivers::driverSeconds(), stop};
  const CompiledRule rule(wanted.laws.rule);
  const packed::DenseLayout layout(wanted.laws);
  const opencl::StorePlan plan = planFor(wanted, rule, &layout, patience);
  const bool reads = wanted.launching == Launching::WithReadBack;
  const Generation asked = wanted.generations != 0 ? wanted.generations : kMostGenerations;
  const int depth =
      layout.allowsDeepPasses() && std::cmp_greater_equal(asked, plan.depth) ? plan.depth : 1;
  const double most = std::min(static_cast<double>(std::min(asked, kMostGenerations)),
                               kRunSeconds / result.seconds.median);
  const Generation passes =
      reads ? 1 : std::bit_floor(static_cast<Generation>(std::max(1.0, most / depth)));
  const Generation generations = passes * depth;
  Breakdown breakdown{opencl::profileRemoteDense(wanted.engine.device.value(), plan, layout,
                                                 {depth}, passes, patience)
                          .dividedBy(static_cast<double>(generations)),
                      generations};
  if (wanted.laws.rule.isWide()) return breakdown;
  breakdown.gatesPerCell = gatesPerCell(wanted.laws.rule);
  // Each trip through memory reads and writes a bit for each plane.
  Generation eachTrip = plan.stepping == opencl::Stepping::Resident ? generations : depth;
  if (plan.stepping == opencl::Stepping::Patches)
    eachTrip = std::min<Generation>(generations, opencl::kPatchMargin);
  breakdown.bytesPerCell = 2.0 * rule.planes() / CHAR_BIT / static_cast<double>(eachTrip);
  return breakdown;
}

opencl::Ceilings measureCeilings(const drivers::Device& device, const MemoryBudget& budget,
                                 const std::stop_token& stop) {
  const opencl::Ceilings ceilings = opencl::ceilingsOf(device, budget, stop);
  keep([&](const devices::Records& records) { records.setCeilings(device.facts(), ceilings); });
  return ceilings;
}

LifeCase typicalCase(const EngineId& engine) {
  constexpr Generation kGenerations = 256;  // which the CPU then has to check
  Coord side = engine.isGpu() ? 16'384 : 4096;
  if (engine.device) side = std::min(side, opencl::largestBoardOn(engine.device->facts(), {}));
  return {engine, {{}, Grid::torus(side, side)}, kGenerations};
}

void remember(const LifeCase& wanted, const Result& result) {
  const Coord side = wanted.laws.grid.area().width();
  if (!wanted.engine.device || wanted.launching != Launching::Batched || !result.verified ||
      wanted.laws != Laws{{}, Grid::torus(side, side)})
    return;
  keep([&](const devices::Records& records) {
    records.noteSpeed(wanted.engine.device->facts(), {result.rate(), side});
  });
}

}  // namespace lifescope::bench
