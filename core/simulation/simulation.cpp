#include "lifescope/simulation/simulation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <unordered_set>
#include <utility>

#include "lifescope/life/text.hpp"

namespace lifescope {
namespace {

std::size_t countDifferentTiles(const quadtree::NodePtr& node,
                                std::unordered_set<const quadtree::Node*>& seen) {
  if (!node || (node.use_count() > 1 && !seen.insert(node.get()).second)) return 0;
  if (node->isLeaf()) return 1;
  std::size_t count = 0;
  for (const quadtree::NodePtr& child : node->quadrants())
    count += countDifferentTiles(child, seen);
  return count;
}

/// Whether the pattern is large and mostly repeats itself, so that unpacking it would be a waste.
bool isRepetitive(const Pattern& pattern) {
  constexpr Population kLargeTileCount = 2000;
  constexpr Population kRepeats = 3;
  std::unordered_set<const quadtree::Node*> seen;
  return pattern.tileCount() > kLargeTileCount &&
         pattern.tileCount() > kRepeats * countDifferentTiles(pattern.root(), seen);
}

/// The engines that may run the board, the one to start on first.
std::vector<EngineKind> entrantsFor(const Board& board, const SimulationSetup& setup) {
  using enum EngineKind;
  if (setup.choice.kind) return {*setup.choice.kind};
  std::vector<EngineKind> kinds =
      setup.watched ? std::vector{OpenCl, Cpu} : std::vector{Cpu, OpenCl};
  if (board.laws.grid.unbounded() && !board.laws.rule.isWide()) {
    kinds.insert(isRepetitive(board.pattern) ? kinds.begin() : kinds.end(), HashLife);
  }
  return kinds;
}

Contest contestOf(const std::vector<EngineKind>& kinds, bool watched) {
  std::vector<Contest::Entrant> entrants;
  std::optional<std::size_t> home;
  for (const EngineKind kind : kinds) {
    if (kind == EngineKind::OpenCl) {
      if (watched) home = entrants.size();
      entrants.push_back({.startupSeconds = 1, .promise = 0.5});
    } else {
      entrants.push_back({.learns = kind == EngineKind::HashLife, .promise = 0.1});
    }
  }
  return {entrants, 0, home};
}

}  // namespace

EngineChoice EngineChoice::named(std::string_view engine, const std::string& device) {
  if (engine.empty() && !device.empty()) return {EngineKind::OpenCl, device};
  const std::optional<EngineKind> kind = engineNamed(engine);
  if (!kind && !engine.empty() && engine != "auto")
    throw Error(fmt::format("{} is no engine; use auto, {}", quotedExcerpt(engine),
                            fmt::join(kEngineNames, ", ")));
  return {kind, device};
}

DeviceSource discoverOnce() {
  return [found = std::async(std::launch::deferred, opencl::Inventory::discover).share()]()
             -> const opencl::Inventory& { return std::shared_future(found).get(); };
}

Simulation::Simulation(const Board& board, SimulationSetup setup)
    : setup_(std::move(setup)),
      laws_(board.laws),
      withoutDevices_(automatic() && setup_.watched && setup_.devicesAreLate()),
      entrants_(entrantsFor(board, setup_)),
      contest_(contestOf(entrants_, setup_.watched)) {
  contest_.setTileCount(board.pattern.tileCount());
  settleOn(0, board, "");
}

std::optional<EngineId> Simulation::identify(std::size_t entrant) const {
  if (entrants_[entrant] != EngineKind::OpenCl) return EngineId{entrants_[entrant]};
  if (withoutDevices_) return std::nullopt;
  const opencl::Inventory& inventory = setup_.devices();
  const bool anyWillDo = automatic() && setup_.choice.device.empty();
  std::vector<opencl::Device> devices =
      anyWillDo ? inventory.ranked() : std::vector{inventory.find(setup_.choice.device)};
  std::erase_if(devices, [this](const opencl::Device& device) {
    return automatic() && std::ranges::count(setup_.failedDevices, device.id()) != 0;
  });
  if (devices.empty()) return std::nullopt;
  EngineId id{EngineKind::OpenCl, devices.front(), setup_.choice.custom};
  // OpenCL on the processor has the same cores as `cpu`, and a build to pay for first.
  if (anyWillDo && !setup_.watched && !id.isGpu()) return std::nullopt;
  return id;
}

void Simulation::moveTo(std::size_t entrant, const EngineId& id, const Board& board) {
  std::unique_ptr<Engine> engine =
      id.kind == EngineKind::HashLife ? std::move(restingHashLife_) : nullptr;
  if (!engine) engine = makeEngine(id, setup_.budget);
  engine->load(board);
  if (engineId_.kind == EngineKind::HashLife) restingHashLife_ = std::move(engine_);
  engine_ = std::move(engine);
  engineId_ = id;
  entrant_ = entrant;
}

void Simulation::settleOn(std::optional<std::size_t> entrant, const Board& board,
                          std::string failure) {
  for (; entrant; entrant = contest_.disqualify(*entrant)) {
    try {
      const auto id = identify(*entrant);
      if (!id) continue;
      moveTo(*entrant, *id, board);
      contest_.handedOver(*entrant, 0);
      if (!failure.empty())
        notices_.push_back(fmt::format("Running on {}, because {}", id->label(), failure));
      return;
    } catch (const Error& error) {
      if (!automatic()) throw;
      failure = error.what();
    }
  }
  throw Unfit(failure);
}

void Simulation::evacuate(const Unfit& reason) {
  settleOn(contest_.disqualify(entrant_), board(), reason.what());
  restingHashLife_.reset();  // memory is short
}

void Simulation::reconsider(std::optional<Generation> remaining) {
  const std::size_t wanted = contest_.choice(remaining);
  if (wanted == entrant_) return;
  // Stepping goes on while the drivers are tried, and the trial comes when they have been.
  if (entrants_[wanted] == EngineKind::OpenCl && !setup_.watched && setup_.devicesAreLate()) return;
  // No processor steps a large full grid as fast as a GPU, and finding that out takes seconds.
  constexpr Coord kLargeArea = Coord{1} << 24;
  const bool hopeless = engineId_.isGpu() && !contest_.inTrial() && laws_.grid.finite() &&
                        laws_.grid.area().width() * laws_.grid.area().height() > kLargeArea;
  const auto began = Clock::now();
  try {
    const auto id = hopeless ? std::nullopt : identify(wanted);
    if (!id) {
      contest_.postpone(wanted);
      return;
    }
    const Board now = board();
    contest_.setTileCount(now.pattern.tileCount());
    if (contest_.choice(remaining) != wanted) return;  // it has grown too large to be worth moving
    moveTo(wanted, *id, now);
    contest_.handedOver(wanted, secondsSince(began));
  } catch (const Error&) {
    contest_.disqualify(wanted);  // the running engine is untouched, so nothing is lost
  }
}

void Simulation::apply(const Edit& edit) {
  const Edit inside = edit.clipped(laws_.grid.area());
  try {
    engine_->apply(inside);
  } catch (const Unfit& reason) {
    if (!automatic()) throw;
    evacuate(reason);
    apply(edit);
  }
}

void Simulation::advance(Generation count, const Stop& stop) {
  if (count > kLastGeneration - generation()) {
    throw Error("the run would pass generation 2^63 - 1, which is the limit");
  }
  const Generation target = generation() + count;
  while (generation() < target) {
    Stop slice = stop;
    if (automatic()) {
      reconsider(setup_.watched ? std::nullopt : std::optional(target - generation()));
      slice.deadline = std::min(stop.deadline.value_or(Clock::time_point::max()),
                                secondsFromNow(contest_.sliceSeconds()));
    }
    const Generation before = generation();
    const auto began = Clock::now();
    try {
      engine_->advance(target - before, slice);
    } catch (const Unfit& reason) {
      steppingSeconds_ += secondsSince(began);
      if (!automatic()) throw;
      evacuate(reason);
      continue;
    }
    const double seconds = secondsSince(began);
    steppingSeconds_ += seconds;
    contest_.stepped(generation() - before, seconds);
    if (stop.requested()) break;
  }
}

std::vector<std::string> Simulation::takeNotices() {
  return std::exchange(notices_, {});
}

}  // namespace lifescope
