kernel void life(global const int* src, global int* dst) {
  const int w = get_global_size(0), h = get_global_size(1);
  const int x = get_global_id(0), y = get_global_id(1);
  int sum = 0;
  for (int v = -1; v <= 1; ++v)
    for (int u = -1; u <= 1; ++u) sum += src[(y + v + h) % h * w + (x + u + w) % w];
  dst[y * w + x] = sum == 3 || (sum == 4 && src[y * w + x]);
}
