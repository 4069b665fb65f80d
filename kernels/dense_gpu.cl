// One pass over parts of a dense board, on a GPU. The second dimension of the launch chooses the
// part. That is cut into bands of rows, and each band into strips, one for each work-item. The
// items of a share are work-groups.
//
// Strips are numbered along one band after another, so a warp may span the end of a band. What it
// mixes up there, and at its own two ends, is not stored: warps overlap by one strip, of which
// each stores the half that it has seen the neighbours of.

// As in core/device_worker/strip_stepper.cpp.
typedef struct {
  int left, top, right, bottom;  // what is stored, in 64-bit words and rows
  uint first_strip, strips;      // what is stepped
  uint band_rows;
} Part;

INLINE uint strip_number(uint work_item) {
  return WOVEN ? work_item - work_item / WARP_LANES : work_item;
}

INLINE Stored stored_by(uint work_item, Part part, int column, uint rows) {
  const uint lane = work_item % WARP_LANES;
  Stored stored;
  UNROLL
  for (int i = 0; i < STRIP_LONGS; ++i) {
    const bool is_at_warp_end = i == 0 ? lane == 0 && work_item != 0 : lane == WARP_LANES - 1;
    const bool is_in_part = column + i >= part.left && column + i < part.right;
    stored.rows[i] = is_in_part && !(WOVEN && is_at_warp_end) ? rows : 0;
  }
  return stored;
}

// Takes rows y and y + 1 through the first stages: so many as they have `reached`.
INLINE void advance_stages(Stage* stages, int generations, int reached, int phase, int y,
                           const Row* columns, Rect grid, Row* upper, Row* lower) {
  UNROLL
  for (int s = 0; s < DEEP; ++s) {
    if (s >= generations) continue;
    advance_stage(&stages[s], phase + s, s >= reached, upper, lower);
    if (!DEAD_EDGES) continue;
    kill_outside(upper, y - 1 - s, columns, grid);
    kill_outside(lower, y - s, columns, grid);
  }
#if MEETS_IN_LOCAL_MEMORY
  // The stages take two places in turns, so a lone one would write where it is still read.
  if (generations == 1) barrier(CLK_LOCAL_MEM_FENCE);
#endif
}

// `pitch` and `height` are the size of a plane, in 64-bit words and rows.
#define STEP_PARAMETERS                                                                  \
  global const ulong *restrict from, global ulong *restrict to, uint pitch, uint height, \
      Rect grid, constant Part *parts
#define STEP_ARGUMENTS from, to, pitch, height, grid, parts, ends
#define ENDS_IN_A_PLACE (2 * GROUP * CHANNELS)
#undef STEP_LOCALS
#if MEETS_IN_LOCAL_MEMORY
#define STEP_LOCALS local uint2 ends[2 * ENDS_IN_A_PLACE];
#else
// Unless it optimises, PoCL 6 crashes on local memory that nothing uses.
#define STEP_LOCALS local uint2* ends = 0;
#endif

INLINE void step_pass(const int generations, const int phase, ulong2 share, STEP_PARAMETERS,
                      local uint2* ends) {
  // Branching on the group alone lets the compiler see that a warp stays together. Otherwise it
  // guards each shuffle, which costs a fifth of the speed.
  const Part part = parts[get_group_id(1)];
  const uint count = (part.bottom - part.top + part.band_rows - 1) / part.band_rows * part.strips;
  const uint group_start = ((uint)share.x + get_group_id(0)) * get_local_size(0);
  if (strip_number(group_start) >= count) return;
  const uint work_item = group_start + get_local_id(0);
  const uint number = strip_number(work_item);
  const Strip strip = {pitch, (ulong)pitch * height,
                       (part.first_strip + number % part.strips) * STRIP_LONGS};
  const int top = part.top + min(number, count - 1) / part.strips * part.band_rows;
  const uint rows_stored = number < count ? min((int)part.band_rows, part.bottom - top) : 0;
  const Stored wanted = stored_by(work_item, part, strip.column, rows_stored);
  const ulong corner = (ulong)top * pitch + strip.column;
  const Row columns =
      columns_between(grid.left - 64L * strip.column, grid.right - 64L * strip.column);

  Stage stages[DEEP];
  clear_stages(stages);
#if MEETS_IN_LOCAL_MEMORY
  UNROLL
  for (int s = 0; s < DEEP; ++s) stages[s].ends = ends + s % 2 * ENDS_IN_A_PLACE;
#endif
  Feed feed =
      start_feed(from + corner - generations * pitch, strip, height - 1 - top + generations);
  // `row` counts the rows that leave the last stage. While the pipeline fills, which is much of the
  // work in a short band, the stages that no row has reached are left out.
  int row = -2 * generations;
#pragma unroll 1
  for (int reached = 1; reached < generations; ++reached, row += 2) {
    Row upper, lower;
    take_two(&feed, strip, &upper, &lower);
    advance_stages(stages, generations, reached, phase, top + row + generations, &columns, grid,
                   &upper, &lower);
  }
#pragma unroll 1
  while (row < (int)part.band_rows) {
    // Unrolled, the stages hand their rows on without moving them between registers.
    UNROLL
    for (int turn = 0; turn < TURNS; ++turn, row += 2) {
      Row upper, lower;
      take_two(&feed, strip, &upper, &lower);
      advance_stages(stages, generations, generations, phase, top + row + generations, &columns,
                     grid, &upper, &lower);
      store_row(to + corner, strip, row, &upper, wanted);
      store_row(to + corner, strip, row + 1, &lower, wanted);
    }
  }
}

STEP_KERNELS
