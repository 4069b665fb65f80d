// The part of Simulation that knows cells which are right, and goes on from them.

#include <fmt/format.h>

#include <algorithm>

#include "lifescope/simulation/simulation.hpp"

namespace lifescope {
namespace {

/// What a failure can cost is kept short, for at most a two-hundredth of the time.
double secondsBetweenFetches(double secondsToFetch) {
  return std::max(1.0, 200 * secondsToFetch);
}

/// For when nothing can run it.
Rescue strandedAt(const Moment& moment) {
  Board board = moment.base;
  std::vector<Edit> early;
  for (const auto& [generation, edit] : moment.edits) {
    board.pattern = edit.appliedTo(board.pattern);
    early.push_back(edit);
  }
  return {board.generation, board.generation, early, board};
}

}  // namespace

void Simulation::trust(const Board& board) {
  constexpr double kSecondsToFetchATile = 1e-6;
  checker_ = {};
  lastFetched_ = lastChecked_ = {mayBeRescued() ? board : Board{}};
  nextFetchAt_ =
      secondsBetweenFetches(kSecondsToFetchATile * static_cast<double>(board.pattern.tileCount()));
}

Board Simulation::fetch(bool thoroughly) {
  const auto began = Clock::now();
  Board now{laws_, engine_->pattern(), generation()};
  const double seconds = secondsSince(began);
  // The check comes second, so that it speaks for the fetch too.
  thoroughly ? checker_.checkThoroughly(*engine_, laws_, &now.pattern)
             : checker_.checkQuickly(*engine_, laws_, now.pattern);
  if (!mayBeRescued()) return now;
  lastFetched_ = {now};
  if (!checker_.hasUnchecked()) {
    lastChecked_ = {now};
    nextFetchAt_ = checker_.runSeconds() + secondsBetweenFetches(seconds);
  }
  return now;
}

void Simulation::checkInMidRun() {
  if (mayBeRescued() && checker_.runSeconds() >= nextFetchAt_) {
    fetch(true);
  } else {
    checker_.checkThoroughly(*engine_, laws_);
  }
}

void Simulation::confirm() {
  surviving([this] {
    if (checker_.hasUnchecked()) checker_.checkThoroughly(*engine_, laws_);
  });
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
  if (!mayBeRescued()) {
    failure_.emplace(fmt::format("{} failed: {}", engineId_.label(), failure.what()));
    return;
  }
  const std::string cause = fmt::format("{} failed at generation {} ({})", engineId_.label(),
                                        formatCount(reached), failure.what());
  const bool wrong = dynamic_cast<const opencl::WrongCells*>(&failure) != nullptr;
  const Moment from = wrong ? lastChecked_ : lastFetched_;
  if (engineId_.device && !engineId_.custom) setup_.failedDevices.push_back(engineId_.device->id());
  setup_.choice = {};
  try {
    Simulation next(from.base, setup_);
    std::vector<Edit> early = next.replay(from, catchesUp || setup_.secondsToCatchUp ? reached : 0);
    next.rescue_ = {wrong ? from.base.generation : reached, next.generation(), std::move(early)};
    next.steppingSeconds_ += steppingSeconds_;
    next.notices_.insert(next.notices_.begin(), notices_.begin(), notices_.end());
    next.notices_.push_back(fmt::format("{}. The board goes on from generation {}, on {}", cause,
                                        formatCount(next.generation()), next.engine().label()));
    *this = std::move(next);
  } catch (const std::exception& second) {
    rescue_ = strandedAt(from);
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
