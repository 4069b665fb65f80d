#pragma once

#include "core/session/session.hpp"

namespace lifescope {

/// A small picture of a whole board. It reads every cell, so a run or a stroke gets a new one only
/// now and then.
class Overview {
 public:
  /// With no side it is blank.
  const Frame& of(Session& session, Coord side, bool running) {
    constexpr double kRestPerSecondSpent = 30;
    constexpr double kShortestRestInARun = 0.2;
    due_.reset();
    if (side == 0) {
      side_ = 0;
      return frame_ = {};
    }
    if (side == side_ && session.mark() == drawn_) return frame_;
    const Seconds rest(std::max(running ? kShortestRestInARun : 0, kRestPerSecondSpent * spent_));
    const auto rested = finished_ + std::chrono::duration_cast<Clock::duration>(rest);
    if (side == side_ && Clock::now() < rested) {
      due_ = rested;
      return frame_;
    }
    const auto began = Clock::now();
    Replayer& board = session.board();
    frame_ = board.render(Viewport::fitting(board.totals().bounds, side));
    side_ = side;
    drawn_ = session.mark();
    spent_ = secondsSince(began);
    finished_ = Clock::now();
    return frame_;
  }

  /// When to ask again, if the last picture was out of date.
  std::optional<Clock::time_point> takeDue() { return std::exchange(due_, {}); }

 private:
  Frame frame_;
  Coord side_ = 0;
  SaveMark drawn_;
  double spent_ = 0;
  Clock::time_point finished_;
  std::optional<Clock::time_point> due_;
};

}  // namespace lifescope
