#include "core/simulation/simulation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <future>
#include <unordered_set>
#include <utility>

#include "core/engines/spot_check.hpp"
#include "core/log/log.hpp"
#include "core/system/memory.hpp"
#include "core/text/text.hpp"

#include "core/engines/hashlife/hashlife_engine.hpp"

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
std::vector<EngineKind> candidatesFor(const Board& board, const SimulationSetup& setup) {
  using enum EngineKind;
  if (setup.choice.kind) return {*setup.choice.kind};
  // Once a device has failed, the board goes on at once, and any other has to be tried first.
  std::vector<EngineKind> kinds = setup.watched && setup.failedDevices.empty()
                                      ? std::vector{OpenCl, Cpu}
                                      : std::vector{Cpu, OpenCl};
  if (!hashlife::refusalOf(board.laws, board.pattern.bounds())) {
    // Most patterns of rule tables are machines, which repeat themselves.
    const bool isMachine = !setup.watched && board.laws.rule.definition().hasArbitraryStates;
    kinds.insert(isMachine || isRepetitive(board.pattern) ? kinds.begin() : kinds.end(), HashLife);
  }
  return kinds;
}

/// About how long a crowd takes to calm. Until then HashLife has nothing to learn from it.
double secondsToCalm(const Pattern& pattern) {
  constexpr Population kCellsInACrowdedTile = 400;
  constexpr double kSecondsPerTile = 200e-6;
  constexpr double kLongestSeconds = 2;  // as a crowd may be regular too
  if (pattern.population() / kCellsInACrowdedTile <= pattern.tileCount()) return 0;
  return std::min(kSecondsPerTile * static_cast<double>(pattern.tileCount()), kLongestSeconds);
}

