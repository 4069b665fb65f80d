#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/engines/engine.hpp"
#include "core/engines/hashlife/pool.hpp"

namespace lifescope::hashlife {

inline constexpr int kLeafLevel = 5;
inline constexpr int kLeafSide = 1 << kLeafLevel;

/// Where the tree ends. A machine has few different small squares and many different large ones,
/// and its cells are slow to step, so it is better remembered down to 4 x 4. Such a *fine* leaf is
/// a Branch whose children are its rows, with a byte for each cell.
inline constexpr int kFineLeafLevel = 2;

/// Cell (x, y) is bit x of row y.
using LeafRows = std::array<std::uint32_t, kLeafSide>;
/// North-west, north-east, south-west, south-east.
using Children = std::array<Id, 4>;

/// Spelled out, because comparing arrays calls memcmp.
constexpr bool allEmpty(const Children& children) {
  return (children[0] | children[1] | children[2] | children[3]) == kEmpty;
}

/// A square of side 2^level. Ids of leaves and of branches overlap, so the level goes with them.
struct Subtree {
  Id id = kEmpty;
  int level = kLeafLevel;
};

struct Branch {
  static constexpr std::uint8_t kNoResult = 0xff;

  Children children{};
  Id result = kEmpty;  ///< Its centre, some generations on.
  std::uint8_t level = 0;
  std::uint8_t resultTag = kNoResult;  ///< Says how many generations on.
  bool isInHand = false;         ///< Whether a thread is working on its result. It is only a hint.
  std::uint64_t population = 0;  ///< 0 until it is first asked for.

  // Both are spelled out, because calls to xxHash and memcmp cost a fifth of the engine's time.
  std::uint64_t hash() const {
    const auto product = static_cast<Population>(pair(0) ^ 0x9e3779b97f4a7c15U) *
                         ((pair(2) ^ 0xc2b2ae3d27d4eb4fU) + level);
    return (static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64)) *
           0xbf58476d1ce4e5b9U;
  }
  bool operator==(const Branch& other) const {
    return pair(0) == other.pair(0) && pair(2) == other.pair(2) && level == other.level;
  }
  bool empty() const { return (pair(0) | pair(2)) == 0; }
  std::uint64_t pair(int first) const {
    return children[first] | std::uint64_t{children[first + 1]} << 32;
  }
};

/// The lowest plane of the states.
struct Leaf {
  LeafRows rows{};
  Id higher = kEmpty;  ///< The leaf that has the other planes.

  std::uint64_t hash() const;
  bool operator==(const Leaf& other) const = default;
};

/// Holds each different square once, within a budget.
///
/// Growing the tables and collecting garbage take seconds when there are gigabytes, so both are
/// done in steps that can be stopped and taken up again. Squares can be read meanwhile, not made.
class NodeStore {
 public:
  explicit NodeStore(std::uint64_t budgetBytes) : budgetBytes_(budgetBytes) {}

  int leafLevel() const { return leafLevel_; }
  bool isFine() const { return leafLevel_ == kFineLeafLevel; }
  /// Frees all squares, and makes those from now on with such leaves.
  void restart(int leafLevel) {
    keepOnly({});
    leafLevel_ = leafLevel;
  }

  /// Makes squares for one thread.
  class Maker {
   public:
    /// One of several throws Crowded where the store needs upkeep, and must go before that.
    Maker(NodeStore& store, bool isShared)
        : store_(store), leaves_{isShared}, branches_{isShared} {}
    Maker(const Maker&) = delete;
    Maker& operator=(const Maker&) = delete;
    ~Maker() { giveBack(); }

    NodeStore& store() const { return store_; }
    void giveBack() {
      store_.leaves_.takeBack(leaves_);
      store_.branches_.takeBack(branches_);
    }

    Id leaf(const LeafRows& rows, Id higher) {
      return higher == kEmpty && rows == LeafRows{}
                 ? kEmpty
                 : store_.leaves_.intern({rows, higher}, leaves_);
    }
    Id branch(const Children& children, int level) {
      if (allEmpty(children)) return kEmpty;
      return store_.branches_.intern(
          {.children = children, .level = static_cast<std::uint8_t>(level)}, branches_);
    }
    /// Quicker than one at a time.
    template <typename... Blocks>
    std::array<Id, sizeof...(Blocks)> branches(int level, const Blocks&... children) {
      return store_.branches_.intern(
          std::array{Branch{.children = children, .level = static_cast<std::uint8_t>(level)}...},
          branches_);
    }

   private:
    NodeStore& store_;
    Supply leaves_;
    Supply branches_;
  };

  /// For when no other thread is at work.
  Maker& maker() { return maker_; }
  Id leaf(const LeafRows& rows, Id higher) { return maker_.leaf(rows, higher); }
  Id branch(const Children& children, int level) { return maker_.branch(children, level); }

  const LeafRows& rowsOf(Id leaf) const { return leaves_[leaf].rows; }
  Children higherOf(Children leaves) const {
    for (Id& leaf : leaves) leaf = leaves_[leaf].higher;
    return leaves;
  }
  const Children& childrenOf(Id branch) const { return branches_[branch].children; }
  Branch& operator[](Id branch) { return branches_[branch]; }

  /// While false, a thousand more squares can be made.
  bool needsUpkeep() const {
    return phase_ != Phase::Idle || leaves_.crowded() || branches_.crowded();
  }
  /// Makes room, keeping `roots` and what they lead to, and returns false if stopped first. Throws
  /// OverBudget if the roots alone fill the budget.
  bool upkeep(std::span<const Subtree> roots, const Stop& stop);
  /// Whether it has ever had to free squares to stay within the budget.
  bool hasCollected() const { return hasCollected_; }
  /// Makes room without freeing anything that it was not about to. Throws OverBudget.
  void grow();
  /// Frees all but `roots`, and forgets all results.
  void keepOnly(std::span<const Subtree> roots);

 private:
  enum class Phase { Idle, Marking, Rebuilding };

  bool tryToGrow();
  void beginMarking(std::span<const Subtree> roots, bool keepResults);
  bool finishPhases(const Stop& stop);
  bool mark(const Stop& stop);
  void visit(Subtree square);
  std::uint64_t spareBytes() const;

  std::uint64_t budgetBytes_;
  int leafLevel_ = kLeafLevel;
  Pool<Leaf> leaves_;
  Pool<Branch> branches_;
  Maker maker_{*this, false};
  bool hasCollected_ = false;
  Phase phase_ = Phase::Idle;
  bool keepingResults_ = true;
  std::vector<Subtree> roots_;
  std::vector<Id> unvisited_;
};

}  // namespace lifescope::hashlife
