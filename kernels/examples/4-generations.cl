// Several generations a pass: one trip through memory, and one launch, for 8.
//
// A work-item streams down a column of words. Each row that comes in goes
// through a chain of stages, one for each generation, and every stage keeps
// the two rows before it in registers. Work-items never wait for each other.
// Instead each also steps a margin, in which errors creep in by one cell a
// generation and never reach the middle. Lifescope's own kernel works so too.
//
// lifescope-kernel 1: layout=bits dimensions=2 rows=64 generations=8

#define ROWS 64        // as in the settings line
#define GENERATIONS 8  // the same; the margin allows up to 16

typedef struct {
  uint2 ones, twos;
} Sum;

Sum add(uint2 a, uint2 b, uint2 c) {
  const Sum sum = {a ^ b ^ c, (a & b) | (c & (a ^ b))};
  return sum;
}

// As in the last example, from the sums across three rows.
uint2 next_cells(Sum above, Sum level, Sum below, uint2 cells) {
  const Sum low = add(above.ones, level.ones, below.ones);
  const Sum high = add(above.twos, level.twos, below.twos);
  const uint2 twos = low.twos ^ high.ones;
  const uint2 fours = high.twos ^ (low.twos & high.ones);
  return (low.ones & twos & ~fours) | (~low.ones & ~twos & fours & cells);
}

kernel void gameOfLifeKernel(int rows, int columns, global const uint* matrix,
                             global uint* result) {
  const int words = columns / 32;
  const int x = get_global_id(0), top = get_global_id(1) * ROWS;
  const int west = x == 0 ? words - 1 : x - 1;
  const int east = x == words - 1 ? 0 : x + 1;

  Sum above[GENERATIONS], level[GENERATIONS];
  uint2 middle[GENERATIONS];
  for (int stage = 0; stage < GENERATIONS; ++stage) {
    middle[stage] = 0;
    above[stage] = level[stage] = add(0, 0, 0);
  }

  int y = (top + (rows - 1) * GENERATIONS) % rows;  // GENERATIONS rows up
  for (int done = -2 * GENERATIONS; done < min(ROWS, rows - top); ++done) {
    // The word, and a second that closes a ring: 16 cells from each side.
    global const uint* row = matrix + y * words;
    uint2 cells =
        (uint2)(row[x], (row[west] & 0xffff0000) | (row[east] & 0xffff));
    y = y == rows - 1 ? 0 : y + 1;

    // Unrolled, the arrays become registers. Each stage gives back the row
    // before the one that it takes, a generation later.
#pragma unroll
    for (int stage = 0; stage < GENERATIONS; ++stage) {
      const Sum below =
          add(cells << 1 | cells.yx >> 31, cells, cells >> 1 | cells.yx << 31);
      const uint2 next =
          next_cells(above[stage], level[stage], below, middle[stage]);
      // Copied as whole structs, these give wrong cells under NVIDIA's
      // optimiser.
      above[stage].ones = level[stage].ones;
      above[stage].twos = level[stage].twos;
      level[stage].ones = below.ones;
      level[stage].twos = below.twos;
      middle[stage] = cells;
      cells = next;
    }
    // The first rows only fill the chain.
    if (done >= 0) result[(top + done) * words + x] = cells.x;
  }
}
