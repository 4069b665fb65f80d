// Local memory: a work-group fetches its tile once, and shares it.
//
// The first kernel reads each cell from global memory nine times, and divides
// to find it. Here a launch in two dimensions gives the row and the column,
// and each cell is read little more than once. Each work-item steps several
// rows, which shares out the cost of the tile's border and of the barrier.
// Sweep the local sizes to see which tile suits your device.
//
// lifescope-kernel 1: layout=ints dimensions=2 local=64,4 rows=8

#define ROWS 8     // as in the settings line
#define ROOM 9216  // cells: enough for 32 x 32 work-items and a border

int wrapped(int at, int size) {
  return at < 0 ? at + size : at >= size ? at % size : at;
}

kernel void gameOfLifeKernel(int rows, int columns, global const int* matrix,
                             global int* result) {
  local uchar tile[ROOM];
  const int width = get_local_size(0), height = get_local_size(1) * ROWS;
  const int left = get_group_id(0) * width, top = get_group_id(1) * height;
  const int x = get_local_id(0), y = get_local_id(1) * ROWS;
  const int pitch = width + 2;

  // Each work-item fetches its own cells, and those at the sides of the group
  // the border too.
  const int first = y == 0 ? -1 : 0, end = y + ROWS == height ? ROWS + 1 : ROWS;
  const int west = wrapped(left - 1, columns);
  const int east = wrapped(left + width, columns);
#pragma unroll
  for (int j = -1; j <= ROWS; ++j) {
    if (j < first || j >= end) continue;
    global const int* row = matrix + wrapped(top + y + j, rows) * columns;
    local uchar* to = tile + (y + j + 1) * pitch + 1;
    to[x] = row[left + x];
    if (x == 0) to[-1] = row[west];
    if (x == width - 1) to[width] = row[east];
  }
  // No work-item may read the tile until all have written their parts.
  barrier(CLK_LOCAL_MEM_FENCE);

  // Going down, two of the three sums across are known already.
  local const uchar* at = tile + y * pitch + x + 1;
  int above = at[-1] + at[0] + at[1];
  at += pitch;
  int level = at[-1] + at[0] + at[1];
  for (int j = 0; j < ROWS && top + y + j < rows; ++j, at += pitch) {
    const int below = at[pitch - 1] + at[pitch] + at[pitch + 1];
    // Setting the low bit for a live cell turns its 2 neighbours into 3.
    const int neighbours = above + level + below - *at;
    result[(top + y + j) * columns + left + x] = (neighbours | *at) == 3;
    above = level;
    level = below;
  }
}