EngineSelector selectorFor(const std::vector<EngineKind>& kinds, bool watched, double toCalm,
                           std::size_t leader) {
  std::vector<EngineSelector::Candidate> candidates;
  std::optional<std::size_t> home;
  for (const EngineKind kind : kinds) {
    if (kind == EngineKind::OpenCl) {
      if (watched) home = candidates.size();
      candidates.push_back({.startupSeconds = 1, .promise = 0.5});
    } else {
      const bool learns = kind == EngineKind::HashLife;
      candidates.push_back(
          {.learns = learns, .promise = 0.15, .firstTrialAge = learns ? toCalm : 0});
    }
  }
  return {candidates, leader, home};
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

SimulationSetup unwatched(SimulationSetup setup) {
  setup.choice = {};
  setup.watched = false;
  return setup;
}

Simulation::Simulation(const Board& board, SimulationSetup setup, HandOver onHandOver)
    : setup_(std::move(setup)),
      onHandOver_(std::move(onHandOver)),
      laws_(board.laws),
      candidates_(candidatesFor(board, setup_)),
      secondsToCalm_(secondsToCalm(board.pattern)),
      selector_(selectorFor(candidates_, setup_.watched, secondsToCalm_, 0)) {
  selector_.setTileCount(board.pattern.tileCount());
}

std::optional<EngineId> Simulation::identify(std::size_t candidate) const {
  if (candidates_[candidate] != EngineKind::OpenCl) return EngineId{candidates_[candidate]};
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

Refusal Simulation::moveTo(std::size_t candidate, const EngineId& id, const Board& board) {
  std::unique_ptr<Engine> engine =
      id.kind == EngineKind::HashLife ? std::move(restingHashLife_) : nullptr;
  // A HashLife that rests keeps its half of the budget, until the other engine needs that.
  MemoryBudget budget = setup_.budget;
  if (restingHashLife_ || (engine_ && engineId_.kind == EngineKind::HashLife))
    budget.host = budget.hostBytes() / 2;
  Refusal refusal;
  try {
    if (warmUp_ && warmUp_->has(id)) {
      std::tie(engine, refusal) = warmUp_->take(board);
    } else {
      if (!engine) engine = makeEngine(id, budget, setup_.patience());
      refusal = engine->load(board);
    }
  } catch (const opencl::DeviceError& failure) {
    setup_.failedDevices.push_back(id.device.value().id());
    refusal = {fmt::format("{} failed: {}", id.device->description(), failure.what()), true};
  } catch (const Error& error) {
    refusal = {error.what()};
  }
  log::write(fmt::format("{} {} {} at generation {}. {}", id.label(), refusal ? "refuses" : "takes",
                         laws_.text(), board.generation, refusal.reason));
  if (refusal.ofDevice) refusing_.push_back(id.device.value().id());
  if (refusal) return refusal;
  if (engineId_.kind == EngineKind::HashLife) restingHashLife_ = std::move(engine_);
  engine_ = std::move(engine);
  engineId_ = id;
  candidate_ = candidate;
  checker_ = {};
  rightUpTo_ = roundBeganAt_ = board.generation;
  return {};
}

Refusal Simulation::settleOn(std::optional<std::size_t> candidate, const Board& board,
                             Refusal last) {
  while (candidate) {
    std::optional<EngineId> id;
    try {
      id = identify(*candidate);
    } catch (const Error& absence) {
      last = {absence.what()};
    }
    if (id) {
      Refusal refusal = moveTo(*candidate, *id, board);
      if (!refusal) {
        selector_.handedOver(*candidate, 0);
        if (last)
          notices_.push_back(fmt::format("Running on {}, because {}", id->label(), last.reason));
        return {};
      }
      last = std::move(refusal);
      if (last.ofDevice) continue;  // there may be another
    }
    candidate = selector_.disqualify(*candidate);
    // With no other engine left, the device is worth waiting for.
    if (!candidate && (candidate = std::exchange(awaited_, std::nullopt)))
      restartSelector(*candidate);
  }
  stranded_ = board;
  return last;
}

Refusal Simulation::evacuate(std::optional<std::size_t> candidate, const Board& board,
                             const Refusal& last) {
  onHandOver_(board);
  engine_.reset();
  restingHashLife_.reset();
  system::returnFreedMemory();
  stranded_ = board;  // until an engine has it, which a long build may be stopped before
  Refusal refusal = settleOn(candidate, board, last);
  if (!refusal) stranded_.reset();
  return refusal;
}

Refusal Simulation::leave(const Refusal& refusal) {
  const bool hadHalf = restingHashLife_ && !refusal.ofDevice;
  const Board now = checkedBoard();
  return hadHalf ? evacuate(candidate_, now, {})
                 : evacuate(selector_.disqualify(candidate_), now, refusal);
}

Refusal Simulation::reconsider(std::optional<Generation> remaining) {
  const std::size_t wanted = selector_.choice(remaining);
  if (wanted == candidate_) return {};
  // Stepping goes on while the drivers are tried, and the trial comes when they have been.
  if (candidates_[wanted] == EngineKind::OpenCl && !setup_.watched && setup_.devicesAreLate())
    return {};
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
    return {};
  }
  if (!id) {
    selector_.postpone(wanted);
    return {};
  }
  const Board now = checkedBoard();
  selector_.setTileCount(now.pattern.tileCount());
  if (selector_.choice(remaining) != wanted) return {};  // it is now too large to be worth moving
  if (!fitsTwice(now)) {
    Refusal refusal = evacuate(wanted, now, {});
    if (!refusal) selector_.handedOver(candidate_, secondsSince(began));
    return refusal;
  }
  onHandOver_(now);
  // If it refuses, the running engine is untouched.
  if (const Refusal refusal = moveTo(wanted, *id, now); !refusal) {
    selector_.handedOver(wanted, secondsSince(began), remaining);
  } else if (refusal.ofDevice) {
    notices_.push_back(fmt::format("Staying on {}, because {}", engineId_.label(), refusal.reason));
  } else {
    selector_.disqualify(wanted);
  }
  return {};
}

bool Simulation::fitsTwice(const Board& board) const {
  constexpr std::uint64_t kCopiesInTwoEngines = 8;
  return kCopiesInTwoEngines * bytesOf(board.pattern) <= setup_.budget.hostBytes();
}

void Simulation::restartSelector(std::size_t leader) {
  selector_ = selectorFor(candidates_, setup_.watched, secondsToCalm_, leader);
  selector_.setPace(pace_);
}

bool Simulation::deviceIsReady(const std::function<Board()>& board, bool waits) {
  constexpr double kUnnoticedSeconds = 0.05;
  constexpr double kLoadSecondsPerTile = 3e-6;
  constexpr Coord kSampleSide = 256;
  if (warmUp_) return warmUp_->endsWithin(0);
  if (setup_.devicesAreLate()) return false;
  std::optional<EngineId> id;
  try {
    id = identify(awaited_.value());
  } catch (const Error&) {
    return true;  // whoever asks next is told that it is not there
  }
  if (!id) return true;
  Board now = board();
  const bool isFirstChoice = awaited_ == 0;
  if (!isFirstChoice)
    now.pattern =
        now.pattern.clipped(Rect::at(now.pattern.bounds().topLeft(), kSampleSide, kSampleSide));
  if (!fitsTwice(now)) return true;
  const double load = kLoadSecondsPerTile * static_cast<double>(now.pattern.tileCount());
  return warmUp_.emplace(*id, now, setup_.budget, setup_.patience())
      .endsWithin(waits && isFirstChoice ? kUnnoticedSeconds + load : 0);
}

Refusal Simulation::admitDevice() {
  if (!deviceIsReady([this] { return checkedBoard(); }, false)) return {};
  const bool takesOver =
      std::exchange(awaited_, std::nullopt) == 0 && engineId_.kind == EngineKind::Cpu;
  restartSelector(takesOver ? 0 : candidate_);
  Refusal refusal = reconsider(std::nullopt);
  if (takesOver && candidate_ != 0) restartSelector(candidate_);
  return refusal;
}

Refusal Simulation::load(const Board& board) {
  if (!engine_ && automatic() && setup_.watched) {
    awaited_ = std::ranges::find(candidates_, EngineKind::OpenCl) - candidates_.begin();
    if (deviceIsReady([&] { return Board(board); }, true)) awaited_.reset();
  }
  if (!engine_) return settleOn(awaited_ ? selector_.disqualify(*awaited_) : 0, board, {});
  // Once the device has stepped, any later board may have come from cells that are still in doubt.
  roundBeganAt_ = board.generation;
  rightUpTo_ = checker_.restart() ? std::min(rightUpTo_, board.generation) : board.generation;
  generationsMade_ = 0;
  stranded_ = board;  // until the engine has it
  Refusal refusal = engine_->load(board);
  if (!refusal) stranded_.reset();
  return refusal;
}

Refusal Simulation::apply(const Edit& edit) {
  Refusal refusal = engine_->apply(edit);
  while (refusal && automatic()) {
    if (Refusal last = leave(refusal)) return last;
    refusal = engine_->apply(edit);
  }
  return refusal;
}

Refusal Simulation::stepTowards(Generation target, const Stop& stop) {
  const Generation before = generation();
  if (Refusal refusal = awaited_ ? admitDevice() : Refusal{}) return refusal;
  if (automatic()) {
    const Generation left = std::max(target - before, setup_.runsInParts ? generationsMade_ : 0);
    if (Refusal refusal = reconsider(setup_.watched ? std::nullopt : std::optional(left)))
      return refusal;
  }
  Stop slice = stop;
  const auto endWithin = [&](double seconds) {
    slice.deadline =
        std::min(slice.deadline.value_or(Clock::time_point::max()), secondsFromNow(seconds));
  };
  if (automatic()) endWithin(selector_.sliceSeconds());
  if (engineId_.device) endWithin(checker_.secondsToNext());
  const auto began = Clock::now();
  Refusal refusal = engine_->advance(target - before, slice);
  const double seconds = secondsSince(began);
  steppingSeconds_ += seconds;
  generationsMade_ += generation() - before;
  if (engineId_.device) checker_.noteStepped(generation() - before, seconds);
  if (refusal) return automatic() ? leave(refusal) : refusal;
  selector_.stepped(generation() - before, seconds);
  if (!engineId_.device) return {};
  if (checker_.secondsToNext() <= 0) checkNextPatch();
  while (generation() == target && !setup_.watched && checker_.affordsAnother()) checkNextPatch();
  return {};
}

void Simulation::noteChecked() {
  if (!checker_.hasGoneRound()) return;
  rightUpTo_ = checker_.isAllChecked() ? generation() : roundBeganAt_;
  roundBeganAt_ = generation();
  checker_.mark();
}

void Simulation::checkNextPatch() {
  checker_.checkNextPatch(*engine_, laws_, setup_.watched);
  noteChecked();
}

std::function<Board()> Simulation::copy(bool aside) {
  std::function<Pattern()> read = aside ? engine_->copyAside() : engine_->Engine::copyAside();
  // The check comes second, so that it speaks for the copy too.
  return [read = std::move(read), shown = checker_.checkQuickly(*engine_, laws_), laws = laws_,
          generation = generation()] {
    Board board{laws, read(), generation};
    for (const Preview& part : shown) requireSameCells(part, board.pattern);
    return board;
  };
}

Board Simulation::checkedBoard() {
  Board now{laws_, engine_->pattern(), generation()};
  checker_.checkAll(*engine_, laws_, now.pattern);
  noteChecked();
  return now;
}

}  // namespace lifescope
