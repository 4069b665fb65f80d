// The part of Simulation that knows cells which are right, and goes on from them.

#include <fmt/format.h>

#include <algorithm>

#include "core/simulation/simulation.hpp"

namespace lifescope {
namespace {

/// What a failure can cost is kept short, for at most a two-hundredth of the time.
double secondsBetweenFetches(double secondsToFetch) {
  return std::max(1.0, 200 * secondsToFetch);
}

/// For when nothing can run it.
Rescue strandedAt(const Moment& moment, bool wrong) {
  Board board = moment.base;
  std::vector<Edit> early;
  for (const auto& [generation, edit] : moment.edits) {
    board.pattern = edit.appliedTo(board.pattern);
    early.push_back(edit);
  }
  return {board.generation, board.generation, wrong, early, board};
}

}  // namespace

void Simulation::trust(const Board& board) {
  constexpr double kSecondsToFetchATile = 1e-6;
  checker_ = {};
  candidate_.reset();
  lastFetched_ = lastChecked_ = {keepsCopies() ? board : Board{}};
  nextFetchAt_ =
      secondsBetweenFetches(kSecondsToFetchATile * static_cast<double>(board.pattern.tileCount()));
}

Board Simulation::fetch(Check check) {
  const auto began = Clock::now();
  Board now{laws_, engine_->pattern(), generation()};
  const double seconds = secondsSince(began);
  // The check comes second, so that it speaks for the fetch too.
  if (check == Check::Quick) checker_.checkQuickly(*engine_, laws_, now.pattern);
  if (check == Check::NextPatch) checker_.checkNextPatch(*engine_, laws_, &now.pattern);
  if (check == Check::All) checker_.checkAll(*engine_, laws_, &now.pattern);
  if (!keepsCopies()) return now;
  lastFetched_ = {now};
  promoteIfRight();
  if (!candidate_) {
    candidate_ = lastFetched_;
    checker_.mark();
    promoteIfRight();
  }
  if (check != Check::Quick) nextFetchAt_ = checker_.runSeconds() + secondsBetweenFetches(seconds);
  return now;
}

void Simulation::promoteIfRight() {
  if (candidate_ && checker_.hasGoneRound()) lastChecked_ = *std::exchange(candidate_, {});
}

void Simulation::checkNextPatch() {
  checker_.checkNextPatch(*engine_, laws_);
  promoteIfRight();
}

void Simulation::checkInMidRun() {
  if (keepsCopies() && checker_.runSeconds() >= nextFetchAt_) {
    fetch(Check::NextPatch);
  } else {
    checkNextPatch();
  }
}

void Simulation::confirm() {
  surviving([this] {
    if (isUnconfirmed()) checkNextPatch();
  });
}

Board Simulation::checkedBoard() {
  Board board;
  surviving([&] { board = fetch(Check::All); });
  return board;
}

void Simulation::distrust() {
  if (mayBeRescued()) rescue(opencl::WrongCells("the CPU found its cells wrong"), true);
}

void Simulation::surviving(const std::function<void()>& work, bool catchesUp) {
  while (true) {
    if (failure_) throw opencl::DeviceError(*failure_);
    try {
      return work();
    } catch (const opencl::DeviceError& failure) {
      rescue(failure, catchesUp);
    }
  }
}

void Simulation::rescue(const opencl::DeviceError& failure, bool catchesUp) {
  const Generation reached = generation();
  const bool wrong = dynamic_cast<const opencl::WrongCells*>(&failure) != nullptr;
  // A device may have gone wrong before it crashed. Only someone who is waiting takes that risk.
  const Moment from = wrong || !setup_.secondsToCatchUp ? lastChecked_ : lastFetched_;
  if (!mayBeRescued()) {
    if (keepsCopies()) rescue_ = strandedAt(from, wrong);
    failure_.emplace(fmt::format("{} failed: {}", engineId_.label(), failure.what()));
    return;
  }
  const std::string cause = fmt::format("{} failed at generation {}: {}", engineId_.label(),
                                        formatCount(reached), failure.what());
  if (engineId_.device && !engineId_.custom) setup_.failedDevices.push_back(engineId_.device->id());
  setup_.choice = {};
  try {
    Simulation next(from.base, setup_);
    std::vector<Edit> early = next.replay(from, catchesUp || setup_.secondsToCatchUp ? reached : 0);
    next.rescue_ = {wrong ? from.base.generation : reached, next.generation(), wrong,
                    std::move(early)};
    next.steppingSeconds_ += steppingSeconds_;
    next.notices_.insert(next.notices_.begin(), notices_.begin(), notices_.end());
    std::string sequel = fmt::format("The board goes on from generation {}, on {}",
                                     formatCount(next.generation()), next.engine().label());
    if (!setup_.watched && next.generation() < reached) sequel += ", which makes the rest again";
    if (setup_.watched && wrong)
      sequel += fmt::format(". Anything that you saved after generation {} may be wrong",
                            formatCount(from.base.generation));
    next.notices_.push_back(cause + ". " + sequel);
    *this = std::move(next);
  } catch (const std::exception& second) {
    rescue_ = strandedAt(from, wrong);
    failure_.emplace(
        fmt::format("{}, and no other engine can go on: {}", cause, messageOf(second)));
  }
}

std::vector<Edit> Simulation::replay(const Moment& moment, Generation end) {
  // Going on from an earlier generation loses nothing, but an edit belongs at its own.
  constexpr double kLongerForEdits = 5;
  const std::optional<double> seconds = setup_.secondsToCatchUp;
  const Stop forRun = seconds ? Stop::after(*seconds) : Stop{};
  const Stop forEdits = seconds ? Stop::after(kLongerForEdits * *seconds) : Stop{};
  const auto advanceTo = [&](Generation target, const Stop& stop) {
    if (!stop.requested() && target > generation()) advance(target - generation(), stop);
  };
  std::vector<Edit> early;
  for (const auto& [when, made] : moment.edits) {
    advanceTo(when, forEdits);
    if (generation() != when) early.push_back(made);
    apply(made);
  }
  advanceTo(end, forRun);
  return early;
}

}  // namespace lifescope
