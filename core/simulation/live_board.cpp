#include "core/simulation/live_board.hpp"

#include <fmt/format.h>

#include <bit>
#include <utility>

#include "core/editing/clip.hpp"
#include "core/simulation/replay.hpp"

namespace lifescope {
namespace {

using Kind = RunnerNotice::Kind;

/// A board of fewer tiles is fetched or loaded within a frame.
constexpr Population kManyTiles = 4096;
constexpr double kSecondsToFetchATile = 1e-6;

SimulationSetup alwaysRescued(SimulationSetup setup) {
  constexpr double kSecondsToCatchUp = 2;
  setup.alwaysRescued = true;
  setup.secondsToCatchUp = setup.secondsToCatchUp.value_or(kSecondsToCatchUp);
  return setup;
}

Population countUnder(const Pattern& mask, const Frame& frame) {
  Population count = 0;
  mask.forEachTile([&](Point position, const Tile& tile) {
    const Bitmap selected = tile.occupied();
    for (int y = 0; y < kTileSide; ++y) {
      for (Word row = selected[y]; row != 0; row &= row - 1) {
        count += frame.at(position * kTileSide + Point{std::countr_zero(row), y}) != 0 ? 1 : 0;
      }
    }
  });
  return count;
}

}  // namespace

LiveBoard::LiveBoard(SimulationSetup setup, Notifier notify, std::function<void()> onPreparing,
                     double secondsReplayed)
    : setup_(alwaysRescued(std::move(setup))),
      notify_(std::move(notify)),
      onPreparing_(std::move(onPreparing)),
      secondsReplayed_(secondsReplayed) {}

std::optional<EngineId> LiveBoard::engine() const {
  return simulation_ ? std::optional(simulation_->engine()) : std::nullopt;
}

bool LiveBoard::tryEngine(const std::function<void(Simulation&)>& use) {
  try {
    use(*simulation_);
  } catch (const opencl::DeviceError& failure) {
    notify_({Kind::NoEngine, failure.what()});
  } catch (...) {
    takeInRescue();
    throw;
  }
  return !takeInRescue();
}

bool LiveBoard::takeInRescue() {
  const std::optional<Rescue> rescue = simulation_->takeRescue();
  if (!rescue) return false;
  setup_.choice = {};
  simulation_->setPace(pace_);
  takeInNotices();
  known_ = {rescue->stranded ? *rescue->stranded : simulation_->board()};
  secondsToReplay_ = 0;
  if (rescue->stranded) simulation_.reset();
  if (onRescue_) onRescue_(*rescue);
  return true;
}

void LiveBoard::confirm() {
  if (simulation_) tryEngine(&Simulation::confirm);
}

void LiveBoard::distrust() {
  if (simulation_) tryEngine(&Simulation::distrust);
}

const Board& LiveBoard::board() {
  if (!known_.settled())
    tryEngine([this](Simulation& simulation) { known_ = {simulation.board()}; });
  secondsToReplay_ = 0;
  return known_.base;
}

const Board& LiveBoard::checkedBoard() {
  if (simulation_ && simulation_->engine().device)
    tryEngine([this](Simulation& simulation) { known_ = {simulation.checkedBoard()}; });
  return board();
}

double LiveBoard::secondsToFetch() const {
  // HashLife hands over a shared tile once, however often it appears.
  const Population tiles = known_.base.pattern.tileCount();
  const bool quick =
      tiles < kManyTiles || !simulation_ || simulation_->engine().kind == EngineKind::HashLife;
  return quick ? 0 : static_cast<double>(tiles) * kSecondsToFetchATile;
}

const Moment& LiveBoard::moment() {
  constexpr double kLongestReplay = 0.5;  // it cannot be cancelled
  if (secondsToReplay_ >= std::max(secondsReplayed_, std::min(secondsToFetch(), kLongestReplay)))
    board();
  return known_;
}

Totals LiveBoard::totals() {
  if (!known_.settled() && !totals_)
    tryEngine([this](Simulation& simulation) { totals_ = simulation.totals(); });
  if (known_.settled()) return {known_.base.pattern.population(), known_.base.pattern.bounds()};
  return totals_.value_or(Totals{});
}

Frame LiveBoard::render(const Viewport& viewport) {
  Frame frame;
  if (viewport.pixels.empty()) return frame;
  if (simulation_ &&
      tryEngine([&](Simulation& simulation) { frame = simulation.render(viewport); }))
    return frame;
  return lifescope::render(known_.base.pattern, viewport);
}

std::optional<Population> LiveBoard::count(const Pattern& mask, bool mayFetch) {
  constexpr Coord kLongestSideDrawn = 1024;
  const Totals all = totals();
  if (isRectangle(mask) && mask.bounds().contains(all.bounds)) return all.population;
  const Rect box = mask.bounds().intersected(all.bounds);
  if (!known_.settled() && std::max(box.width(), box.height()) <= kLongestSideDrawn) {
    return countUnder(mask.clipped(box), render({box, 0}));
  }
  if (!known_.settled() && !mayFetch) return std::nullopt;
  return board().pattern.within(mask).population();
}

void LiveBoard::load(const Board& board) {
  known_ = {board};
  secondsToReplay_ = 0;
  simulation_.reset();
  startEngine(setup_);
}

void LiveBoard::shutDown() {
  simulation_.reset();
  known_ = {};
}

void LiveBoard::become(const Moment& moment, const std::optional<Edit>& difference) {
  const Board wanted = moment.settled() ? moment.base : replayed(moment);
  if (simulation_ && known_.settled() && wanted.laws == laws() &&
      wanted.generation == generation()) {
    const Edit edit = difference ? *difference : Edit::between(known_.base.pattern, wanted.pattern);
    // Engines choose their layout as they load, so a board that is mostly new is loaded anew.
    const bool mostlyNew =
        edit.drawn.tileCount() > std::max(kManyTiles, wanted.pattern.tileCount() / 2);
    if (!mostlyNew && applyToEngine(edit)) {
      known_ = {wanted};
      return;
    }
  }
  if (!simulation_ || wanted.laws != laws() || wanted.generation == generation() || !reload(wanted))
    load(wanted);
}

bool LiveBoard::reload(const Board& board) {
  try {
    if (!tryEngine([&](Simulation& simulation) { simulation.reload(board); })) return false;
  } catch (const std::exception&) {
    return false;  // a new engine may do better, or else gives the reason
  }
  known_ = {board};
  secondsToReplay_ = 0;
  return true;
}

void LiveBoard::apply(const Edit& edit) {
  // After a rescue the engine may have the edit already, and making it again changes nothing.
  if (simulation_ && !applyToEngine(edit)) {
    const Board before = board();
    load({before.laws, edit.appliedTo(before.pattern), before.generation});
  } else {
    known_.apply(edit);
  }
}

bool LiveBoard::applyToEngine(const Edit& edit) {
  totals_.reset();
  try {
    if (!tryEngine([&](Simulation& simulation) { simulation.apply(edit); })) return false;
  } catch (const Unfit&) {
    return false;  // loading the result then gives the reason
  }
  takeInNotices();
  return true;
}

double LiveBoard::advance(Generation count, const Stop& stop) {
  totals_.reset();
  double seconds = 0;
  const bool stepped = tryEngine([&](Simulation& simulation) {
    const double before = simulation.steppingSeconds();
    const auto note = [&] {
      known_.generation = simulation.generation();
      seconds = simulation.steppingSeconds() - before;
      secondsToReplay_ += seconds;
    };
    try {
      simulation.advance(count, stop);
    } catch (...) {
      note();
      throw;
    }
    note();
  });
  if (!stepped) return 0;
  takeInNotices();
  return seconds;
}

Board LiveBoard::replayed(const Moment& moment) const {
  // The engine that is chosen now may be far slower than the one that made the moment, or unfit.
  Simulation replay(moment.base, unwatched(setup_));
  for (const auto& [generation, edit] : moment.edits) {
    replay.advance(generation - replay.generation());
    replay.apply(edit);
  }
  replay.advance(moment.generation - replay.generation());
  return replay.board();
}

bool LiveBoard::startEngine(SimulationSetup setup) {
  onPreparing_();
  try {
    const Board now = checkedBoard();  // first, since that may find a device failed
    setup.failedDevices = setup_.failedDevices;
    Simulation started(now, setup);
    started.setPace(pace_);
    simulation_ = std::move(started);
  } catch (const std::exception& failure) {
    const bool stranded = !simulation_;
    const Kind ifStranded = setup.choice.kind ? Kind::EngineUnfit : Kind::NoEngine;
    notify_({stranded ? ifStranded : Kind::Failure,
             fmt::format("{}: {}", stranded ? "Cannot run the board" : "The engine was not changed",
                         messageOf(failure))});
    return false;
  }
  setup_.choice = setup.choice;
  takeInNotices();
  return true;
}

void LiveBoard::reconsiderDevices() {
  if (simulation_ && simulation_->startedWithoutDevices()) startEngine(setup_);
}

void LiveBoard::setEngine(const EngineChoice& choice) {
  SimulationSetup setup = setup_;
  setup.choice = choice;
  startEngine(setup);
}

void LiveBoard::setBudget(const MemoryBudget& budget) {
  // The budget is kept even if the board no longer fits it: the old engine then goes on.
  setup_.budget = budget;
  startEngine(setup_);
}

void LiveBoard::setPace(std::optional<double> pace) {
  pace_ = pace;
  if (simulation_) simulation_->setPace(pace);
}

void LiveBoard::takeInNotices() {
  setup_.failedDevices = simulation_->setup().failedDevices;
  for (const std::string& notice : simulation_->takeNotices())
    notify_({Kind::EngineChanged, notice});
}

}  // namespace lifescope
