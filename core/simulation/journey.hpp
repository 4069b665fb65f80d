#pragma once

#include "core/simulation/replay.hpp"
#include "core/simulation/timeline.hpp"

namespace lifescope {

/// The way to a generation from the nearest checkpoint, made a little at a time. The timeline must
/// keep to its course meanwhile.
class Journey {
 public:
  /// With a `stride`, it leaves checkpoints that halve the way until that is left, so that further
  /// steps back of that length find one near.
  Journey(Timeline& timeline, Generation target, const SimulationSetup& setup,
          std::optional<Generation> stride = {});

  Generation target() const { return target_; }
  Generation reached() const { return reached_; }
  double fractionDone() const;
  /// At the pace so far. Empty until it has run for long enough to have one.
  std::optional<double> secondsLeft() const;
  /// True once it has arrived.
  bool proceed(const Stop& stop);
  /// As far as it has come.
  Board board() { return replay_ ? replay_->simulation().board() : from_; }

 private:
  Generation nextHalt() const;

  Timeline& timeline_;
  Generation target_;
  std::optional<Generation> stride_;
  Board from_;
  Generation reached_;
  Generation halt_;
  double secondsSpent_ = 0;
  std::optional<Replay> replay_;  // none if a checkpoint is the target
};

}  // namespace lifescope
