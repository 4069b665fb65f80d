// One pass over parts of a dense board, on a GPU. The second dimension of the launch chooses the
// part. That is cut into bands of rows, and each band into strips, one for each work-item. The
// items of a share are work-groups.
//
// Strips are numbered along one band after another, so a warp may span the end of a band. What it
// mixes up there, and at its own two ends, is not stored: warps overlap by one strip, of which
// each stores the half that it has seen the neighbours of.

#define WARP_LANES 32

// As in core/device_worker/strip_stepper.cpp.
typedef struct {
  int left, top, right, bottom;  // what is stored, in 64-bit words and rows
  uint first_strip, strips;      // what is stepped
  uint band_rows;
} Part;

INLINE uint strip_number(uint work_item) {
  return WOVEN ? work_item - work_item / WARP_LANES : work_item;
}

// Which words of its strip this work-item stores, a bit for each.
INLINE uint words_wanted(Part part, int column, uint work_item) {
  uint wanted = 0;
  UNROLL
  for (int i = 0; i < STRIP_LONGS; ++i)
    wanted |= (uint)(column + i >= part.left && column + i < part.right) << i;
  const uint lane = work_item % WARP_LANES;
  if (WOVEN && lane == 0 && work_item != 0) wanted &= 2;
  if (WOVEN && lane == WARP_LANES - 1) wanted &= 1;
  return wanted;
}

INLINE void kill_outside(Row* row, int y, const Row* columns, Rect grid) {
  const word row_inside = (uint)(y - (int)grid.top) < (uint)(grid.bottom - grid.top) ? ~0u : 0;
  UNROLL
  for (int i = 0; i < WORDS; ++i) {
    EACH_PLANE (plane) row->words[i].planes[plane] &= columns->words[i].planes[0] & row_inside;
  }
}

// `pitch` and `height` are the size of a plane, in 64-bit words and rows.
#define STEP_PARAMETERS                                                                  \
  global const ulong *restrict from, global ulong *restrict to, uint pitch, uint height, \
      Rect grid, constant Part *parts
#define STEP_ARGUMENTS from, to, pitch, height, grid, parts

INLINE void step_pass(const int generations, const int phase, ulong2 share, STEP_PARAMETERS) {
  // Branching on the group alone lets the compiler see that a warp stays together. Otherwise it
  // guards each shuffle, which costs a fifth of the speed.
  const Part part = parts[get_group_id(1)];
  const uint count = (part.bottom - part.top + part.band_rows - 1) / part.band_rows * part.strips;
  const uint group_start = ((uint)share.x + get_group_id(0)) * get_local_size(0);
  if (strip_number(group_start) >= count) return;
  const uint work_item = group_start + get_local_id(0);
  const uint number = strip_number(work_item);
  const Strip strip = {pitch, height, (part.first_strip + number % part.strips) * STRIP_LONGS};
  const int top = part.top + min(number, count - 1) / part.strips * part.band_rows;
  const uint rows_stored = number < count ? min((int)part.band_rows, part.bottom - top) : 0;
  const uint wanted = words_wanted(part, strip.column, work_item);
  const Row columns =
      columns_between(grid.left - 64L * strip.column, grid.right - 64L * strip.column);

  Stage stages[DEEP];
  clear_stages(stages);
  Feed feed = start_feed(from, strip, top - generations);
// `row` counts the rows that leave the last stage. The first few only fill the pipeline.
#pragma unroll 1
  for (int row = -2 * generations; row < (int)part.band_rows;) {
    // Unrolled, the stages hand their rows on without moving them between registers.
    UNROLL
    for (int turn = 0; turn < TURNS; ++turn, row += 2) {
      Row upper, lower;
      take_two(&feed, from, strip, &upper, &lower);
      UNROLL
      for (int s = 0; s < DEEP; ++s) {
        if (s >= generations) continue;
        advance_stage(&stages[s], phase + s, &upper, &lower);
        if (DEAD_EDGES) {
          const int y = top + row + generations - 1 - s;
          kill_outside(&upper, y, &columns, grid);
          kill_outside(&lower, y + 1, &columns, grid);
        }
      }
      store_row(to, strip, top + row, &upper, (uint)row < rows_stored ? wanted : 0);
      store_row(to, strip, top + row + 1, &lower, (uint)(row + 1) < rows_stored ? wanted : 0);
    }
  }
}

STEP_KERNELS
