kernel void life(global const int* src, global int* dst, int w, int h) {
  const int y = get_global_id(0);
  for (int x = 0; x < w; ++x) {
    int sum = 0;
    for (int v = -1; v <= 1; ++v)
      for (int u = -1; u <= 1; ++u) sum += src[(y + v + h) % h * w + (x + u + w) % w];
    dst[y * w + x] = sum == 3 || (sum == 4 && src[y * w + x]);
  }
}
