// Local memory: a work-group fetches its tile once, and shares it.
//
// The first kernel reads each cell from global memory nine times, and divides
// to find it. Here a launch in two dimensions gives the row and the column,
// and each cell is read little more than once. It pays where local memory is
// dedicated, as on a GPU. Sweep the local sizes to see which tile is best.
//
// lifescope-kernel 1: layout=ints dimensions=2 local=32,8

// Room for any group of up to 1,024 work-items, with a border of one cell.
#define ROOM (3 * 1026)

int wrapped(int at, int size) {
  return at < 0 ? at + size : at >= size ? at - size : at;
}

kernel void gameOfLifeKernel(int rows, int columns, global const int* matrix,
                             global int* result) {
  local uchar tile[ROOM];
  const int width = get_local_size(0), height = get_local_size(1);
  const int x = get_local_id(0), y = get_local_id(1);
  const int left = get_global_id(0) - x, top = get_global_id(1) - y;
  const int pitch = width + 2;

  // The tile has more cells than the group has work-items, so some fetch more.
  for (int j = y; j < height + 2; j += height) {
    global const int* row = matrix + wrapped(top + j - 1, rows) * columns;
    for (int i = x; i < pitch; i += width) {
      tile[j * pitch + i] = row[wrapped(left + i - 1, columns)];
    }
  }
  // No work-item may read the tile until all have written their parts.
  barrier(CLK_LOCAL_MEM_FENCE);

  const int at = (y + 1) * pitch + x + 1;
  const int neighbours = tile[at - pitch - 1] + tile[at - pitch] +
                         tile[at - pitch + 1] + tile[at - 1] + tile[at + 1] +
                         tile[at + pitch - 1] + tile[at + pitch] +
                         tile[at + pitch + 1];
  // Setting the low bit for a live cell turns its 2 into a 3.
  result[(top + y) * columns + left + x] = (neighbours | tile[at]) == 3;
}
