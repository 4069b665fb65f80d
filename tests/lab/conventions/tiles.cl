#define TILE 8

kernel void life(global const int* src, global int* dst, int w, int h) {
  local int tile[TILE + 2][TILE + 2];
  const int lx = get_local_id(0), ly = get_local_id(1);
  const int x = get_global_id(0), y = get_global_id(1);
  for (int v = ly; v < TILE + 2; v += TILE)
    for (int u = lx; u < TILE + 2; u += TILE)
      tile[v][u] = src[(y - ly + v - 1 + h) % h * w + (x - lx + u - 1 + w) % w];
  barrier(CLK_LOCAL_MEM_FENCE);
  int sum = 0;
  for (int v = -1; v <= 1; ++v)
    for (int u = -1; u <= 1; ++u) sum += tile[ly + 1 + v][lx + 1 + u];
  if (x < w && y < h) dst[y * w + x] = sum == 3 || (sum == 4 && src[y * w + x]);
}
