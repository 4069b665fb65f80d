#pragma once

#include <unordered_set>
#include <vector>

#include "core/engines/memory_budget.hpp"
#include "core/life/pattern.hpp"

namespace lifescope {

/// Adds up nodes that are not shared with an older pattern at the same place, nor met before.
class Scales {
 public:
  void add(const Pattern& pattern, const Pattern& older = {}) {
    if (pattern.empty()) return;
    const int level = std::max(pattern.root()->level, older.empty() ? 0 : older.root()->level);
    add(kept_.emplace_back(quadtree::expanded(pattern.root(), level)),
        quadtree::expanded(older.root(), level));
  }
  std::uint64_t bytes() const { return bytes_; }

 private:
  void add(const quadtree::NodePtr& node, const quadtree::NodePtr& older) {
    constexpr std::uint64_t kBranchBytes = 176;
    if (!node || node == older) return;
    if (node.use_count() > 1 && !seen_.insert(node.get()).second) return;
    if (node->isLeaf()) {
      bytes_ += kPatternBytesPerTile + (node->tile().planeCount() - 1) * sizeof(Bitmap);
      return;
    }
    bytes_ += kBranchBytes;
    for (int index = 0; index < 4; ++index)
      add(node->quadrants()[index], quadtree::quadrantsOf(older)[index]);
  }

  std::vector<quadtree::NodePtr> kept_;  // so that no address in `seen_` is used again
  std::unordered_set<const quadtree::Node*> seen_;
  std::uint64_t bytes_ = 0;
};

}  // namespace lifescope
