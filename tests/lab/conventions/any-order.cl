kernel void life(global short* dst, ulong h, global const short* src, ushort w) {
  const int y = get_global_id(0), x = get_global_id(1);
  int sum = 0;
  for (int v = -1; v <= 1; ++v)
    for (int u = -1; u <= 1; ++u) sum += src[(y + v + h) % h * w + (x + u + w) % w];
  dst[y * w + x] = sum == 3 || (sum == 4 && src[y * w + x]);
}
