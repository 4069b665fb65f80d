// One pass over a list of tiles, on a CPU device. Each half of a tile, with 16 cells to either
// side, is a column one word wide, so nothing carries between words and a vector holds LANES of its
// rows.

#define COLUMN_ROWS (TILE_SIDE + 2 * DEEP + 2 * LANES)

// Each generation is two rows shorter than the last, and moves up to start where it did.
INLINE void step_column(int generations, int phase, private ulong* rows) {
  for (int g = 1; g <= generations; ++g) {
    for (int y = 0; y < TILE_SIDE + 2 * (generations - g); y += LANES) {
      const word cells = load_word(0, rows + y + 1);
      const Triple own = add_cells(load_word(0, rows + y), cells, load_word(0, rows + y + 2));
      const Triple west = {own.ones << 1, own.twos << 1};
      const Triple east = {own.ones >> 1, own.twos >> 1};
      store_word(next_cells(phase + g - 1, add_triples(own, west), east, cells), 0, rows + y);
    }
  }
}

INLINE void step_pass(const int generations, const int phase, STEP_PARAMETERS) {
  ulong west_half[COLUMN_ROWS] = {0}, east_half[COLUMN_ROWS] = {0};
  FOR_EACH_ITEM (item, count) {
    global const Job* job = jobs + item;
    for (int y = -generations; y < TILE_SIDE + generations; ++y) {
      const ulong cells = row_around(from, job, 1, y);
      west_half[y + generations] = cells << 16 | row_around(from, job, 0, y) >> 48;
      east_half[y + generations] = cells >> 16 | row_around(from, job, 2, y) << 48;
    }
    step_column(generations, phase, west_half);
    step_column(generations, phase, east_half);

    const ulong tile = (ulong)job->around[4] * TILE_SIDE;
    ulong changed_columns = 0, changed_rows = 0, occupied = 0;
    for (int y = 0; y < TILE_SIDE; ++y) {
      const ulong cells = (west_half[y] >> 16 & 0xffffffffUL) | (east_half[y] >> 16 << 32);
      const ulong change = cells ^ from[tile + y];
      to[tile + y] = cells;
      occupied |= cells;
      changed_columns |= change;
      changed_rows |= (ulong)(change != 0) << y;
    }
    outcomes[item] = outcome_of(changed_columns, changed_rows, occupied != 0);
  }
}

STEP_KERNELS
