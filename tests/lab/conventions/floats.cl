kernel void life(global const float* src, global float* dst, int2 size) {
  const int w = size.x, h = size.y;
  const int x = get_global_id(0), y = get_global_id(1);
  int sum = 0;
  for (int v = -1; v <= 1; ++v)
    for (int u = -1; u <= 1; ++u) sum += (src[(y + v + h) % h * w + (x + u + w) % w] > 0.5f);
  dst[y * w + x] = sum == 3 || (sum == 4 && (src[y * w + x] > 0.5f));
}
