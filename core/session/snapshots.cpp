#include "core/session/snapshots.hpp"

#include <utility>

namespace lifescope {
namespace {

constexpr double kSecondsToCopyATile = 1e-6;

double guessFor(const Board& board) {
  return kSecondsToCopyATile * static_cast<double>(board.pattern.tileCount());
}

}  // namespace

bool Snapshots::costsAtMost(double seconds) const {
  constexpr double kUnnoticed = 0.0005;
  return secondsToCopy_ <= seconds + kUnnoticed;
}

void Snapshots::setPresent(const Board& board) {
  noteStepping();
  present_ = board;
  secondsAtStake_ = 0;
}

void Snapshots::guessCost(const EngineId& engine) {
  // HashLife hands over a shared tile once, however often it appears.
  secondsToCopy_ = present_ && engine.kind != EngineKind::HashLife ? guessFor(*present_) : 0;
}

void Snapshots::noteEdited(const Edit& edit) {
  if (present_) present_->pattern = edit.appliedTo(present_->pattern);
  if (!reads_.empty()) reads_.back().isOfPresent = false;
}

void Snapshots::noteStepping() {
  present_.reset();
  noteEdited({});
}

void Snapshots::leaveUnserved(const Read& read) {
  for (const Receiver& receive : read.receivers) unserved_.emplace_back(read.change, receive);
}

auto Snapshots::unlessDeviceFails(const Read& read, const auto& work) {
  try {
    return work();
  } catch (const opencl::DeviceError&) {
    leaveUnserved(read);
    throw;
  }
}

void Snapshots::begin(Simulation& simulation, Read read, bool aside) {
  constexpr std::size_t kMostAtOnce = 3;  // the sampler's two, and one that someone wants
  unlessDeviceFails(read, [&] {
    while (reads_.size() >= (aside ? kMostAtOnce : 1)) collectOldest();
    const auto began = Clock::now();
    read.copy = std::async(aside ? std::launch::async : std::launch::deferred,
                           [copy = simulation.copy(aside), began, aside]() mutable {
                             Copy made{std::exchange(copy, {})(), {}};
                             if (aside) made.bytes = bytesOf(made.board.pattern);
                             made.seconds = secondsSince(began);
                             return made;
                           });
  });
  reads_.push_back(std::move(read));
  secondsAtStake_ = 0;
  collect(!aside);
}

void Snapshots::request(Simulation* simulation, ChangeNumber change, Receiver receive) {
  constexpr double kLongestPause = 0.008;
  if (present_) {
    receive(*present_);
  } else if (!reads_.empty() && reads_.back().isOfPresent) {
    reads_.back().receivers.push_back(std::move(receive));
  } else {
    begin(*simulation, {change, {std::move(receive)}}, !costsAtMost(kLongestPause));
  }
}

const Board& Snapshots::waitFor(Simulation* simulation, ChangeNumber change) {
  if (!present_) collect(true);
  if (!present_) begin(*simulation, {change}, false);
  return present_.value();
}

void Snapshots::collect(bool wait) {
  while (!reads_.empty() &&
         (wait || reads_.front().copy.wait_for(Seconds(0)) == std::future_status::ready))
    collectOldest();
}

void Snapshots::collectOldest() {
  constexpr double kMostOverGuess = 4;
  const Read read = std::move(reads_.front());
  reads_.pop_front();
  const auto [board, bytes, seconds] = unlessDeviceFails(read, [&] { return read.copy.get(); });
  // A small board's copy is slow only once, while a driver finishes building a kernel.
  secondsToCopy_ = std::min(seconds, kMostOverGuess * guessFor(board));
  if (read.isOfPresent) present_ = board;
  keep_({board, read.change}, bytes);
  for (const Receiver& receive : read.receivers) receive(board);
}

Snapshots::Waiting Snapshots::abandon() {
  for (const Read& read : std::exchange(reads_, {})) leaveUnserved(read);
  return std::exchange(unserved_, {});
}

}  // namespace lifescope
