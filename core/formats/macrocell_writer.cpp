#include <fmt/format.h>
#include <fmt/ranges.h>

#include <unordered_map>

#include "core/formats/files.hpp"
#include "core/formats/macrocell.hpp"
#include "core/formats/writing.hpp"
#include "core/life/pattern_builder.hpp"

namespace lifescope::formats {
namespace {

using namespace macrocell;

struct ChildrenHash {
  std::size_t operator()(const Children& children) const noexcept {
    return PointHash()({static_cast<Coord>(Word{children[0]} << 32 | children[1]),
                        static_cast<Coord>(Word{children[2]} << 32 | children[3])});
  }
};

std::string spellLeaf(Word cells) {
  std::string text;
  for (; cells != 0; cells >>= kLeafSide) {
    for (Word row = cells & 0xff; row != 0; row >>= 1) text += (row & 1) != 0 ? '*' : '.';
    text += '$';
  }
  return text;
}

/// Golly runs every rule file as if it had many states, and then reads only their kind of leaf.
bool hasManyStatesInGolly(const Rule& rule) {
  return rule.states() > 2 || rule.as<families::RuleFile>() != nullptr;
}

/// Writes each different square once, children first.
class NodeWriter {
 public:
  NodeWriter(TextOutput& output, Population tileCount, bool manyStates)
      : output_(output), tileCount_(static_cast<double>(tileCount)), manyStates_(manyStates) {}

  NodeNumber write(const quadtree::NodePtr& node) {
    if (!node) return 0;
    const auto known = written_.find(node.get());
    if (known != written_.end() || node->isLeaf()) {
      tilesDone_ += static_cast<double>(node->tileCount);
      output_.setFractionDone(tilesDone_ / tileCount_);
    }
    if (known != written_.end()) return known->second;
    if (node->isLeaf()) {
      limitTables();
      return written_[node.get()] = write(node->tile(), {}, kTileLevel);
    }
    Children children{};
    for (int index = 0; index < 4; ++index) children[index] = write(node->quadrants()[index]);
    return written_[node.get()] = writeBranch(node->level, children);
  }

 private:
  /// An irregular pattern's squares would take six times its memory. One that is forgotten is only
  /// written again.
  void limitTables() {
    constexpr double kAlwaysKept = 1 << 16;
    const std::size_t known = leaves_.size() + branches_.size() + squaresOfStates_.size();
    if (static_cast<double>(known) < std::max(kAlwaysKept, 6 * tileCount_)) return;
    leaves_.clear();
    branches_.clear();
    squaresOfStates_.clear();
  }

  NodeNumber write(const Tile& tile, Point corner, int level) {
    if (level == 0) return tile.state(static_cast<int>(corner.x), static_cast<int>(corner.y));
    if (level == kLeafLevel && !manyStates_) {
      const Bitmap& rows = tile.plane(0);
      Word cells = 0;
      for (int y = 0; y < kLeafSide; ++y) {
        cells |= ((rows[corner.y + y] >> corner.x) & 0xff) << (y * kLeafSide);
      }
      if (cells == 0) return 0;
      NodeNumber& number = leaves_[cells];
      return number != 0 ? number : number = addLine(spellLeaf(cells));
    }
    Children children{};
    for (int index = 0; index < 4; ++index) {
      children[index] = write(tile, corner + quadtree::quadrantOffset(index, level), level - 1);
    }
    return writeBranch(level, children);
  }

  NodeNumber writeBranch(int level, const Children& children) {
    if (children == Children{}) return 0;
    NodeNumber& number = (level == 1 ? squaresOfStates_ : branches_)[children];
    if (number != 0) return number;
    if (level == kTileLevel && ++differentTiles_ > PatternBuilder::kMostTiles) refuseSize();
    return number = addLine(fmt::format("{} {}", level, fmt::join(children, " ")));
  }

  NodeNumber addLine(std::string_view line) {
    if (lineCount_ == macrocell::kMostNodes) refuseSize();
    output_.addLine(line);
    return ++lineCount_;
  }

  [[noreturn]] static void refuseSize() {
    throw TooLargeForFormat(
        "the pattern is too large and too irregular for a macrocell file; save it as RLE (.rle)");
  }

  TextOutput& output_;
  double tileCount_;
  bool manyStates_;  // then nodes go down to level 1, whose children are states
  double tilesDone_ = 0;
  std::size_t differentTiles_ = 0;
  NodeNumber lineCount_ = 0;
  std::unordered_map<const quadtree::Node*, NodeNumber> written_;
  std::unordered_map<Word, NodeNumber> leaves_;
  std::unordered_map<Children, NodeNumber, ChildrenHash> branches_;
  std::unordered_map<Children, NodeNumber, ChildrenHash> squaresOfStates_;
};

}  // namespace

void writeMacrocell(TextOutput& output, const Board& board, const Notes& notes) {
  output.addLine("[M2] (Lifescope)");
  output.addLine("#R " + board.laws.portableText());
  if (board.generation != 0) output.addLine(fmt::format("#G {}", board.generation));
  output.addHashNotes(notes);
  const Pattern centred = board.pattern.translated(Point{} - macrocell::kRootCentre);
  NodeWriter(output, centred.tileCount(), hasManyStatesInGolly(board.laws.rule))
      .write(centred.root());
}

}  // namespace lifescope::formats
