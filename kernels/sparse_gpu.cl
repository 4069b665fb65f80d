// One pass over a list of tiles, on a GPU: each work-item streams one tile down the pipeline.

INLINE Row load_row(global const ulong* from, global const Job* job, int y) {
  Row row;
  EACH_PLANE (plane) {
    const ulong cells = row_around(from, job, plane, 1, y);
    row.words[0].planes[plane] = (word)cells;
    row.words[1].planes[plane] = (word)(cells >> 32);
    row.words[2].planes[plane] = margin_word((word)(row_around(from, job, plane, 0, y) >> 32),
                                             (word)row_around(from, job, plane, 2, y));
  }
  return row;
}

INLINE void step_pass(const int generations, const int phase, ulong2 share, STEP_PARAMETERS) {
  FOR_EACH_ITEM (item, share) {
    global const Job* job = jobs + item;
    const uint slot = job->around[4];
    ulong changed_columns = 0, changed_rows = 0, occupied = 0;
    Stage stages[DEEP];
    clear_stages(stages);
    Row next_upper = load_row(from, job, -generations);
    Row next_lower = load_row(from, job, 1 - generations);
#pragma unroll 2
    for (int y = -2 * generations; y < TILE_SIDE; y += 2) {
      Row upper = next_upper;
      Row lower = next_lower;
      next_upper = load_row(from, job, y + generations + 2);
      next_lower = load_row(from, job, y + generations + 3);
      UNROLL
      for (int s = 0; s < DEEP; ++s) {
        if (s < generations) advance_stage(&stages[s], phase + s, false, &upper, &lower);
      }
      if (y < 0) continue;
      EACH_PLANE (plane) {
        const ulong tile = start_of(slot, plane);
        const ulong2 cells =
            (ulong2)(upsample(upper.words[1].planes[plane], upper.words[0].planes[plane]),
                     upsample(lower.words[1].planes[plane], lower.words[0].planes[plane]));
        const ulong2 change = cells ^ *(global const ulong2*)(from + tile + y);
        *(global ulong2*)(to + tile + y) = cells;
        occupied |= cells.x | cells.y;
        changed_columns |= change.x | change.y;
        changed_rows |= (ulong)((change.x != 0) + 2 * (change.y != 0)) << y;
      }
    }
    outcomes[item] = outcome_of(changed_columns, changed_rows, occupied != 0);
  }
}

STEP_KERNELS
