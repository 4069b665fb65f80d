// One pass over a dense board, on a CPU device. A work-item copies a block with its margin into
// private memory, which stays in the core's cache, and takes it through all the generations of the
// pass with explicit vectors: `word` is LANES 64-bit words.

// A block's rows hold a word of margin at each end, and room for a vector that runs over.
#define STRIDE (BLOCK_WORDS + 2 + 2 * LANES)
#define SCRATCH_WORDS ((BLOCK_ROWS + 2 * DEEP + 2) * STRIDE)

INLINE Triple add_across(private const ulong* at) {
  const word cells = load_word(0, at);
  return add_cells(cells << 1 | load_word(0, at - 1) >> 63, cells,
                   cells >> 1 | load_word(0, at + 1) << 63);
}

// Steps rows `first` up to `end` of one vector's width.
INLINE void step_column(int phase, private const ulong* from, private ulong* to, int first, int end,
                        word inside) {
  Triple older = add_across(from + (first - 1) * STRIDE);
  Triple newer = add_across(from + first * STRIDE);
  for (int y = first; y < end; y += 2) {
   private
    const ulong* at = from + y * STRIDE;
    const Triple upper = add_across(at + STRIDE);
    const Triple lower = add_across(at + 2 * STRIDE);
    const Six shared = add_triples(newer, upper);
    store_word(next_cells(phase, shared, older, load_word(0, at)) & inside, 0, to + y * STRIDE);
    if (y + 1 < end) {
      store_word(next_cells(phase, shared, lower, load_word(0, at + STRIDE)) & inside, 0,
                 to + (y + 1) * STRIDE);
    }
    older = upper;
    newer = lower;
  }
}

// `pitch` and `height` are the size of the buffers, in 64-bit words and rows.
#define STEP_PARAMETERS                                                                  \
  global const ulong *restrict from, global ulong *restrict to, uint pitch, uint height, \
      Rect grid, uint band_rows
#define STEP_ARGUMENTS from, to, pitch, height, grid, band_rows

// Steps words `left` up to `right` of the band that starts at row `top`.
INLINE void step_block(int generations, int phase, STEP_PARAMETERS, int left, int right, int top,
                       private ulong* current, private ulong* next) {
  const int bottom = min(top + (int)band_rows, (int)grid.bottom);
  const int first_word = max(left - 1, 0);
  const int words = min(right + 1, (int)pitch) - first_word;
  const int first_row = top - generations;
  const int rows = bottom + generations - first_row;
  for (int y = 0; y < rows; ++y) {
    global const ulong* source = from + (ulong)(first_row + y) * pitch + first_word;
    for (int x = 0; x < words; ++x) current[y * STRIDE + x] = source[x];
    if (DEAD_EDGES && (first_row + y < grid.top || first_row + y >= grid.bottom)) {
      for (int x = 0; x < words; ++x) next[y * STRIDE + x] = 0;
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
   private
    ulong* const done = next;
    next = current;
    current = done;
  }

  for (int y = top; y < bottom; ++y) {
   private
    const ulong* result = current + (y - first_row) * STRIDE + left - first_word;
    global ulong* target = to + (ulong)y * pitch + left;
    for (int x = 0; x < right - left; ++x) target[x] = result[x];
  }
}

INLINE void step_pass(const int generations, const int phase, STEP_PARAMETERS) {
  word scratch[2][SCRATCH_WORDS / LANES + 2];
  const uint across = (pitch + BLOCK_WORDS - 1) / BLOCK_WORDS;
  const uint block_words = (pitch + across - 1) / across;
  const ulong bands = (grid.bottom - grid.top + band_rows - 1) / band_rows;
  FOR_EACH_ITEM (block, bands * across) {
    const uint left = min((uint)(block % across) * block_words, pitch);
    // Each starts a vector in, since a row's first word looks at the one before it.
    step_block(generations, phase, STEP_ARGUMENTS, left, min(left + block_words, pitch),
               grid.top + block / across * band_rows, (private ulong*)(scratch[0] + 1),
               (private ulong*)(scratch[1] + 1));
  }
}

STEP_KERNELS
