kernel void life(global const uchar4* src, global uchar4* dst, int w, int h) {
  const int x = get_global_id(0), y = get_global_id(1);
  int sum = 0;
  for (int v = -1; v <= 1; ++v)
    for (int u = -1; u <= 1; ++u) sum += (src[(y + v + h) % h * w + (x + u + w) % w].y > 0);
  dst[y * w + x] = sum == 3 || (sum == 4 && (src[y * w + x].y > 0)) ? (uchar4)(0, 200, 0, 255)
                                                                    : (uchar4)(0, 0, 0, 255);
}
