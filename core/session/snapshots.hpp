#pragma once

#include <deque>
#include <future>

#include "core/history/change_log.hpp"
#include "core/simulation/simulation.hpp"

namespace lifescope {

/// Gets a board's cells from its engine, for all who want them, and says when that is worth its
/// cost. A large board is copied aside, and read on another thread while the engine steps on.
class Snapshots {
 public:
  using Receiver = std::function<void(const Board&)>;
  /// Each with the last change of the board that it wanted.
  using Waiting = std::vector<std::pair<ChangeNumber, Receiver>>;
  /// It is given every copy, and its size if that was weighed.
  using Keeper = std::function<void(const Checkpoint&, std::optional<std::uint64_t>)>;

  explicit Snapshots(Keeper keep) : keep_(std::move(keep)) {}

  /// The board as it is now, if the host has it.
  const std::optional<Board>& present() const { return present_; }
  /// Whether a copy takes no longer than this, or too little to notice.
  bool costsAtMost(double seconds) const;
  /// The stepping that would have to be done again, to get here from the last copy.
  double secondsAtStake() const { return secondsAtStake_; }
  bool isReading() const { return !reads_.empty(); }

  void setPresent(const Board& board);
  /// For an engine that has just taken the present board.
  void guessCost(const EngineId& engine);
  void noteEdited(const Edit& edit);
  void noteStepping();
  void noteStepped(double seconds) { secondsAtStake_ += seconds; }

  // These three throw opencl::DeviceError. The receivers that still wait are then in abandon().

  /// The receiver is called from this or a later call here. With no simulation, there is a present.
  void request(Simulation* simulation, ChangeNumber change, Receiver receive);
  /// Hands out the copies that have been read.
  void collect(bool wait);
  const Board& waitFor(Simulation* simulation, ChangeNumber change);
  Waiting abandon();

 private:
  struct Copy {
    Board board;
    std::optional<std::uint64_t> bytes;
    double seconds = 0;
  };
  struct Read {
    ChangeNumber change = 0;
    std::vector<Receiver> receivers{};
    std::shared_future<Copy> copy{};
    bool isOfPresent = true;
  };

  auto unlessDeviceFails(const Read& read, const auto& work);
  void leaveUnserved(const Read& read);
  void begin(Simulation& simulation, Read read, bool aside);
  void collectOldest();

  Keeper keep_;
  std::optional<Board> present_;
  std::deque<Read> reads_;
  Waiting unserved_;
  double secondsToCopy_ = 0;
  double secondsAtStake_ = 0;
};

}  // namespace lifescope
