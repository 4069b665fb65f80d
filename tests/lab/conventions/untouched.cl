kernel void life(global const int* src, global int* dst, int w, int h) {
  const int x = get_global_id(0), y = get_global_id(1);
  if (x == 0 || y == 0 || x == w - 1 || y == h - 1) return;
  int sum = 0;
  for (int v = -1; v <= 1; ++v)
    for (int u = -1; u <= 1; ++u) sum += src[(y + v) * w + x + u];
  dst[y * w + x] = sum == 3 || (sum == 4 && src[y * w + x]);
}
