#define CELL(x, y) (src[(y) * words + (x) / 64] >> (x) % 64 & 1)

kernel void life(global const ulong* src, global ulong* dst, int words, int h) {
  const int w = 64 * words, word = get_global_id(0), y = get_global_id(1);
  ulong next = 0;
  for (int x = 64 * word; x < 64 * word + 64; ++x) {
    int sum = 0;
    for (int v = -1; v <= 1; ++v)
      for (int u = -1; u <= 1; ++u) sum += CELL((x + u + w) % w, (y + v + h) % h);
    next ^= (ulong)(sum == 3 || (sum == 4 && CELL(x, y))) << x % 64;
  }
  dst[y * words + word] = next;
}
