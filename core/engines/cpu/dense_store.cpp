#include <tbb/blocked_range.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "core/engines/cpu/cpu_backend.hpp"
#include "core/engines/cpu/dense_stepper.hpp"

namespace lifescope::cpu {
namespace {

using packed::Pass;
using packed::Slot;

void copyOut(const Word* rows, std::size_t pitch, Bitmap& bitmap) {
  for (int y = 0; y < kTileSide; ++y) bitmap[y] = rows[y * pitch];
}

void readRows(const packed::DenseLayout& layout, const std::vector<Word>& words,
              std::span<const Slot> slots, std::span<Bitmap> tiles) {
  auto bitmap = tiles.begin();
  for (const Slot slot : slots) {
    for (std::size_t plane = 0; plane < layout.planes(); ++plane)
      copyOut(&words[layout.addressOf(slot, plane)], layout.pitch(), *bitmap++);
  }
}

class DenseStore final : public HostStore<packed::DenseStore> {
 public:
  DenseStore(const packed::DenseLayout& layout, const CompiledRule& rule)
      : layout_(layout),
        pitch_(static_cast<Coord>(layout.pitch())),
        seams_(layout.storedSeams()),
        stepper_(rule.rule().isWide() ? makeWideStepper(layout, rule)
                                      : makeBlockStepper(layout, rule)),
        depth_(rule.rule().isWide() ? 1 : packed::kDeep),
        current_(layout.words()),
        next_(layout.words()) {}

  void write(std::span<const Slot> slots, std::span<const Bitmap> tiles) override {
    auto bitmap = tiles.begin();
    for (const Slot slot : slots) {
      for (std::size_t plane = 0; plane < layout_.planes(); ++plane, ++bitmap) {
        Word* rows = &current_[layout_.addressOf(slot, plane)];
        for (int y = 0; y < kTileSide; ++y) rows[y * pitch_] = (*bitmap)[y];
      }
    }
  }

  void read(std::span<const Slot> slots, std::span<Bitmap> tiles) override {
    readRows(layout_, current_, slots, tiles);
  }

  std::function<packed::TileReader()> copyAside() override {
    return [layout = layout_, words = current_]() mutable {
      return std::bind_front(readRows, layout, std::move(words));
    };
  }

  std::optional<double> shareChanging() override {
    constexpr Slot kSlotsPerSample = 7;
    double changed = 0;
    for (Slot slot = 0; slot < layout_.tileCount(); slot += kSlotsPerSample) {
      const Point position = layout_.tiles().topLeft() + Point{slot % pitch_, slot / pitch_};
      if (!layout_.area().contains(cellsOfTile(position))) continue;
      Word change = 0;
      for (std::size_t plane = 0; plane < layout_.planes(); ++plane) {
        const std::size_t first = layout_.addressOf(slot, plane);
        for (int y = 0; y < kTileSide; ++y)
          change |= current_[first + y * pitch_] ^ next_[first + y * pitch_];
      }
      changed += change != 0 ? kSlotsPerSample : 0;
    }
    return changed / static_cast<double>(layout_.tileCount());
  }

  int depth() const override { return depth_; }
  void takeBack() override { std::swap(current_, next_); }

  void step(Pass pass, std::uint64_t count) override {
    for (; count > 0; --count, std::swap(current_, next_)) {
      for (std::size_t plane = 0; plane < layout_.planes(); ++plane) {
        for (const Seam& seam : seams_) fill(&current_[plane * layout_.planeWords()], seam);
      }
      stepper_->step(pass, current_.data(), next_.data());
    }
  }

 private:
  void forEachTile(const Rect& cells, const Pattern::TileVisitor& visit) const override {
    const Rect area = layout_.area();
    Tile tile;
    const Rect tiles = cells.intersected(area).blocks(kTileLevel);
    for (Coord y = tiles.top; y < tiles.bottom; ++y) {
      for (Coord x = tiles.left; x < tiles.right; ++x) {
        for (std::size_t plane = 0; plane < layout_.planes(); ++plane)
          copyOut(&current_[layout_.addressOf(layout_.slotOf({x, y}), plane)], layout_.pitch(),
                  tile.editPlane(static_cast<int>(plane)));
        tile.clip({x, y}, area);
        visit(Point{x, y}, tile);
      }
    }
  }

  /// Up to 64 cells, starting at `at` and moving by `along`. Bits above `count` are rubbish.
  Word cellsFrom(const Word* plane, Point at, Point along, Coord count) const {
    const auto wordAt = [&](Point cell) {
      return &plane[cell.y * pitch_ + (cell.x >> kTileLevel)];
    };
    if (along.x == 1) {
      const Coord offset = at.x & (kTileSide - 1);
      const Word low = wordAt(at)[0] >> offset;
      return offset + count > kTileSide ? low | wordAt(at)[1] << (kTileSide - offset) : low;
    }
    Word cells = 0;
    for (Coord index = 0; index < count; ++index, at = at + along) {
      cells |= (*wordAt(at) >> (at.x & (kTileSide - 1)) & 1) << index;
    }
    return cells;
  }

  void fill(Word* plane, const Seam& seam) const {
    constexpr Coord kRowsPerTask = 512;
    // On a wide plain torus no row of a seam reads a word that another row writes.
    const bool shareable = layout_.hasPlainEdges() && layout_.area().width() >= 4 * kTileSide;
    const tbb::blocked_range<Coord> all(seam.cells.top, seam.cells.bottom, kRowsPerTask);
    const auto fillSome = [&](const tbb::blocked_range<Coord>& rows) {
      fillRows(plane, seam, rows.begin(), rows.end());
    };
    if (shareable && all.is_divisible()) {
      tbb::parallel_for(all, fillSome, tbb::static_partitioner());
    } else {
      fillSome(all);
    }
  }

  void fillRows(Word* plane, const Seam& seam, Coord top, Coord bottom) const {
    for (Coord left = seam.cells.left; left < seam.cells.right;
         left = (left | (kTileSide - 1)) + 1) {
      const Coord offset = left & (kTileSide - 1);
      const Coord count = std::min(kTileSide - offset, seam.cells.right - left);
      const Word mask = bitRange(offset, offset + count);
      for (Coord y = top; y < bottom; ++y) {
        Word& word = plane[y * pitch_ + (left >> kTileLevel)];
        word = (word & ~mask) |
               (cellsFrom(plane, seam.source({left, y}), seam.alongX, count) << offset & mask);
      }
    }
  }

  packed::DenseLayout layout_;
  Coord pitch_;
  std::vector<Seam> seams_;
  std::unique_ptr<DenseStepper> stepper_;
  int depth_;
  std::vector<Word> current_;
  std::vector<Word> next_;
};

}  // namespace

std::unique_ptr<packed::DenseStore> makeDenseStore(const packed::DenseLayout& layout,
                                                   const CompiledRule& rule) {
  return std::make_unique<DenseStore>(layout, rule);
}

}  // namespace lifescope::cpu
