#pragma once

#include <functional>
#include <map>

#include "core/simulation/course.hpp"
#include "core/simulation/population_log.hpp"

namespace lifescope {

/// A course, with what has been learned along it: populations, and checkpoints to replay from.
class Timeline {
 public:
  explicit Timeline(std::uint64_t budgetBytes = 0) : budgetBytes_(budgetBytes) {}

  const Course& course() const { return course_; }
  const PopulationLog& populations() const { return populations_; }
  /// An upper estimate, for the checkpoints.
  std::uint64_t bytes() const { return bytes_; }
  /// The last checkpoint up to the generation, or the start.
  Board nearest(Generation generation) const;

  void setBudget(std::uint64_t bytes);
  /// What does not hold for the new course is forgotten.
  void follow(const Course& course);
  /// Drops the checkpoints and populations from there on.
  void forgetFrom(Generation generation);
  void reach(Generation generation) { course_.reach(generation); }
  void notePopulation(const PopulationLog::Sample& sample) { populations_.add(sample); }
  /// The board must be on the course. Checkpoints thin out with their distance from the newest.
  void keep(const Board& board);
  /// Keeps what `fetch` gives, whenever enough has been stepped for that to cost little.
  void noteStepping(double seconds, const std::function<Board()>& fetch);

 private:
  struct Checkpoint {
    Board board;
    std::uint64_t bytes = 0;
  };

  void thin(Generation focus);

  Course course_;
  PopulationLog populations_;
  std::map<Generation, Checkpoint> checkpoints_;
  std::uint64_t budgetBytes_;
  std::uint64_t bytes_ = 0;
  double secondsStepped_ = 0;  // since the last checkpoint
  double secondsToKeep_ = 0;
};

}  // namespace lifescope
