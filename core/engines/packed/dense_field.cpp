#include <algorithm>

#include "core/engines/packed/field.hpp"

namespace lifescope::packed {
namespace {

std::vector<Point> positionsIn(const DenseLayout& layout, const Rect& cells) {
  const Rect tiles = cells.intersected(layout.area()).blocks(kTileLevel);
  std::vector<Point> result;
  for (Coord y = tiles.top; y < tiles.bottom; ++y) {
    for (Coord x = tiles.left; x < tiles.right; ++x) result.push_back({x, y});
  }
  return result;
}

class DenseField final : public Field {
 public:
  DenseField(Backend& backend, const DenseLayout& layout, const Rule& rule)
      : Field(rule.planes()),
        layout_(layout),
        rule_(rule),
        store_(backend.makeDense(layout_, rule_)) {}

  Store& store() override { return *store_; }

  std::vector<Point> positions(const Rect& cells) const override {
    return positionsIn(layout_, cells);
  }

  std::function<TileList()> listing(const Rect& cells) const override {
    return [layout = layout_, cells] {
      TileList list{positionsIn(layout, cells), {}};
      for (const Point position : list.positions) list.slots.push_back(layout.slotOf(position));
      return list;
    };
  }

  Population tileCount() const override { return layout_.tileCount(); }
  Slot slotOf(Point position) const override { return layout_.slotOf(position); }
  bool prepare(std::span<const Point> toWrite) override {
    if (!toWrite.empty()) secondsPerDeepPass_ = kUntimed;  // as tiles may have been asleep
    return true;
  }

  Generation step(Generation from, Generation most, double seconds) override {
    const Pass pass = passFor(from, most);
    double& each = pass.generations == 1 ? secondsPerSinglePass_ : secondsPerDeepPass_;
    const Generation count =
        std::min(static_cast<Generation>(std::clamp(seconds / each, 1.0, 0x1p60)),
                 repeatsOf(pass, rule_, most));
    const auto start = Clock::now();
    store_->step(pass, count);
    wasAsleep_ = store_->isAsleep();
    // A short step is mostly the wait for an answer, and says only that a pass takes no longer.
    constexpr double kTellingSeconds = 0.002;
    const double taken = std::max(secondsSince(start), 1e-7);
    if (taken > kTellingSeconds || taken < each * static_cast<double>(count))
      each = taken / static_cast<double>(count);
    return count * pass.generations;
  }

  Preview preview(Generation from, Generation most, Coord side, std::uint64_t turn) override {
    const Pass pass = passFor(from, most);
    Preview part = patchOf(side, turn, pass.generations);
    const bool whole = part.area == layout_.area() && part.hole.empty();
    part.before = cellsOf(part);
    const Rect& patch = part.area;
    // That would wake a store whose tiles sleep, and it is their kernel that has to be checked.
    if (!std::exchange(wasAsleep_, false))
      spoilSpareCopy(patch.topLeft() +
                     (part.hole.empty() ? Point{patch.width() / 2, patch.height() / 2} : Point{}));
    store_->step(pass, 1);
    part.after = readAndTakeBack(part);
    if (whole) part.area = kUniverse;
    return part;
  }

 private:
  static constexpr double kUntimed = 1;  // seconds, which is too long for a second pass

  Pass passFor(Generation from, Generation most) const {
    return longestPass(rule_, from, most, layout_.allowsDeepPasses() ? store_->depth() : 1);
  }

  /// A device that has begun to drop its launches only swaps the copies, and the spare one may then
  /// hold just what the next pass should make.
  void spoilSpareCopy(Point cell) {
    const std::array position{tileOf(cell)};
    std::array rubbish{Tile()};
    rubbish.front().editPlane(0).fill(~Word{0});
    rubbish.front().clip(position.front(), layout_.area());
    store_->takeBack();
    write(position, rubbish);
    store_->takeBack();
  }

  /// Squares that overlap by as far as the pass reaches, and lastly the rim, where edges are
  /// joined.
  Preview patchOf(Coord side, std::uint64_t turn, int generations) const {
    const Rect area = layout_.area();
    Preview part{area, {}, {}, static_cast<Generation>(generations)};
    const Coord cells = side * kTileSide;
    if (area.width() <= cells * cells / area.height()) return part;
    const Coord across = divideRoundingUp(area.width(), cells);
    const Coord squares = across * divideRoundingUp(area.height(), cells);
    part.patches = static_cast<std::uint64_t>(squares) + 1;
    const auto index = static_cast<Coord>(turn % part.patches);
    const Coord reach = Coord{generations} * rule_.rule().range();
    const Rect square =
        Rect::at(area.topLeft() + Point{index % across, index / across} * cells, cells, cells);
    if (index < squares) {
      part.area = square.grown(reach).intersected(area);
    } else if (const Rect hole = area.grown(-2 * reach); !hole.empty()) {
      part.hole = hole;
    }
    return part;
  }

  DenseLayout layout_;
  CompiledRule rule_;
  std::unique_ptr<DenseStore> store_;
  bool wasAsleep_ = false;  // after a step that has had no preview
  double secondsPerSinglePass_ = kUntimed;
  double secondsPerDeepPass_ = kUntimed;
};

}  // namespace

std::unique_ptr<Field> makeDenseField(Backend& backend, const Laws& laws, const Rect& area) {
  const DenseLayout layout(laws, area);
  const TileLimit limit = backend.limit(laws.rule);
  if (layout.tileCount() > limit.tiles) throw OverBudget(limit.excess);
  return std::make_unique<DenseField>(backend, layout, laws.rule);
}

}  // namespace lifescope::packed
