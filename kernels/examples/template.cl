// A new kernel. Press F7 to check it.
//
// Its name, its arguments and the type of its cells may all be changed, since
// the lab infers them. Its edges may wrap or be dead.

kernel void life(global const uchar* cells, global uchar* next, int width,
                 int height) {
  const int x = get_global_id(0), y = get_global_id(1);
  const int alive = cells[y * width + x];

  // Count the live cells among the eight around (x, y) here.
  int neighbours = 0;

  next[y * width + x] = neighbours == 3 || (alive && neighbours == 2);
}
