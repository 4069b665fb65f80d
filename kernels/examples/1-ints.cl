// One int a cell, and one work-item for each.
//
// The board is row after row of 0s and 1s, and its edges wrap. This is the
// kernel that everyone writes first. Change it, and press F7 to check it.

kernel void gameOfLifeKernel(int rows, int columns, global const int* matrix,
                             global int* result) {
  const int index = get_global_id(0);
  const int row = index / columns;
  const int column = index % columns;

  int neighbours = -matrix[index];  // the loops count the cell itself too
  for (int dy = -1; dy <= 1; ++dy) {
    for (int dx = -1; dx <= 1; ++dx) {
      const int y = (row + dy + rows) % rows;
      const int x = (column + dx + columns) % columns;
      neighbours += matrix[y * columns + x];
    }
  }
  result[index] = neighbours == 3 || (neighbours == 2 && matrix[index]);
}
