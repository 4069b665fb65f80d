// One generation of Life on a tile with dead edges, a row to each work-item. It is small, so that
// it builds quickly, and uses the 64-bit words that the engine needs.

kernel void step_tile(global const ulong* from, global ulong* to) {
  const int y = get_global_id(0);
  ulong ones = 0, twos = 0, more = 0;
  for (int row = max(y - 1, 0); row <= min(y + 1, 63); ++row) {
    const ulong around[3] = {from[row] << 1, row == y ? 0 : from[row], from[row] >> 1};
    for (int i = 0; i < 3; ++i) {
      more |= twos & ones & around[i];
      twos ^= ones & around[i];
      ones ^= around[i];
    }
  }
  to[y] = twos & ~more & (ones | from[y]);
}
