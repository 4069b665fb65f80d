// Gives the outermost cells of a user's board those of its far sides, as their
// host would. There is a work-item for each row or column, whichever are more.

void wrap_cell(global uchar* cells, int columns, int rows, int bytes, int x, int y) {
  const int from_x = x == 0 ? columns - 2 : x == columns - 1 ? 1 : x;
  const int from_y = y == 0 ? rows - 2 : y == rows - 1 ? 1 : y;
  const size_t from = ((size_t)from_y * columns + from_x) * bytes;
  const size_t to = ((size_t)y * columns + x) * bytes;
  for (int byte = 0; byte < bytes; ++byte) cells[to + byte] = cells[from + byte];
}

kernel void wrap_rim(global uchar* cells, int columns, int rows, int bytes) {
  const int place = get_global_id(0);
  if (place < columns) {
    wrap_cell(cells, columns, rows, bytes, place, 0);
    wrap_cell(cells, columns, rows, bytes, place, rows - 1);
  }
  if (place > 0 && place < rows - 1) {
    wrap_cell(cells, columns, rows, bytes, 0, place);
    wrap_cell(cells, columns, rows, bytes, columns - 1, place);
  }
}
