#pragma once

#include <limits>

#include "core/history/checkpoints.hpp"
#include "core/history/population_log.hpp"

namespace lifescope {

/// A log, with what has been learned along it: how far it was run, populations and checkpoints.
class Timeline {
 public:
  static constexpr ChangeNumber kEveryChange = std::numeric_limits<ChangeNumber>::max();

  const ChangeLog& log() const { return log_; }
  /// The furthest that it has been run.
  Generation last() const { return last_; }
  const PopulationLog& populations() const { return populations_; }
  std::uint64_t bytes() const { return log_.bytes() + checkpoints_.bytes(); }
  /// The last board up to the generation that can be had without stepping.
  Checkpoint nearest(Generation generation, ChangeNumber upTo = kEveryChange) const;
  /// With the changes that follow it at its own generation.
  Checkpoint withChangesDue(Checkpoint found, ChangeNumber upTo = kEveryChange) const;

  /// Forgets everything.
  void restart(const Board& board, Revision revision = {});
  /// These three are as ChangeLog's.
  void startAt(const Checkpoint& checkpoint);
  void append(Change change);
  std::vector<Change> replaceAfter(ChangeNumber number, const std::vector<Change>& tail);
  /// For a log that has been emptied. Its checkpoints stay.
  void replaceStart(const Board& board, Revision revision);

  void reach(Generation generation) { last_ = std::max(last_, generation); }
  void endAt(Generation generation);
  void setCheckpointBudget(std::uint64_t bytes) { checkpoints_.setBudget(log_, bytes); }
  void keep(const Checkpoint& checkpoint, std::optional<std::uint64_t> bytes = {});
  void notePopulation(const PopulationLog::Sample& sample) { populations_.add(sample); }
  /// Drops the checkpoints and populations from there on, which may be wrong.
  void forgetFrom(Generation generation);

 private:
  ChangeLog log_;
  Checkpoints checkpoints_;
  PopulationLog populations_;
  Generation last_ = 0;
};

}  // namespace lifescope
