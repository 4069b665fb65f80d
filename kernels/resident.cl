// Any number of generations of a small torus or plane, on a GPU. One work-group keeps the board in
// local memory and waits at a barrier between generations, which is far quicker than a launch.
//
// There each row starts at bit 0 of a word. After the last row comes an empty one, which a plane
// sees above and below it. The host defines PLANE_WORDS, the room for one plane.

typedef struct {
  int width, height;  // in cells
  int words, stride;  // of a row; an odd stride keeps bands out of each other's banks
} Size;

// Where a work-item's word finds the cell beyond one of its ends.
typedef struct {
  int column;
  uint bit;   // of that word for the west end, and of its own for the east end
  uint mask;  // 0 beyond a plane's edge
} End;

INLINE Cells load_cells(local const word* at) {
  Cells cells;
  EACH_PLANE (plane) cells.planes[plane] = at[plane * PLANE_WORDS];
  return cells;
}

INLINE void store_cells(Cells cells, word inside, local word* at) {
  EACH_PLANE (plane) at[plane * PLANE_WORDS] = cells.planes[plane] & inside;
}

INLINE Line line_at(local const word* row, int x, End west, End east) {
  Line line;
  EACH_CHANNEL (channel) {
    const word own = sense(channel, load_cells(row + x));
    const word before = sense(channel, load_cells(row + west.column)) >> west.bit & west.mask;
    const word after = (sense(channel, load_cells(row + east.column)) & east.mask) << east.bit;
    line.channels[channel] = three_of(own << 1 | before, own, own >> 1 | after);
  }
  return line;
}

INLINE int row_start(int y, Size size, bool wraps) {
  if (y < 0)
    y = wraps ? size.height - 1 : size.height;
  else if (y >= size.height)
    y = wraps ? 0 : size.height;
  return y * size.stride;
}

// `corner` is the word with the grid's first cell, which is bit `offset` of it.
INLINE void copy_in(global const word* corner, uint pitch, int offset, Size size, local word* to) {
  for (int at = get_local_id(0); at < (size.height + 1) * size.stride; at += get_local_size(0)) {
    const int x = at % size.stride, y = at / size.stride;
    global const word* from = corner + y * pitch + x;
    const word inside = y < size.height ? (word)bit_range(0, size.width - 32 * x) : 0;
    to[at] = inside != 0 ? (word)(upsample(from[1], from[0]) >> offset) & inside : 0;
  }
}

INLINE void copy_out(local const word* from, Size size, global word* corner, uint pitch,
                     int offset) {
  const int words = (offset + size.width + 31) / 32;
  for (int at = get_local_id(0); at < size.height * words; at += get_local_size(0)) {
    const int x = at % words, y = at / words;
    local const word* row = from + y * size.stride;
    corner[y * pitch + x] =
        (word)(upsample(x < size.words ? row[x] : 0, x > 0 ? row[x - 1] : 0) >> (32 - offset));
  }
}

// `pitch` and `height` are the size of a plane, in 32-bit words and rows. The group must have a
// work-item for each word of a row.
kernel void step_resident(global const word* cells, global word* result, uint pitch, uint height,
                          Rect grid, int wraps, uint phase, uint generations) {
  local word copies[2][PLANES * PLANE_WORDS];
  const int width = grid.right - grid.left;
  const Size size = {width, grid.bottom - grid.top, (width + 31) / 32, (width + 31) / 32 | 1};
  const uint corner = grid.top * pitch + grid.left / 32;
  for (int copy = 0; copy < 2; ++copy) {
    for (int plane = 0; plane < PLANES; ++plane) {
      copy_in(cells + corner + plane * pitch * height, pitch, grid.left % 32, size,
              copies[copy] + plane * PLANE_WORDS);
    }
  }

  const int x = get_local_id(0) % size.words;
  const int bands = get_local_size(0) / size.words;
  const int band_rows = (size.height + 2 * bands - 1) / (2 * bands) * 2;
  const int top = get_local_id(0) / size.words * band_rows;
  const int bottom = min(top + band_rows, size.height);
  const bool first = x == 0, last = x == size.words - 1;
  const End west = {first ? size.words - 1 : x - 1, first ? (width - 1) % 32 : 31, !first || wraps};
  const End east = {last ? 0 : x + 1, last ? (width - 1) % 32 : 31, !last || wraps};
  const word inside = (word)bit_range(0, width - 32 * x);

  for (uint done = 0; done < generations; ++done) {
    barrier(CLK_LOCAL_MEM_FENCE);
    local const word* from = copies[done % 2];
    local word* to = copies[1 - done % 2] + x;
    Line older = line_at(from + row_start(top - 1, size, wraps), x, west, east);
    Line newer = line_at(from + row_start(top, size, wraps), x, west, east);
    for (int y = top; y < bottom; y += 2) {
      local const word* next = from + row_start(y + 1, size, wraps);
      const Line second = line_at(next, x, west, east);
      const Line below = line_at(from + row_start(y + 2, size, wraps), x, west, east);
      Cells upper = load_cells(from + y * size.stride + x);
      Cells lower = load_cells(next + x);
      decide((phase + done) % 2, &older, &newer, &second, &below, &upper, &lower);
      store_cells(upper, inside, to + y * size.stride);
      if (y + 1 < bottom) store_cells(lower, inside, to + (y + 1) * size.stride);
      older = second;
      newer = below;
    }
  }

  barrier(CLK_LOCAL_MEM_FENCE);
  for (int plane = 0; plane < PLANES; ++plane) {
    copy_out(copies[generations % 2] + plane * PLANE_WORDS, size,
             result + corner + plane * pitch * height, pitch, grid.left % 32);
  }
}
