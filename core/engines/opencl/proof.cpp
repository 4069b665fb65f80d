#include "core/engines/opencl/proof.hpp"

#include <array>
#include <random>

#include "core/engines/cpu/cpu_backend.hpp"
#include "core/engines/opencl/opencl_backend.hpp"
#include "core/engines/packed/packed_engine.hpp"
#include "core/engines/reference/reference_engine.hpp"
#include "core/life/pattern_builder.hpp"

namespace lifescope::opencl {
namespace {

using Random = std::mt19937_64;

struct Trial {
  Grid grid;
  Enlargement enlargement{};
  /// The side of the squares in which the cells have one density.
  Coord patch = 24;
  /// So few of those have cells that most tiles sleep.
  bool scattered = false;
};

std::vector<Trial> denseTrials(const StorePlan& plan) {
  const bool dead = !plan.stepsWithDeadEdges.empty();
  const auto grid = [&](Coord width, Coord height, Coord shift = 0) {
    return dead ? Grid::plane(width, height)
                : Grid({Topology::Torus, width, height, Edges::Horizontal, shift});
  };
  // Between them they have each work-group, several groups, blocks and bands, seams that share
  // words and that do not, and for a plane a board that is all rim.
  std::vector<Trial> trials{{grid(1152, 150), {.group = 256}},
                            {grid(150, 290), {.group = 32, .tallBands = true}},
                            {grid(4700, 37), {.group = 64, .manyLaunches = true}},
                            {grid(203, 41, 3), {.group = 128}},
                            {dead ? grid(45, 9) : Grid({Topology::KleinBottle, 70, 37})}};
  if (!plan.stepsOfAwakeTiles.empty())
    trials.push_back({grid(330, 200), {.alwaysSleeps = true}, 19, true});
  return trials;
}

std::vector<Trial> residentTrials(const StorePlan& plan) {
  const auto tallest = [&](Coord width) {
    return static_cast<Coord>(residentPlaneWords(plan.planes)) / (divideRoundingUp(width, 32) | 1) -
           1;
  };
  constexpr Coord kWidest = 32 * kWidestResident;
  return {{Grid::torus(203, tallest(203))},
          {Grid::plane(kWidest, tallest(kWidest))},
          {Grid::torus(64, 31)},
          {Grid::plane(45, 10)}};
}

std::vector<Trial> trialsOf(const StorePlan& plan, const Rule& rule) {
  if (plan.stepping == Stepping::Resident) return residentTrials(plan);
  if (plan.stepping == Stepping::Patches) {
    return {{Grid::torus(203, 150), {.group = kPatchItems}},
            {Grid::plane(1100, 90)},
            {Grid::plane(150, 290), {.group = 128}},
            {Grid::torus(1056, 37)}};
  }
  if (plan.stepping == Stepping::Tiles) {
    return {{Grid()},
            {Grid::plane(rule.hasBlocks() ? 202 : 203, 130), {.manyLaunches = true}},
            {.grid = Grid(), .patch = 9, .scattered = true}};
  }
  if (plan.stepping == Stepping::Lookup)
    return {{Grid::torus(330, 150), {.tallBands = true}},
            {Grid::plane(150, 70), {.manyLaunches = true}}};
  if (!rule.isWide()) return denseTrials(plan);
  // Counts pass through all their values where patches of a neighbourhood's size meet.
  const Coord side = Coord{2} * rule.range() + 1;
  return {{Grid::torus(std::max<Coord>(203, 3 * side), std::max<Coord>(90, side)), {}, side},
          {Grid::plane(std::max<Coord>(150, side), 70), {.manyLaunches = true}, side}};
}

/// Patches from nearly empty to nearly full, so that every neighbourhood and state occurs.
Pattern cellsFor(const Trial& trial, const Rule& rule, Random& random) {
  constexpr std::array<unsigned, 7> kSixteenthsAlive{8, 2, 15, 5, 11, 1, 7};
  constexpr Coord kScatter = 5;
  const Rect area = trial.grid.finite() ? trial.grid.area() : Rect::centred(300, 260);
  PatternBuilder cells;
  for (Coord y = area.top; y < area.bottom; ++y) {
    for (Coord x = area.left; x < area.right; ++x) {
      const Point patch{(x - area.left) / trial.patch, (y - area.top) / trial.patch};
      if (trial.scattered && (patch.x % kScatter != 0 || patch.y % kScatter != 0)) continue;
      const std::uint64_t bits = random();
      if (rule.diagram() != nullptr && (patch.x + patch.y) % 2 == 0) {
        cells.set({x, y}, static_cast<State>(bits % rule.states()));
      } else if (bits % 16 < kSixteenthsAlive[(patch.x + 3 * patch.y) % kSixteenthsAlive.size()]) {
        cells.set({x, y});
      } else if (rule.states() > 2 && (bits >> 4) % 4 == 0) {
        cells.set({x, y}, static_cast<State>((bits >> 8) % rule.states()));
      }
    }
  }
  return std::move(cells).build();
}

/// Each kind of pass comes first on some board, since the cells may not last.
std::vector<Generation> countsFor(const StorePlan& plan, std::size_t trial) {
  using enum Stepping;
  if (plan.enlargement.alwaysSleeps) return {40, 1, 24};
  if (plan.stepping == Wide || plan.stepping == Sliced || plan.stepping == Lookup) return {1, 1};
  if (plan.stepping == Patches && trial == 0) return {8, 40, 1};  // which uses up a whole margin
  if (plan.stepping == Strips && trial == 1) return {1, 1, 72};   // and so does this
  if (plan.stepping == Stepping::Tiles && trial != 1) return {8, 8, 17, 1};
  return trial % 2 == 0 ? std::vector<Generation>{8, 1, 1} : std::vector<Generation>{1, 1, 8};
}

void checkPictures(Engine& engine, const Pattern& expected) {
  for (const int level : {0, 1, 2, 3, 4, 5, 6, 8}) {
    // It cuts through the cells on two sides, and reaches past them on the others.
    const Rect pixels = expected.bounds().translated({21, -5}).blocks(level);
    for (const bool byState : {false, true}) {
      if (engine.render({pixels, level, byState}) != render(expected, {pixels, level, byState}))
        throw WrongCells("it drew a wrong picture");
    }
  }
}

void tryOnce(const drivers::Device& device, const StorePlan& plan, const Rule& rule,
             const worker::Patience& patience) {
  // Beyond this the reference takes seconds. The tests hold the CPU engine to it.
  constexpr int kLongestRangeForReference = 16;
  const std::unique_ptr<Engine> oracle = rule.range() <= kLongestRangeForReference
                                             ? makeReferenceEngine({})
                                             : packed::makeEngine(cpu::makeBackend({}));
  Random random;
  // A lack of room says nothing about the plan, and is passed on to the engine that wants it.
  const auto requireRoom = [](const Refusal& refusal) {
    if (refusal) throw OverBudget(refusal.reason);
  };
  const std::vector<Trial> trials = trialsOf(plan, rule);
  for (std::size_t index = 0; index < trials.size(); ++index) {
    StorePlan enlarged = plan;
    enlarged.enlargement = trials[index].enlargement;
    const auto engine = packed::makeEngine(
        makeBackend(device, plan.shape, {}, patience, [&](auto&&...) { return enlarged; }),
        plan.stepping == Stepping::Tiles ? packed::Layout::Sparse : packed::Layout::Dense);
    const Board board{{rule, trials[index].grid}, cellsFor(trials[index], rule, random)};
    for (Engine* each : {engine.get(), oracle.get()}) requireRoom(each->load(board));
    if (engine->pattern() != board.pattern) throw WrongCells();
    if (index < 2) checkPictures(*engine, board.pattern);
    for (const Generation count : countsFor(enlarged, index)) {
      for (Engine* each : {engine.get(), oracle.get()}) requireRoom(each->advance(count, {}));
      if (engine->pattern() != oracle->pattern()) throw WrongCells();
      if (engine->totals() != oracle->totals()) throw WrongCells("it counted the cells wrongly");
    }
  }
}

}  // namespace

void prove(const drivers::Device& device, const StorePlan& plan, const Rule& rule,
           const worker::Patience& patience) {
  try {
    tryOnce(device, plan, rule, patience);
  } catch (const DriverLost& loss) {
    if (loss.timedOut()) throw;
    // The worker may have been killed for another reason, and the verdict is kept for good.
    tryOnce(device, plan, rule, patience);
  }
}

}  // namespace lifescope::opencl
