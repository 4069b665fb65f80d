#pragma once

#include "core/session/replayer.hpp"

namespace lifescope {

/// The way to a generation from the nearest checkpoint, made a little at a time, on an engine of
/// its own. The timeline must keep its log meanwhile.
class Seek {
 public:
  /// With a `stride`, it leaves checkpoints that halve the way until that is left, so that further
  /// steps back of that length find one near.
  Seek(Timeline& timeline, Generation target, const SimulationSetup& setup,
       std::optional<Generation> stride = {});

  Generation target() const { return target_; }
  Generation reached() const {
    return replayer_ ? replayer_->generation() : from_.board.generation;
  }
  double fractionDone() const;
  /// At the pace so far. Empty until it has run for long enough to have one.
  std::optional<double> secondsLeft() const;
  double secondsSpent() const { return secondsSpent_; }
  /// True once it has arrived. Throws Error if no engine can go on.
  bool proceed(const Stop& stop);
  /// As far as it has come.
  Checkpoint checkpoint();

 private:
  Generation nextHalt() const;

  Timeline& timeline_;
  Generation target_;
  std::optional<Generation> stride_;
  Checkpoint from_;
  std::optional<Replayer> replayer_;  // none if a checkpoint is the target
  Generation halt_;
  double secondsSpent_ = 0;
};

}  // namespace lifescope
