// One generation of a dense board by lookup.

// `pitch` and `height` are the size of a plane, in 32-bit words and rows.
#define STEP_PARAMETERS                                                                           \
  global const uint *restrict from, global uint *restrict to, uint pitch, uint height, Rect grid, \
      uint band_rows
#define STEP_ARGUMENTS from, to, pitch, height, grid, band_rows

INLINE States states_at(global const uint* at, ulong plane_words) {
  States states = no_states();
  EACH_PLANE (plane) {
    global const uint* own = at + plane * plane_words;
    add_plane(&states, plane, own[-1], own[0], own[1]);
  }
  return states;
}

INLINE void step_pass(const int phase, Table table, ulong2 share, STEP_PARAMETERS) {
  const ulong plane_words = (ulong)pitch * height;
  FOR_EACH_ITEM (item, share) {
    const Band band = band_of(item, grid, band_rows);
    ulong at = (ulong)band.top * pitch + band.column;
    States rows[3];
    rows[1] = states_at(from + at - pitch, plane_words);
    rows[2] = states_at(from + at, plane_words);
    for (int y = band.top; y < band.bottom; ++y, at += pitch) {
      rows[0] = rows[1];
      rows[1] = rows[2];
      rows[2] = states_at(from + at + pitch, plane_words);
      store_cells(look_up(phase, table, rows, y), band, to + at, plane_words);
    }
  }
}

STEP_KERNELS
