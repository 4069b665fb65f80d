// One generation of a rule with WideCounts on a dense board; see
// core/rules/circuits/wide_counting.hpp. The host supplies LAYERS, STRIDE and PLAIN_WEIGHTS,
// IS_BORN(count) and SURVIVES(count), and:
//   sort_cells(cells, sets)    the cells of each layer, and then the live ones
//   next_state(cells, lives)

typedef struct {
  int dy, left, right, layer, weights[2];
} Span;

// Which of 32 cells of a row are in a layer, and how many such come before them.
typedef struct {
  uint alive, before;
} Total;

// `pitch` and `height` are the size of a plane, in 32-bit words and rows. It does the words from
// `words.x` up to `words.y` of each row, after those before them have been done.
kernel void total_rows(ulong2 share, global const uint* restrict from,
                       global Total* restrict totals, uint pitch, uint height, uint2 words) {
  FOR_EACH_ITEM (y, share) {
    const ulong plane_words = (ulong)pitch * height;
    UNROLL
    for (int layer = 0; layer < LAYERS; ++layer) {
      global Total* own = totals + layer * plane_words;
      Total total = {0, 0};
      if (words.x != 0) total = own[y * pitch + words.x - 1];
#pragma unroll 4
      for (ulong at = y * pitch + words.x; at < y * pitch + words.y; ++at) {
        word sets[LAYERS + 1];
        sort_cells(load_cells(from + at, plane_words), sets);
        total.before += popcount(total.alive);
        total.alive = sets[layer];
        own[at] = total;
      }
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

// Moving a span one cell along gains the cell at its right and loses the one at its left. With
// `swapped`, the first cell takes the second weight.
INLINE void add_span(global const Total* row, Span span, bool swapped, uint* counts) {
  const bool reversed = PLAIN_WEIGHTS && span.weights[0] < 0;
  const Total gained = total_at(row, reversed ? span.left : span.right);
  const Total lost = total_at(row, reversed ? span.right : span.left);
  const uint even = swapped ? span.weights[1] : span.weights[0];
  const uint odd = swapped ? span.weights[0] : span.weights[1];
  uint sum = gained.before - lost.before;
  UNROLL
  for (int x = 0; x < 32; ++x) {
    counts[x] += PLAIN_WEIGHTS ? sum : sum * (x % 2 == 0 ? even : odd);
    sum += (gained.alive >> x & 1) - (lost.alive >> x & 1);
  }
}

// A work-item goes down a band with the counts of 32 cells. The first `whole` spans give them for
// its top row, and the others change them from each row to the one STRIDE below.
kernel void step_wide(ulong2 share, global const uint* restrict from, global uint* restrict to,
                      global const Total* restrict totals, uint pitch, uint height, Rect grid,
                      uint band_rows, global const Span* restrict spans, uint whole,
                      uint span_count, int phase, int even_points_up) {
  const ulong plane_words = (ulong)pitch * height;
  const uint first_word = grid.left / 32;
  const uint across = (grid.right + 31) / 32 - first_word;
  FOR_EACH_ITEM (item, share) {
    const long column = first_word + item % across;
    const int band = grid.top + item / across / STRIDE * band_rows;
    const int top = band + item / across % STRIDE;
    const int bottom = min(band + (int)band_rows, (int)grid.bottom);
    const uint inside = (uint)bit_range(grid.left - 32 * column, grid.right - 32 * column);
    uint counts[32] = {0};
    for (int y = top; y < bottom; y += STRIDE) {
      const long at = (long)y * pitch + column;
      for (uint index = y == top ? 0 : whole; index < (y == top ? whole : span_count); ++index) {
        const Span span = spans[index];
        const long layer = LAYERS > 1 ? span.layer * plane_words : 0;
        add_span(totals + layer + at + (long)span.dy * pitch, span, (y + even_points_up) & 1,
                 counts);
      }
      uint born = 0, survives = 0;
      UNROLL
      for (int x = 0; x < 32; ++x) {
        born |= (uint)IS_BORN(counts[x]) << x;
        survives |= (uint)SURVIVES(counts[x]) << x;
      }
      const Cells cells = load_cells(from + at, plane_words);
      word sets[LAYERS + 1];
      sort_cells(cells, sets);
      const Cells next = next_state(cells, bitselect(born, survives, sets[LAYERS]));
      EACH_PLANE (plane) to[at + plane * plane_words] = next.planes[plane] & inside;
    }
  }
}
