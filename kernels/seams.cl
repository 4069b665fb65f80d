// Copies cells from inside a dense board to the margin around it, so that stepping need know
// nothing of how the edges join. Everything is in the buffer's own coordinates.

typedef struct {
  Rect cells;
  long2 origin, along_x, along_y;
} Seam;

// Where an edge of the grid or of a seam falls inside a word, one work-item may change some of its
// bits while another reads or changes the rest. Such a board has `shared` set. Atomics of 64 bits
// are optional, so they go by halves.
INLINE ulong read_word(global ulong* at, bool shared) {
  global uint* halves = (global uint*)at;
  return to_plain(shared ? upsample(atomic_or(halves + 1, 0), atomic_or(halves, 0)) : *at);
}

INLINE void write_bits(global ulong* at, ulong bits, ulong mask, bool shared) {
  bits = to_stored(bits & mask);
  mask = to_stored(mask);
  if (!shared) *at = bits;
  for (int part = 0; part < 2 && shared; ++part, bits >>= 32, mask >>= 32) {
    atomic_and((global uint*)at + part, ~(uint)mask);
    atomic_or((global uint*)at + part, (uint)bits);
  }
}

// `count` cells, starting at `at` and moving by `along`.
INLINE ulong read_cells(global ulong* cells, ulong pitch, long2 at, long2 along, int count,
                        bool shared) {
  if (along.x == 1) {
    global ulong* first = cells + at.y * pitch + (at.x >> 6);
    const int offset = at.x & 63;
    const ulong low = read_word(first, shared) >> offset;
    return offset + count > 64 ? low | read_word(first + 1, shared) << (64 - offset) : low;
  }
  ulong bits = 0;
  for (int i = 0; i < count; ++i, at += along)
    bits |= (read_word(cells + at.y * pitch + (at.x >> 6), shared) >> (at.x & 63) & 1) << i;
  return bits;
}

// The second dimension of the launch chooses the seam.
kernel void fill_seams(ulong2 share, global ulong* cells, uint pitch, uint height,
                       global const Seam* seams, int shared) {
  const Seam seam = seams[get_global_id(1)];
  const uint first_word = seam.cells.left / 64;
  const uint words = (seam.cells.right - 1) / 64 + 1 - first_word;
  share.y = min(share.y, (ulong)words * (ulong)(seam.cells.bottom - seam.cells.top));
  if (share.x >= share.y) return;
  FOR_EACH_ITEM (item, share) {
    const long row = (uint)item / words;
    const long column = first_word + (uint)item % words;
    const long left = max(64 * column, seam.cells.left);
    const long right = min(64 * column + 64, seam.cells.right);
    const long2 source = seam.origin + seam.along_x * (left - seam.cells.left) + seam.along_y * row;
    for (ulong plane = 0; plane < PLANES; ++plane) {
      global ulong* rows = cells + plane * pitch * height;
      const ulong bits = read_cells(rows, pitch, source, seam.along_x, right - left, shared);
      write_bits(rows + (seam.cells.top + row) * pitch + column, bits << (left & 63),
                 bit_range(left - 64 * column, right - 64 * column), shared);
    }
  }
}
