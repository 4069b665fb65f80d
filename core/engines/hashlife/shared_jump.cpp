// There are no tasks. Every thread goes down from the root, and takes first the squares that nobody
// has in hand. Then it joins those who have the others. The first thread never waits, and works out
// a small square again rather than wait for it. The others sleep when they find little to do.

#include "core/engines/hashlife/shared_jump.hpp"

#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <bit>
#include <condition_variable>

namespace lifescope::hashlife {
namespace {

/// What the threads of a jump have in common.
class Team {
 public:
  bool isOver() const { return isOver_.load(std::memory_order_relaxed); }
  void end() {
    const std::scoped_lock lock(mutex_);
    isOver_ = true;
    ended_.notify_all();
  }
  void sleep(std::chrono::microseconds time) {
    std::unique_lock lock(mutex_);
    ended_.wait_for(lock, time, [this] { return isOver(); });
  }

 private:
  alignas(64) std::atomic<bool> isOver_ = false;
  alignas(64) std::mutex mutex_;
  std::condition_variable ended_;
};

/// One thread's part in a jump.
class Member {
 public:
  Member(NodeStore& store, LeafStepper& leaves, Jump jump, Team& team, int number, const Stop& stop)
      : store_(store),
        maker_(store, true),
        steps_(maker_, leaves, jump),
        jump_(jump),
        team_(team),
        number_(number),
        stop_(stop),
        largestSmallLevel_(store.leafLevel() + (store.isFine() ? 3 : 2)) {}

  /// Until the root is done, or the jump is given up.
  void work(Subtree root) {
    const auto resultsWorthADescent = static_cast<std::uint64_t>(std::min(300 * number_, 2000));
    constexpr std::chrono::microseconds kShortestSleep(50);
    constexpr std::chrono::microseconds kLongestSleep(4000);
    try {
      for (auto sleep = kShortestSleep; !team_.isOver();) {
        const std::uint64_t before = results_;
        credit_ = kMostCredit;
        if (attempt(root.id, root.level)) break;
        if (number_ == 0) continue;
        sleep = results_ - before < resultsWorthADescent ? std::min(2 * sleep, kLongestSleep)
                                                         : std::max(sleep / 2, kShortestSleep);
        if (sleep > kShortestSleep) team_.sleep(sleep);
      }
    } catch (const Crowded&) {
      return team_.end();
    } catch (const GivenUp&) {
      return team_.end();
    }
    team_.end();
  }

 private:
  struct GivenUp {};

  // A new result earns a thread 1. A search in vain costs it some, and so does a result that
  // another had found meanwhile. One that has run out gives up and sleeps. The first few pay less,
  // so that as many stay awake as there is work for.
  static constexpr int kMostCredit = 100;
  int costOfWaste() const { return std::min(number_ / 2, 4); }

  class InHand {
   public:
    explicit InHand(Branch& branch)
        : flag_(branch.isInHand), wasFree_(!flag_.load(std::memory_order_relaxed)) {
      if (wasFree_) flag_.store(true, std::memory_order_relaxed);
    }
    InHand(const InHand&) = delete;
    InHand& operator=(const InHand&) = delete;
    ~InHand() {
      if (wasFree_) flag_.store(false, std::memory_order_relaxed);
    }

   private:
    std::atomic_ref<bool> flag_;
    bool wasFree_;
  };

  bool isInHand(Id square) {
    return std::atomic_ref(store_[square].isInHand).load(std::memory_order_relaxed);
  }
  bool isKnown(Id square, int level) {
    return square == kEmpty ||
           std::atomic_ref(store_[square].resultTag).load(std::memory_order_acquire) ==
               jump_.tagAt(level);
  }
  Id knownResultOf(Id square) {
    return std::atomic_ref(store_[square].result).load(std::memory_order_relaxed);
  }
  /// Any other thread that does so too writes the same.
  void remember(Id square, int level, Id result) {
    credit_ = isKnown(square, level) ? credit_ - costOfWaste() : std::min(credit_ + 1, kMostCredit);
    std::atomic_ref(store_[square].result).store(result, std::memory_order_relaxed);
    std::atomic_ref(store_[square].resultTag).store(jump_.tagAt(level), std::memory_order_release);
    if (++results_ % 64 == 0 && (team_.isOver() || (results_ % 256 == 0 && stop_.requested())))
      throw GivenUp();
  }

