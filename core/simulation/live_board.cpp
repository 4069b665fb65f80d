#include "lifescope/simulation/live_board.hpp"

#include <fmt/format.h>

#include <bit>
#include <utility>

#include "lifescope/editing/clip.hpp"

namespace lifescope {
namespace {

using Kind = RunnerNotice::Kind;

/// A board of fewer tiles is fetched or loaded within a frame.
constexpr Population kLargeTileCount = 4096;
constexpr double kSecondsToFetchATile = 1e-6;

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

LiveBoard::LiveBoard(SimulationSetup setup, Notifier notify, std::function<void()> onPreparing)
    : setup_(std::move(setup)), notify_(std::move(notify)), onPreparing_(std::move(onPreparing)) {}

std::optional<EngineId> LiveBoard::engine() const {
  return simulation_ ? std::optional(simulation_->engine()) : std::nullopt;
}

const Board& LiveBoard::board() {
  if (!known_.settled()) {
    known_ = {simulation_->board()};
    secondsToReplay_ = 0;
  }
  return known_.base;
}

const Moment& LiveBoard::moment() {
  const Population tiles = known_.base.pattern.tileCount();
  if (tiles < kLargeTileCount ||
      secondsToReplay_ > static_cast<double>(tiles) * kSecondsToFetchATile)
    board();
  return known_;
}

Census LiveBoard::census() {
  if (known_.settled()) return {known_.base.pattern.population(), known_.base.pattern.bounds()};
  if (!census_) census_ = simulation_->census();
  return *census_;
}

Frame LiveBoard::render(const Viewport& viewport) {
  if (viewport.pixels.empty()) return {};
  return simulation_ ? simulation_->render(viewport)
                     : lifescope::render(known_.base.pattern, viewport);
}

std::optional<Population> LiveBoard::count(const Pattern& mask, bool mayFetch) {
  constexpr Coord kLongestSideDrawn = 1024;
  const Census all = census();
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

void LiveBoard::become(const Moment& moment) {
  const Board wanted = moment.settled() ? moment.base : replayed(moment);
  if (simulation_ && known_.settled() && wanted.laws == laws() &&
      wanted.generation == generation()) {
    const Edit edit = Edit::between(known_.base.pattern, wanted.pattern);
    // Engines choose their layout as they load, so a board that is mostly new is loaded anew.
    const bool mostlyNew =
        edit.drawn.tileCount() > std::max(kLargeTileCount, wanted.pattern.tileCount() / 2);
    if (!mostlyNew && applyToEngine(edit)) {
      known_ = {wanted};
      return;
    }
  }
  load(wanted);
}

void LiveBoard::apply(const Edit& edit) {
  if (simulation_ && !applyToEngine(edit)) {
    load({laws(), edit.appliedTo(board().pattern), generation()});
  } else {
    known_.apply(edit);
  }
}

bool LiveBoard::applyToEngine(const Edit& edit) {
  census_.reset();
  try {
    simulation_->apply(edit);
  } catch (const Unfit&) {
    return false;  // loading the result then gives the reason
  }
  passOnNotices();
  return true;
}

double LiveBoard::advance(Generation count, const Stop& stop) {
  census_.reset();
  const double before = simulation_->steppingSeconds();
  const auto note = [&] {
    known_.generation = simulation_->generation();
    secondsToReplay_ += simulation_->steppingSeconds() - before;
  };
  try {
    simulation_->advance(count, stop);
  } catch (...) {
    note();
    throw;
  }
  note();
  passOnNotices();
  return simulation_->steppingSeconds() - before;
}

Board LiveBoard::replayed(const Moment& moment) const {
  // The chosen engine need not be one that can run that board.
  SimulationSetup setup = setup_;
  if (!simulation_ || moment.base.laws != laws()) setup.choice = {};
  Simulation replay(moment.base, setup);
  for (const auto& [generation, edit] : moment.edits) {
    replay.advance(generation - replay.generation());
    replay.apply(edit);
  }
  replay.advance(moment.generation - replay.generation());
  return replay.board();
}

bool LiveBoard::startEngine(const SimulationSetup& setup) {
  onPreparing_();
  try {
    Simulation started(board(), setup);
    started.setPace(pace_);
    simulation_ = std::move(started);
  } catch (const std::exception& failure) {
    const bool stranded = !simulation_;
    notify_({stranded && setup.choice.kind ? Kind::EngineUnfit : Kind::Failure,
             fmt::format("{}: {}", stranded ? "Cannot run the board" : "The engine was not changed",
                         messageOf(failure))});
    return false;
  }
  setup_ = setup;
  passOnNotices();
  return true;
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

void LiveBoard::passOnNotices() {
  for (const std::string& notice : simulation_->takeNotices()) notify_({Kind::Information, notice});
}

}  // namespace lifescope
