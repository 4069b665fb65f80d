// One bit a cell: each work-item steps 32 cells at once.
//
// Cell x of a row is bit x % 32 of word x / 32. Shifting a word lines each
// cell up with a neighbour, and logic gates add all 32 columns side by side,
// as the adders in a chip do. The board takes a 32nd of the memory.
//
// lifescope-kernel 1: layout=bits dimensions=2

// A number from 0 to 3 for each of 32 cells.
typedef struct {
  uint ones, twos;
} Sum;

Sum add(uint a, uint b, uint c) {
  const Sum sum = {a ^ b ^ c, (a & b) | (c & (a ^ b))};
  return sum;
}

// Each cell of word x, plus its neighbours to the west and the east.
Sum add_across(global const uint* row, int x, int words) {
  const uint west = row[x == 0 ? words - 1 : x - 1];
  const uint east = row[x == words - 1 ? 0 : x + 1];
  return add(row[x] << 1 | west >> 31, row[x], row[x] >> 1 | east << 31);
}

kernel void gameOfLifeKernel(int rows, int columns, global const uint* matrix,
                             global uint* result) {
  const int x = get_global_id(0), y = get_global_id(1);
  const int words = columns / 32;
  const int up = y == 0 ? rows - 1 : y - 1;
  const int down = y == rows - 1 ? 0 : y + 1;
  const Sum above = add_across(matrix + up * words, x, words);
  const Sum level = add_across(matrix + y * words, x, words);
  const Sum below = add_across(matrix + down * words, x, words);

  // The nine cells sum to low.ones + 2 * (low.twos + high.ones + 2 *
  // high.twos).
  const Sum low = add(above.ones, level.ones, below.ones);
  const Sum high = add(above.twos, level.twos, below.twos);
  const uint twos = low.twos ^ high.ones;
  const uint fours = high.twos ^ (low.twos & high.ones);

  // With itself counted, a cell lives on 3, and stays as it is on 4.
  const uint three = low.ones & twos & ~fours;
  const uint four = ~low.ones & ~twos & fours;
  result[y * words + x] = three | (four & matrix[y * words + x]);
}
