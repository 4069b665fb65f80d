kernel void life(global const uchar4* src, global uchar4* dst, int w, int h, uint births,
                 uint survivals) {
  global const uchar* cells = (global const uchar*)src;
  const int first = 4 * get_global_id(0), y = get_global_id(1);
  uchar next[4];
  for (int x = first; x < first + 4; ++x) {
    int sum = -cells[y * w + x];
    for (int v = -1; v <= 1; ++v)
      for (int u = -1; u <= 1; ++u) sum += cells[(y + v + h) % h * w + (x + u + w) % w];
    next[x - first] = (cells[y * w + x] ? survivals : births) >> sum & 1;
  }
  dst[(y * w + first) / 4] = vload4(0, next);
}
