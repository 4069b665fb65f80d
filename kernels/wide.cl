// One generation of Larger than Life on a dense board. The host supplies IS_BORN(count) and
// SURVIVES(count), where the count includes the cell, and next_state(cells, lives).

// As in core/engines/rule/wide_counting.hpp.
typedef struct {
  int dy, left, right, sign;
} Span;

// 32 cells of a row, and how many live cells come before them.
typedef struct {
  uint alive, before;
} Total;

INLINE Cells load_cells(global const uint* at, ulong plane_words) {
  Cells cells;
  EACH_PLANE (plane) cells.planes[plane] = at[plane * plane_words];
  return cells;
}

// `pitch` and `height` are the size of a plane, in 32-bit words and rows. It does the words from
// `words.x` up to `words.y` of each row, after those before them have been done.
kernel void total_rows(ulong2 share, global const uint* restrict from,
                       global Total* restrict totals, uint pitch, uint height, uint2 words) {
  FOR_EACH_ITEM (y, share) {
    Total total = {0, 0};
    if (words.x != 0) total = totals[y * pitch + words.x - 1];
#pragma unroll 4
    for (ulong at = y * pitch + words.x; at < y * pitch + words.y; ++at) {
      total.before += popcount(total.alive);
      total.alive = sense(0, load_cells(from + at, (ulong)pitch * height));
      totals[at] = total;
    }
  }
}

// The same for the 32 cells that start `x` cells after those of `row`.
INLINE Total total_at(global const Total* row, int x) {
  const Total low = row[x >> 5];
  const uint shift = x & 31;
  const Total total = {(uint)(upsample(row[(x >> 5) + 1].alive, low.alive) >> shift),
                       low.before + popcount(low.alive & ((1u << shift) - 1))};
  return total;
}

// Moving a span one cell along gains the cell at its right and loses the one at its left.
INLINE void add_span(global const Total* row, Span span, uint* counts) {
  const Total gained = total_at(row, span.sign > 0 ? span.right : span.left);
  const Total lost = total_at(row, span.sign > 0 ? span.left : span.right);
  uint sum = gained.before - lost.before;
  UNROLL
  for (int x = 0; x < 32; ++x) {
    counts[x] += sum;
    sum += (gained.alive >> x & 1) - (lost.alive >> x & 1);
  }
}

// A work-item goes down a band with the counts of 32 cells. The first `whole` spans give them for
// its top row, and the others change them from each row to the next.
kernel void step_wide(ulong2 share, global const uint* restrict from, global uint* restrict to,
                      global const Total* restrict totals, uint pitch, uint height, Rect grid,
                      uint band_rows, global const Span* restrict spans, uint whole,
                      uint span_count) {
  const ulong plane_words = (ulong)pitch * height;
  const uint first_word = grid.left / 32;
  const uint across = (grid.right + 31) / 32 - first_word;
  FOR_EACH_ITEM (item, share) {
    const long column = first_word + item % across;
    const int top = grid.top + item / across * band_rows;
    const int bottom = min(top + (int)band_rows, (int)grid.bottom);
    const uint inside = (uint)bit_range(grid.left - 32 * column, grid.right - 32 * column);
    uint counts[32] = {0};
    for (int y = top; y < bottom; ++y) {
      const long at = (long)y * pitch + column;
      for (uint index = y == top ? 0 : whole; index < (y == top ? whole : span_count); ++index)
        add_span(totals + at + (long)spans[index].dy * pitch, spans[index], counts);
      uint born = 0, survives = 0;
      UNROLL
      for (int x = 0; x < 32; ++x) {
        born |= (uint)IS_BORN(counts[x]) << x;
        survives |= (uint)SURVIVES(counts[x]) << x;
      }
      const Cells cells = load_cells(from + at, plane_words);
      const Cells next = next_state(cells, bitselect(born, survives, sense(0, cells)));
      EACH_PLANE (plane) to[at + plane * plane_words] = next.planes[plane] & inside;
    }
  }
}
