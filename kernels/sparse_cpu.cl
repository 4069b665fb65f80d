// One pass over a list of tiles, on a CPU device. Each half of a tile, with 16 cells to either
// side, is a column one word wide, so nothing carries between words and a vector holds LANES of its
// rows. Lines therefore run down the board, and the host gives the rule transposed to match.

#define COLUMN_ROWS (TILE_SIDE + 2 * DEEP + 2 * LANES)

INLINE Cells load_cells(const ulong* at) {
  Cells cells;
  EACH_PLANE (plane) cells.planes[plane] = load_word(0, at + plane * COLUMN_ROWS);
  return cells;
}

INLINE Cells next_cells(int phase, const ulong* above) {
  Cells cells = load_cells(above + 1);
  Line west, own, east;
  EACH_CHANNEL (channel) {
    const Three line = three_of(sense(channel, load_cells(above)), sense(channel, cells),
                                sense(channel, load_cells(above + 2)));
    const Three left = {line.west << 1, line.middle << 1, line.east << 1, line.ones << 1,
                        line.twos << 1};
    const Three right = {line.west >> 1, line.middle >> 1, line.east >> 1, line.ones >> 1,
                         line.twos >> 1};
    west.channels[channel] = left;
    own.channels[channel] = line;
    east.channels[channel] = right;
  }
  Cells unwanted = cells;
  decide(phase, &west, &own, &east, &east, &cells, &unwanted);
  return cells;
}

// Each generation is two rows shorter than the last, and moves up to start where it did.
INLINE void step_column(int generations, int phase, ulong* rows) {
  for (int g = 1; g <= generations; ++g) {
    for (int y = 0; y < TILE_SIDE + 2 * (generations - g); y += LANES) {
      const Cells cells = next_cells(phase + g - 1, rows + y);
      EACH_PLANE (plane) store_word(cells.planes[plane], 0, rows + plane * COLUMN_ROWS + y);
    }
  }
}

INLINE void step_pass(const int generations, const int phase, ulong2 share, STEP_PARAMETERS) {
  ulong halves[2][PLANES * COLUMN_ROWS] = {0};
  FOR_EACH_ITEM (item, share) {
    global const Job* job = jobs + item;
    for (int plane = 0; plane < PLANES; ++plane) {
      for (int y = -generations; y < TILE_SIDE + generations; ++y) {
        const int row = plane * COLUMN_ROWS + y + generations;
        const ulong cells = row_around(from, job, plane, 1, y);
        halves[0][row] = cells << 16 | row_around(from, job, plane, 0, y) >> 48;
        halves[1][row] = cells >> 16 | row_around(from, job, plane, 2, y) << 48;
      }
    }
    for (int side = 0; side < 2; ++side) step_column(generations, phase, halves[side]);

    ulong changed_columns = 0, changed_rows = 0, occupied = 0;
    for (int plane = 0; plane < PLANES; ++plane) {
      const ulong tile = start_of(job->around[4], plane);
      for (int y = 0; y < TILE_SIDE; ++y) {
        const int row = plane * COLUMN_ROWS + y;
        const ulong cells = (halves[0][row] >> 16 & 0xffffffffUL) | (halves[1][row] >> 16 << 32);
        const ulong change = cells ^ from[tile + y];
        to[tile + y] = cells;
        occupied |= cells;
        changed_columns |= change;
        changed_rows |= (ulong)(change != 0) << y;
      }
    }
    outcomes[item] = outcome_of(changed_columns, changed_rows, occupied != 0);
  }
}

STEP_KERNELS
