#define COLUMNS 50
kernel void life(global const int* src, global int* dst) {
  const int w = COLUMNS, h = 30;
  const int x = get_global_id(0) % w, y = get_global_id(0) / w;
  int sum = 0;
  for (int v = -1; v <= 1; ++v)
    for (int u = -1; u <= 1; ++u) sum += src[(y + v + h) % h * w + (x + u + w) % w];
  dst[y * w + x] = sum == 3 || (sum == 4 && src[y * w + x]);
}
