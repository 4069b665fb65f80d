// The part of Session that moves the board in time.

#include <utility>

#include "core/session/session.hpp"

namespace lifescope {

Refusal Session::advance(Generation count, const Stop& stop) {
  prepareToEdit();
  if (count == 0) return {};
  if (!std::exchange(inRun_, true) && policy_.keepsPast) {
    record({"Run"});
    stayWithinBudget();
  }
  const Generation from = board_.generation();
  const Grid grid = board_.laws().grid;
  selection_.lifted.reset();
  Refusal refusal = board_.advance(count, stop);
  owed_ -= std::min(owed_, std::max(board_.generation(), from) - from);  // a rescue may go back
  if (board_.laws().grid != grid) select(selection_.mask);
  return refusal;
}

void Session::stop() {
  seek_.reset();
  motion_ = Motion::Still;
  owed_ = 0;
  inRun_ = false;
}

void Session::setMotion(Motion motion) {
  if (seek_ && seek_->reached() > board_.generation()) arrive();
  const bool goesOn = inRun_ && motion == motion_ && motion == Motion::Forwards;
  stop();
  inRun_ = goesOn;
  if (motion != Motion::Forwards || board_.ensureEngine()) motion_ = motion;
}

void Session::toggleMotion(Motion motion) {
  const bool stops = motion_ == motion || (motion == Motion::Forwards && motion_ != Motion::Still);
  setMotion(stops ? Motion::Still : motion);
}

void Session::owe(Generation count) {
  prepareToEdit();
  if (!board_.ensureEngine()) return;
  if (motion_ == Motion::Still && owed_ == 0) inRun_ = false;
  owed_ += count;
}

void Session::goTo(Generation generation) {
  stop();
  beginSeek(std::min(generation, kLastGeneration), std::nullopt);
}

void Session::stepBack(Generation count) {
  const Generation now = board_.generation();
  const Generation from = seek_ && motion_ == Motion::Still ? std::min(seek_->target(), now) : now;
  stop();
  if (now == timeline_.log().first())
    notify(SessionNotice::Kind::Remark, "This is the board's first generation");
  beginSeek(from - std::min(from, count), count);
}

void Session::rewind(Generation count) {
  const Generation left = board_.generation() - timeline_.log().first();
  left == 0 ? stop() : beginSeek(board_.generation() - std::min(left, count), count);
}

void Session::beginSeek(Generation target, std::optional<Generation> stride) {
  constexpr double kSecondsAtOnce = 0.05;  // so that the next command mostly finds it done
  requirePast();
  if (target == board_.generation()) return;
  // The present is a place to set out from, or to come back to.
  board_.collect(true);
  board_.keepPresent();
  seek_.emplace(timeline_, target, board_.setup(), stride);
  continueSeek(Stop::after(kSecondsAtOnce));
}

void Session::continueSeek(const Stop& stop) {
  if (!seek_ || !seek_->proceed(stop)) return;
  arrive();
  if (board_.generation() == timeline_.log().first()) this->stop();
}

void Session::arrive() {
  const Checkpoint end = seek_.value().checkpoint();
  seek_.reset();
  if (end.board.generation == board_.generation()) return;
  if (!inTravel_) record({"Move in Time"});
  inTravel_ = true;
  inRun_ = false;
  board_.moveTo(end);
  select(selection_.mask);
  stayWithinBudget();
}

}  // namespace lifescope
