typedef unsigned char cell;
kernel void life(global const cell* src, global cell* dst, constant uint* columns,
                 constant uint* rows) {
  const int w = *columns, h = *rows;
  const int x = get_global_id(0) % w, y = get_global_id(0) / w;
  int sum = 0;
  for (int v = -1; v <= 1; ++v)
    for (int u = -1; u <= 1; ++u) sum += (src[(y + v + h) % h * w + (x + u + w) % w] == 255);
  dst[y * w + x] = sum == 3 || (sum == 4 && (src[y * w + x] == 255)) ? 255 : 0;
}
