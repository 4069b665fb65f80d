#include "core/simulation/simulation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <unordered_set>
#include <utility>

#include "core/engines/opencl/proven_plans.hpp"
#include "core/life/progress.hpp"
#include "core/text/text.hpp"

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
  // Once a device has failed, the board goes on at once, and any other has to be tried first.
  std::vector<EngineKind> kinds = setup.watched && setup.failedDevices.empty()
                                      ? std::vector{OpenCl, Cpu}
                                      : std::vector{Cpu, OpenCl};
  if (board.laws.grid.unbounded() && !board.laws.rule.isWide()) {
    kinds.insert(isRepetitive(board.pattern) ? kinds.begin() : kinds.end(), HashLife);
  }
  return kinds;
}

EngineSelector selectorFor(const std::vector<EngineKind>& kinds, bool watched) {
  std::vector<EngineSelector::Candidate> entrants;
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

/// A device's own errors do not say which it is.
std::string causeOf(const EngineId& id, const Error& error) {
  if (!id.device || dynamic_cast<const opencl::DeviceError*>(&error) == nullptr)
    return error.what();
  return fmt::format("{} failed: {}", id.device->description(), error.what());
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
  return [found = std::async(std::launch::deferred, drivers::Inventory::discover, std::stop_token())
                      .share()]() -> const drivers::Inventory& {
    return std::shared_future(found).get();
  };
}

worker::Patience SimulationSetup::patience() const {
  constexpr double kShareWhenWatched = 0.3;
  return {drivers::driverSeconds() * (watched ? kShareWhenWatched : 1), stop};
}

Simulation::Simulation(const Board& board, SimulationSetup setup)
    : setup_(std::move(setup)),
      laws_(board.laws),
      withoutDevices_(automatic() && setup_.watched && setup_.devicesAreLate()),
      entrants_(entrantsFor(board, setup_)),
      selector_(selectorFor(entrants_, setup_.watched)) {
  selector_.setTileCount(board.pattern.tileCount());
  settleOn(0, board, "");
}

std::optional<EngineId> Simulation::identify(std::size_t entrant) const {
  if (entrants_[entrant] != EngineKind::OpenCl) return EngineId{entrants_[entrant]};
  if (withoutDevices_) return std::nullopt;
  const drivers::Inventory& inventory = setup_.devices();
  const bool anyWillDo = automatic() && setup_.choice.device.empty();
  std::vector<drivers::Device> devices =
      anyWillDo ? inventory.usable : inventory.matching(setup_.choice.device);
  std::erase_if(devices, [this](const drivers::Device& device) {
    return std::ranges::count(refusing_, device.id()) != 0 ||
           (automatic() && std::ranges::count(setup_.failedDevices, device.id()) != 0);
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
  if (!engine) engine = makeEngine(id, setup_.budget, setup_.patience());
  engine->load(board);
  if (engineId_.kind == EngineKind::HashLife) restingHashLife_ = std::move(engine_);
  engine_ = std::move(engine);
  engineId_ = id;
  entrant_ = entrant;
  trust(board);
}

bool Simulation::passOver(const EngineId& id, const Error& error) {
  if (dynamic_cast<const Cancelled*>(&error) != nullptr) throw Cancelled();
  const bool failed = dynamic_cast<const opencl::DeviceError*>(&error) != nullptr;
  if (!id.device || (!failed && dynamic_cast<const opencl::Refused*>(&error) == nullptr))
    return false;
  refusing_.push_back(id.device->id());
  if (failed) setup_.failedDevices.push_back(id.device->id());
  return true;
}

void Simulation::settleOn(std::optional<std::size_t> entrant, const Board& board,
                          std::string failure) {
  while (entrant) {
    std::optional<EngineId> id;
    try {
      if (id = identify(*entrant); id) {
        moveTo(*entrant, *id, board);
        selector_.handedOver(*entrant, 0);
        if (!failure.empty())
          notices_.push_back(fmt::format("Running on {}, because {}", id->label(), failure));
        return;
      }
    } catch (const Error& error) {
      failure = id ? causeOf(*id, error) : error.what();
      if (id && passOver(*id, error) && identify(*entrant)) continue;
      if (!automatic() && dynamic_cast<const opencl::DeviceError*>(&error) == nullptr) throw;
    }
    entrant = selector_.disqualify(*entrant);
  }
  throw Unfit(failure);
}

void Simulation::evacuate(const Unfit& reason) {
  const Board now = fetch(Check::All);
  settleOn(selector_.disqualify(entrant_), now, reason.what());
  restingHashLife_.reset();  // memory is short
}

void Simulation::reconsider(std::optional<Generation> remaining) {
  const std::size_t wanted = selector_.choice(remaining);
  if (wanted == entrant_) return;
  // Stepping goes on while the drivers are tried, and the trial comes when they have been.
  if (entrants_[wanted] == EngineKind::OpenCl && !setup_.watched && setup_.devicesAreLate()) return;
  // No processor steps a large full grid as fast as a GPU, and finding that out takes seconds.
  constexpr Coord kLargeArea = Coord{1} << 24;
  const bool hopeless = engineId_.isGpu() && !selector_.inTrial() && laws_.grid.finite() &&
                        laws_.grid.area().width() * laws_.grid.area().height() > kLargeArea;
  const auto began = Clock::now();
  std::optional<EngineId> id;
  try {
    if (!hopeless) id = identify(wanted);
  } catch (const Error&) {
    selector_.disqualify(wanted);
    return;
  }
  if (!id) return selector_.postpone(wanted);
  const Board now = fetch(Check::All);
  selector_.setTileCount(now.pattern.tileCount());
  if (selector_.choice(remaining) != wanted) return;  // it has grown too large to be worth moving
  try {
    moveTo(wanted, *id, now);
    selector_.handedOver(wanted, secondsSince(began));
  } catch (const Error& error) {
    // The running engine is untouched, so nothing is lost.
    if (passOver(*id, error)) {
      notices_.push_back(
          fmt::format("Staying on {}, because {}", engineId_.label(), causeOf(*id, error)));
    } else {
      selector_.disqualify(wanted);
    }
  }
}

void Simulation::reload(const Board& board) {
  surviving(
      [&] {
        trust(board);
        engine_->load(board);
      },
      false);
}

void Simulation::edit(const Edit& edit) {
  try {
    engine_->apply(edit);
  } catch (const Unfit& reason) {
    if (!automatic()) throw;
    evacuate(reason);
    return this->edit(edit);
  }
  if (!keepsCopies()) return;
  for (Moment* moment : {&lastFetched_, &lastChecked_, candidate_ ? &*candidate_ : nullptr}) {
    if (moment == nullptr) continue;
    moment->generation = generation();
    moment->apply(edit);
  }
}

void Simulation::apply(const Edit& edit) {
  const Edit inside = edit.clipped(laws_.grid.area());
  const Generation wanted = generation();
  surviving([&] { this->edit(inside); });
  if (rescue_ && generation() != wanted) rescue_->early.push_back(inside);
}

void Simulation::stepOnce(Generation target, const Stop& stop) {
  if (automatic()) reconsider(setup_.watched ? std::nullopt : std::optional(target - generation()));
  Stop slice = stop;
  const auto endWithin = [&](double seconds) {
    slice.deadline =
        std::min(slice.deadline.value_or(Clock::time_point::max()), secondsFromNow(seconds));
  };
  if (automatic()) endWithin(selector_.sliceSeconds());
  if (engineId_.device) endWithin(checker_.secondsToNext());
  const Generation before = generation();
  const auto began = Clock::now();
  const auto note = [&] {
    const double seconds = secondsSince(began);
    steppingSeconds_ += seconds;
    if (engineId_.device) checker_.noteStepped(generation() - before, seconds);
    return seconds;
  };
  try {
    engine_->advance(target - before, slice);
  } catch (const Unfit& reason) {
    note();
    if (!automatic()) throw;
    return evacuate(reason);
  }
  const double seconds = note();
  selector_.stepped(generation() - before, seconds);
  if (!engineId_.device) return;
  if (checker_.secondsToNext() <= 0) checkInMidRun();
  while (generation() == target && !setup_.watched && checker_.affordsAnother()) checkNextPatch();
}

void Simulation::advance(Generation count, const Stop& stop) {
  if (count > kLastGeneration - generation()) {
    throw Error("the run would pass generation 2^63 - 1, which is the limit");
  }
  const Generation target = generation() + count;
  surviving(
      [&] {
        while (generation() < target) {
          stepOnce(target, stop);
          if (stop.requested()) break;
        }
      },
      false);
}

Totals Simulation::totals() {
  Totals totals;
  surviving([&] { totals = engine_->totals(); });
  return totals;
}

Frame Simulation::render(const Viewport& viewport) {
  Frame frame;
  surviving([&] { frame = engine_->render(viewport); });
  return frame;
}

Board Simulation::board() {
  Board board;
  surviving([&] { board = fetch(Check::Quick); });
  return board;
}

std::vector<std::string> Simulation::takeNotices() {
  return std::exchange(notices_, {});
}

}  // namespace lifescope
