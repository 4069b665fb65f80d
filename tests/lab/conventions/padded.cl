kernel void life(global const int* src, global int* dst, int w, int h) {
  const int at = (get_global_id(1) + 1) * (w + 2) + get_global_id(0) + 1;
  int sum = 0;
  for (int v = -1; v <= 1; ++v)
    for (int u = -1; u <= 1; ++u) sum += src[at + v * (w + 2) + u];
  dst[at] = sum == 3 || (sum == 4 && src[at]);
}