  /// `findAll` replaces squares of a level with their results, and returns whether it could.
  bool compute(Id square, int level, const auto& findAll) {
    const Children& children = store_.childrenOf(square);
    if (level == store_.leafLevel() + 1)
      return remember(square, level, steps_.stepLeaves(children)), true;
    SquareSteps::Nine parts = steps_.halvesOf(children, level);
    if (!findAll(parts)) return false;
    const bool goesOn = jump_.takesTwoHalvesAt(level);
    Children quarters =
        goesOn ? steps_.secondHalvesOf(parts, level) : steps_.centresOf(parts, level);
    if (goesOn && !findAll(quarters)) return false;
    remember(square, level, maker_.branch(quarters, level - 1));
    return true;
  }

  /// For a square that is too small to share.
  void finish(Id square, int level) {
    compute(square, level, [&](auto& squares) {
      for (Id& each : squares) {
        if (!isKnown(each, level - 1)) finish(each, level - 1);
        each = knownResultOf(each);
      }
      return true;
    });
  }

  /// False if all that is left of it is in others' hands.
  bool attempt(Id square, int level) {
    if (isKnown(square, level)) return true;
    const bool isSmall = level <= largestSmallLevel_;
    if (number_ != 0 && (credit_ < 0 || (isSmall && isInHand(square)))) return false;
    const InHand inHand(store_[square]);
    if (isSmall) return finish(square, level), true;
    if (compute(square, level, [&](auto& squares) { return attemptAll(squares, level - 1); }))
      return true;
    credit_ -= costOfWaste();
    return false;
  }

  bool attemptAll(std::span<Id> squares, int level) {
    unsigned left = 0;
    for (std::size_t index = 0; index < squares.size(); ++index)
      left |= (isKnown(squares[index], level) ? 0U : 1U) << index;
    // Neighbours need many of the same squares, so threads start apart.
    const std::size_t first = static_cast<std::size_t>(number_) * 7 % squares.size();
    for (bool joins = false; left != 0; joins = true) {
      const std::uint64_t before = results_;
      for (std::size_t count = 0, index = first; count < squares.size();
           ++count, index = index + 1 == squares.size() ? 0 : index + 1) {
        if ((left >> index & 1) != 0 && (joins || !isInHand(squares[index])) &&
            attempt(squares[index], level))
          left ^= 1U << index;
      }
      if (left != 0 && joins && results_ == before) return false;
    }
    for (Id& each : squares) each = knownResultOf(each);
    return true;
  }

  NodeStore& store_;
  NodeStore::Maker maker_;
  SquareSteps steps_;
  Jump jump_;
  Team& team_;
  int number_;
  const Stop& stop_;
  int largestSmallLevel_;
  std::uint64_t results_ = 0;
  int credit_ = 0;
};

}  // namespace

int threadsForAJump() {
  return tbb::this_task_arena::max_concurrency();
}

std::optional<Id> shareJump(NodeStore& store, std::deque<LeafStepper>& leafSteppers, Subtree square,
                            Jump jump, const Stop& stop) {
  const int threads = threadsForAJump();
  while (std::ssize(leafSteppers) < threads) leafSteppers.push_back(leafSteppers.front());
  Team team;
  const auto join = [&](int number) {
    if (!team.isOver())
      Member(store, leafSteppers[static_cast<std::size_t>(number)], jump, team, number, stop)
          .work(square);
  };
  tbb::task_group helpers;
  for (int number = 1; number < threads; ++number) helpers.run([&, number] { join(number); });
  helpers.run_and_wait([&] { join(0); });
  const Branch& root = store[square.id];
  return square.id == kEmpty || root.resultTag == jump.tagAt(square.level)
             ? std::optional(root.result)
             : std::nullopt;
}

}  // namespace lifescope::hashlife
