// One pass over a dense board, on a CPU device. A work-item copies a block with its margin into
// private memory, which stays in the core's cache, and takes it through all the generations of the
// pass with explicit vectors: `word` is LANES 64-bit words.

// A block's rows hold a word of margin at each end, and room for a vector that runs over.
#define STRIDE (BLOCK_WORDS + 2 + 2 * LANES)
#define PLANE_STRIDE ((BLOCK_ROWS + 2 * DEEP + 2) * STRIDE)

INLINE Cells load_cells(const ulong* at) {
  Cells cells;
  EACH_PLANE (plane) cells.planes[plane] = load_word(0, at + plane * PLANE_STRIDE);
  return cells;
}

INLINE void store_cells(Cells cells, word inside, ulong* at) {
  EACH_PLANE (plane) store_word(cells.planes[plane] & inside, 0, at + plane * PLANE_STRIDE);
}

INLINE Line line_at(const ulong* at) {
  Line line;
  EACH_CHANNEL (channel) {
    const word cells = sense(channel, load_cells(at));
    line.channels[channel] = three_of(cells << 1 | sense(channel, load_cells(at - 1)) >> 63, cells,
                                      cells >> 1 | sense(channel, load_cells(at + 1)) << 63);
  }
  return line;
}

// Steps rows `first` up to `end` of one vector's width.
INLINE void step_column(int phase, const ulong* from, ulong* to, int first, int end, word inside) {
  Line older = line_at(from + (first - 1) * STRIDE);
  Line newer = line_at(from + first * STRIDE);
  for (int y = first; y < end; y += 2) {
    const ulong* at = from + y * STRIDE;
    const Line second = line_at(at + STRIDE);
    const Line below = line_at(at + 2 * STRIDE);
    Cells upper = load_cells(at);
    Cells lower = load_cells(at + STRIDE);
    decide(phase, &older, &newer, &second, &below, &upper, &lower);
    store_cells(upper, inside, to + y * STRIDE);
    if (y + 1 < end) store_cells(lower, inside, to + (y + 1) * STRIDE);
    older = second;
    newer = below;
  }
}

// `pitch` and `height` are the size of a plane, in 64-bit words and rows.
#define STEP_PARAMETERS                                                                  \
  global const ulong *restrict from, global ulong *restrict to, uint pitch, uint height, \
      Rect grid, uint band_rows
#define STEP_ARGUMENTS from, to, pitch, height, grid, band_rows

// Steps words `left` up to `right` of the band that starts at row `top`.
INLINE void step_block(int generations, int phase, STEP_PARAMETERS, int left, int right, int top,
                       ulong* current, ulong* next) {
  const int bottom = min(top + (int)band_rows, (int)grid.bottom);
  const int first_word = max(left - 1, 0);
  const int words = min(right + 1, (int)pitch) - first_word;
  const int first_row = top - generations;
  const int rows = bottom + generations - first_row;
  for (int plane = 0; plane < PLANES; ++plane) {
    for (int y = 0; y < rows; ++y) {
      global const ulong* source =
          from + ((ulong)plane * height + first_row + y) * pitch + first_word;
      const int row = plane * PLANE_STRIDE + y * STRIDE;
      for (int x = 0; x < words; ++x) current[row + x] = source[x];
      if (DEAD_EDGES && (first_row + y < grid.top || first_row + y >= grid.bottom)) {
        for (int x = 0; x < words; ++x) next[row + x] = 0;
      }
    }
  }
  ulong inside[STRIDE];
  for (int x = 0; x < words + LANES; ++x) {
    const long column = (long)(first_word + x) * 64;
    inside[x] = bit_range(grid.left - column, grid.right - column);
  }

  for (int g = 1; g <= generations; ++g) {
    const int first = DEAD_EDGES ? max(g, (int)grid.top - first_row) : g;
    const int end = DEAD_EDGES ? min(rows - g, (int)grid.bottom - first_row) : rows - g;
    for (int x = 0; x < words; x += LANES) {
      step_column(phase + g - 1, current + x, next + x, first, end,
                  DEAD_EDGES ? load_word(0, inside + x) : (word)(~0UL));
    }
    ulong* const done = next;
    next = current;
    current = done;
  }

  for (int plane = 0; plane < PLANES; ++plane) {
    for (int y = top; y < bottom; ++y) {
      const ulong* result =
          current + plane * PLANE_STRIDE + (y - first_row) * STRIDE + left - first_word;
      global ulong* target = to + ((ulong)plane * height + y) * pitch + left;
      for (int x = 0; x < right - left; ++x) target[x] = result[x];
    }
  }
}

INLINE void step_pass(const int generations, const int phase, ulong2 share, STEP_PARAMETERS) {
  word scratch[2][PLANES * PLANE_STRIDE / LANES + 2];
  const uint across = (pitch + BLOCK_WORDS - 1) / BLOCK_WORDS;
  const uint block_words = (pitch + across - 1) / across;
  FOR_EACH_ITEM (block, share) {
    const uint left = min((uint)(block % across) * block_words, pitch);
    // Each starts a vector in, since a row's first word looks at the one before it.
    step_block(generations, phase, STEP_ARGUMENTS, left, min(left + block_words, pitch),
               grid.top + block / across * band_rows, (ulong*)(scratch[0] + 1),
               (ulong*)(scratch[1] + 1));
  }
}

STEP_KERNELS
