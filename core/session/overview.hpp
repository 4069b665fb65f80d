#pragma once

#include "core/session/session.hpp"

namespace lifescope {

/// A small picture of a whole board. It reads every cell, so a run gets a new one only now and
/// then.
class Overview {
 public:
  /// With no side it is blank.
  const Frame& of(Session& session, Coord side, bool running) {
    constexpr double kRestPerSecondSpent = 30;
    constexpr double kShortestRest = 0.2;
    if (side == 0) {
      side_ = 0;
      return frame_ = {};
    }
    if (side == side_ && (session.mark() == drawn_ || (running && Clock::now() < due_)))
      return frame_;
    const auto began = Clock::now();
    Replayer& board = session.board();
    frame_ = board.render(Viewport::fitting(board.totals().bounds, side));
    side_ = side;
    drawn_ = session.mark();
    due_ = secondsFromNow(std::max(kShortestRest, kRestPerSecondSpent * secondsSince(began)));
    return frame_;
  }

 private:
  Frame frame_;
  Coord side_ = 0;
  SaveMark drawn_;
  Clock::time_point due_;
};

}  // namespace lifescope
