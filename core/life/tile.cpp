#include "lifescope/life/tile.hpp"

#include <bit>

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

Bitmap clipped(Bitmap bitmap, Point position, const Rect& area) {
  if (area.contains(cellsOfTile(position))) return bitmap;
  const Bitmap mask = maskOf(area, position);
  for (int y = 0; y < kTileSide; ++y) bitmap[y] &= mask[y];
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

}  // namespace lifescope
