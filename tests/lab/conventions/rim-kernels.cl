kernel void ghost_rows(global int* cells, int w, int h) {
  const int x = get_global_id(0) + 1;
  cells[x] = cells[h * (w + 2) + x];
  cells[(h + 1) * (w + 2) + x] = cells[w + 2 + x];
}

kernel void ghost_columns(global int* cells, int w, int h) {
  global int* row = cells + get_global_id(0) * (w + 2);
  row[0] = row[w];
  row[w + 1] = row[1];
}

kernel void life(global const int* src, global int* dst, int w, int h) {
  const int at = (get_global_id(1) + 1) * (w + 2) + get_global_id(0) + 1;
  int sum = 0;
  for (int v = -1; v <= 1; ++v)
    for (int u = -1; u <= 1; ++u) sum += src[at + v * (w + 2) + u];
  dst[at] = sum == 3 || (sum == 4 && src[at]);
}
