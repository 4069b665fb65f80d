#include "core/life/pattern_size.hpp"

#include <unordered_set>

namespace lifescope {
namespace {

std::uint64_t bytesBeyond(const quadtree::NodePtr& node, const quadtree::NodePtr& older,
                          std::unordered_set<const quadtree::Node*>& seen) {
  constexpr std::uint64_t kBranchBytes = 176;
  if (!node || node == older) return 0;
  if (node.use_count() > 1 && !seen.insert(node.get()).second) return 0;
  if (node->isLeaf())
    return kPatternBytesPerTile + (node->tile().planeCount() - 1) * sizeof(Bitmap);
  std::uint64_t bytes = kBranchBytes;
  for (int index = 0; index < 4; ++index)
    bytes += bytesBeyond(node->quadrants()[index], quadtree::quadrantsOf(older)[index], seen);
  return bytes;
}

}  // namespace

std::uint64_t bytesOf(const Pattern& pattern, const Pattern& older) {
  if (pattern.empty()) return 0;
  const int level = std::max(pattern.root()->level, older.empty() ? 0 : older.root()->level);
  std::unordered_set<const quadtree::Node*> seen;
  return bytesBeyond(quadtree::expanded(pattern.root(), level),
                     quadtree::expanded(older.root(), level), seen);
}

}  // namespace lifescope
