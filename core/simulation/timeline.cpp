#include "core/simulation/timeline.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/engines/engine.hpp"
#include "core/simulation/scales.hpp"

namespace lifescope {

Board Timeline::nearest(Generation generation) const {
  const auto later = checkpoints_.upper_bound(generation);
  return later == checkpoints_.begin() ? course_.start() : std::prev(later)->second.board;
}

void Timeline::setBudget(std::uint64_t bytes) {
  budgetBytes_ = bytes;
  thin(course_.last());
}

void Timeline::follow(const Course& course) {
  constexpr double kSecondsToFetchATile = 1e-6;  // until it has been measured
  constexpr double kLongestGuess = 1;  // HashLife hands over any number of equal tiles at once
  const std::optional<Generation> parting = course.partingFrom(course_);
  const Generation stale = std::min(parting.value_or(kLastGeneration + 1), course.last() + 1);
  course_ = course;
  forgetFrom(stale);
  if (stale <= course.first()) {
    secondsToKeep_ =
        std::min(kLongestGuess,
                 kSecondsToFetchATile * static_cast<double>(course.start().pattern.tileCount()));
  }
}

void Timeline::forgetFrom(Generation generation) {
  populations_.forgetFrom(generation);
  for (auto each = checkpoints_.lower_bound(generation); each != checkpoints_.end();
       each = checkpoints_.erase(each))
    bytes_ -= each->second.bytes;
}

void Timeline::keep(const Board& board) {
  reach(board.generation);
  notePopulation({board.generation, board.pattern.population()});
  if (board.generation == course_.first() || checkpoints_.contains(board.generation)) return;
  Scales scales;
  scales.add(board.pattern);
  if (scales.bytes() > budgetBytes_) return;
  checkpoints_[board.generation] = {board, scales.bytes()};
  bytes_ += scales.bytes();
  thin(board.generation);
}

void Timeline::noteStepping(double seconds, const std::function<Board()>& fetch) {
  constexpr double kLeastSecondsApart = 0.05;
  constexpr double kSteppingPerKeeping = 40;
  secondsStepped_ += seconds;
  if (secondsStepped_ < std::max(kLeastSecondsApart, kSteppingPerKeeping * secondsToKeep_)) return;
  const auto began = Clock::now();
  keep(fetch());
  // A board that had just been fetched for another reason says little about the next time.
  secondsToKeep_ = std::max(secondsSince(began), secondsToKeep_ * 3 / 4);
  secondsStepped_ = 0;
}

void Timeline::thin(Generation focus) {
  constexpr std::size_t kMostCheckpoints = 256;
  while (bytes_ > budgetBytes_ || checkpoints_.size() > kMostCheckpoints) {
    // The gaps come to grow as the root of their distance.
    auto cheapest = checkpoints_.begin();
    double leastLoss = std::numeric_limits<double>::max();
    Generation before = course_.first();
    for (auto each = checkpoints_.begin(); each != checkpoints_.end(); before = each++->first) {
      const Generation after =
          std::next(each) == checkpoints_.end() ? course_.last() : std::next(each)->first;
      const auto [low, high] = std::minmax(each->first, focus);
      const double loss =
          static_cast<double>(after - before) / std::sqrt(static_cast<double>(high - low + 1));
      if (each->first == focus || loss >= leastLoss) continue;
      leastLoss = loss;
      cheapest = each;
    }
    bytes_ -= cheapest->second.bytes;
    checkpoints_.erase(cheapest);
  }
}

}  // namespace lifescope
