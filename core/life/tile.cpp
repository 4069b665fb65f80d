#include "core/life/tile.hpp"

#include <bit>
#include <limits>

namespace lifescope {
namespace {

Word unionOfRows(const Bitmap& bitmap) {
  Word columns = 0;
  for (const Word row : bitmap) columns |= row;
  return columns;
}

}  // namespace

bool isBlank(const Bitmap& bitmap) {
  return unionOfRows(bitmap) == 0;
}

unsigned countCells(const Bitmap& bitmap) {
  // std::popcount is a library call on baseline x86-64; this loop vectorises there.
  Word fourSums = 0;
  for (const Word row : bitmap) fourSums += countFields(row, 4);
  return static_cast<unsigned>((fourSums * 0x0001000100010001U) >> 48);
}

Rect boundsOf(const Bitmap& bitmap) {
  const Word columns = unionOfRows(bitmap);
  if (columns == 0) return {};
  int top = 0;
  int bottom = kTileSide;
  while (bitmap[top] == 0) ++top;
  while (bitmap[bottom - 1] == 0) --bottom;
  return {std::countr_zero(columns), top, kTileSide - std::countl_zero(columns), bottom};
}

Bitmap maskOf(const Rect& area, Point position) {
  const Rect cells = cellsOfTile(position);
  const Rect part = area.intersected(cells).translated(Point{} - cells.topLeft());
  Bitmap mask{};
  std::fill(mask.begin() + part.top, mask.begin() + part.bottom, bitRange(part.left, part.right));
  return mask;
}

Bitmap complementOf(Bitmap bitmap) {
  for (Word& row : bitmap) row = ~row;
  return bitmap;
}

const Bitmap& Tile::plane(int index) const {
  if (index == 0) return lowest_;
  return index < planeCount() ? higher_[index - 1] : kBlankBitmap;
}

Bitmap& Tile::editPlane(int index) {
  if (index == 0) return lowest_;
  if (index >= planeCount()) higher_.resize(index);
  return higher_[index - 1];
}

State Tile::state(int x, int y) const {
  Word state = 0;
  for (int index = 0; index < planeCount(); ++index) state |= ((plane(index)[y] >> x) & 1) << index;
  return static_cast<State>(state);
}

void Tile::fill(int y, Word columns, State state) {
  const int planes = std::max<int>(planeCount(), std::bit_width(state));
  for (int index = 0; index < planes; ++index) {
    Word& row = editPlane(index)[y];
    row = ((state >> index) & 1) != 0 ? row | columns : row & ~columns;
  }
}

Bitmap Tile::occupied() const {
  Bitmap any = lowest_;
  for (const Bitmap& bitmap : higher_) {
    for (int y = 0; y < kTileSide; ++y) any[y] |= bitmap[y];
  }
  return any;
}

bool operator==(const Tile& a, const Tile& b) {
  for (int index = 0; index < std::max(a.planeCount(), b.planeCount()); ++index) {
    if (a.plane(index) != b.plane(index)) return false;
  }
  return true;
}

Word Tile::cellsIn(int y, State state) const {
  Word cells = ~Word{0};
  for (int index = 0; index < planeCount(); ++index)
    cells &= (state >> index & 1) != 0 ? plane(index)[y] : ~plane(index)[y];
  return cells;
}

State Tile::lowestState(int y, Word columns) const {
  State state = 0;
  for (int index = planeCount() - 1; index >= 0; --index) {
    if (const Word lower = columns & ~plane(index)[y]; lower != 0) {
      columns = lower;
    } else {
      state |= static_cast<State>(1 << index);
    }
  }
  return state;
}

State Tile::lowestState() const {
  const Bitmap cells = occupied();
  State lowest = std::numeric_limits<State>::max();
  for (int y = 0; y < kTileSide && lowest > 1; ++y) {
    if (cells[y] != 0) lowest = std::min(lowest, lowestState(y, cells[y]));
  }
  return lowest;
}

State Tile::highestState() const {
  if (higher_.empty()) return isBlank(lowest_) ? 0 : 1;
  Bitmap leading = complementOf({});
  int highest = 0;
  for (int index = planeCount() - 1; index >= 0; --index) {
    Bitmap still = plane(index);
    for (int y = 0; y < kTileSide; ++y) still[y] &= leading[y];
    if (isBlank(still)) continue;
    leading = still;
    highest |= 1 << index;
  }
  return static_cast<State>(highest);
}

void Tile::keep(const Bitmap& kept) {
  for (int index = 0; index < planeCount(); ++index) {
    Bitmap& rows = editPlane(index);
    for (int y = 0; y < kTileSide; ++y) rows[y] &= kept[y];
  }
}

void Tile::overlay(const Tile& top) {
  keep(complementOf(top.occupied()));
  for (int index = 0; index < top.planeCount(); ++index) {
    Bitmap& rows = editPlane(index);
    for (int y = 0; y < kTileSide; ++y) rows[y] |= top.plane(index)[y];
  }
}

void Tile::clip(Point position, const Rect& area) {
  if (!area.contains(cellsOfTile(position))) keep(maskOf(area, position));
}

}  // namespace lifescope
