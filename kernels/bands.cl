// For kernels that make one generation of a dense board, in which a work-item goes down a band that
// is one 32-bit word wide.

typedef struct {
  long column;
  int top, bottom;
  uint inside;  // its cells that are on the grid
} Band;

INLINE Band band_of(ulong item, Rect grid, uint band_rows) {
  const uint first_word = grid.left / 32;
  const uint across = (grid.right + 31) / 32 - first_word;
  const long column = first_word + item % across;
  const int top = grid.top + item / across * band_rows;
  const Band band = {column, top, min(top + (int)band_rows, (int)grid.bottom),
                     (uint)bit_range(grid.left - 32 * column, grid.right - 32 * column)};
  return band;
}

INLINE Cells load_cells(global const uint* at, ulong plane_words) {
  Cells cells;
  EACH_PLANE (plane) cells.planes[plane] = at[plane * plane_words];
  return cells;
}

INLINE void store_cells(Cells cells, Band band, global uint* at, ulong plane_words) {
  EACH_PLANE (plane) at[plane * plane_words] = cells.planes[plane] & band.inside;
}
