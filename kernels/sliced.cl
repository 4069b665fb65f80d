// One generation of a rule with WideCounts of short range; see
// core/rules/circuits/sliced_counting.hpp. The host supplies LAYERS, RANGE, COUNT_BITS, the two
// functions that wide.cl names, and after this:
//   move_down(column, y, counts)      changes the counts of the row above `y` into its own
//   lives_with(phase, counts, alive)

// A work-item's column of words. It takes the rows above `first_row` for empty.
typedef struct {
  global const word* words;
  ulong plane_words;
  uint pitch;
  int first_row;
} Column;

// A word of a layer, with those on either side.
typedef struct {
  word west, own, east;
} Near;

INLINE word layer_at(Column column, int x, int y, int layer) {
  word sets[LAYERS + 1];
  sort_cells(load_cells(column.words + (long)max(y, column.first_row) * column.pitch + x,
                        column.plane_words),
             sets);
  return y < column.first_row ? 0 : sets[layer];
}

INLINE Near near_of(Column column, int y, int layer) {
  const Near near = {layer_at(column, -1, y, layer), layer_at(column, 0, y, layer),
                     layer_at(column, 1, y, layer)};
  return near;
}

// The cells that are `dx` to the right of each of the word's own.
INLINE word moved(Near near, int dx) {
  return (word)(dx < 0 ? upsample(near.own, near.west) >> (32 + dx)
                       : upsample(near.east, near.own) >> dx);
}

INLINE void move_down(Column column, int y, word* counts);
INLINE word lives_with(int phase, const word* counts, word alive);

// `pitch` and `height` are the size of a plane, in 32-bit words and rows.
kernel void step_sliced(ulong2 share, global const word* restrict from, global word* restrict to,
                        uint pitch, uint height, Rect grid, uint band_rows, int phase) {
  FOR_EACH_ITEM (item, share) {
    const Band band = band_of(item, grid, band_rows);
    const Column column = {from + band.column, (ulong)pitch * height, pitch, band.top - RANGE};
    word counts[COUNT_BITS] = {0};
    for (int y = band.top - 2 * RANGE; y < band.bottom; ++y) {
      move_down(column, y, counts);
      if (y < band.top) continue;
      const long at = (long)y * pitch + band.column;
      const Cells cells = load_cells(from + at, column.plane_words);
      word sets[LAYERS + 1];
      sort_cells(cells, sets);
      store_cells(next_state(cells, lives_with(phase, counts, sets[LAYERS])), band, to + at,
                  column.plane_words);
    }
  }
}
