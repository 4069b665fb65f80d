// Reduces a board to a picture of one byte a pixel, as core/life/frame.cpp does on the host.

INLINE uchar shade(ulong count, int level) {
  if (count == 0) return 0;
  return level >= 32 ? 1 : 1 + (count * 254 >> 2 * level);
}

// Replaces each aligned field of 2^level bits, for a level up to 5, with the number set in it.
INLINE ulong count_fields(ulong bits, const int level) {
  UNROLL
  for (int step = 0; step < 5; ++step) {
    const ulong low_halves = ~0UL / ((1UL << (1 << step)) + 1);
    if (step < level) bits = (bits & low_halves) + (bits >> (1 << step) & low_halves);
  }
  return bits;
}

// The lowest state of some cells of a row, none of which is in state 0.
INLINE uchar lowest_state(const ulong* planes, ulong cells) {
  uchar state = 0;
  EACH_PLANE (from_top) {
    const int plane = PLANES - 1 - from_top;
    const ulong lower = cells & ~planes[plane];
    state |= (lower == 0) << plane;
    cells = lower != 0 ? lower : cells;
  }
  return state;
}

// These three draw pixels `left` up to `right` of a tile's row of pixels, which starts at
// picture[at].
INLINE void draw_states(const Tile* tile, int y, int left, int right, global uchar* picture,
                        long at) {
  const ulong occupied = row_of(tile, y);
  if (occupied == 0) return;
  ulong planes[PLANES];
  EACH_PLANE (plane) planes[plane] = to_plain(row_of_plane(tile, plane, y) & occupied);
  for (int x = left; x < right; ++x) {
    uchar state = 0;
    EACH_PLANE (plane) state |= (planes[plane] >> x & 1) << plane;
    picture[at + x] = state;
  }
}

INLINE void draw_lowest_states(const Tile* tile, int level, int y, int left, int right,
                               global uchar* picture, long at) {
  const int side = 1 << level;
  for (int row = y * side; row < (y + 1) * side; ++row) {
    const ulong occupied = to_plain(row_of(tile, row));
    if (occupied == 0) continue;
    ulong planes[PLANES];
    EACH_PLANE (plane) planes[plane] = to_plain(row_of_plane(tile, plane, row));
    for (int x = left; x < right; ++x) {
      const ulong cells = occupied & ((1UL << side) - 1) << (x << level);
      if (cells == 0) continue;
      const uchar state = lowest_state(planes, cells);
      if (picture[at + x] == 0 || state < picture[at + x]) picture[at + x] = state;
    }
  }
}

INLINE void draw_shades(const Tile* tile, int level, int y, int left, int right,
                        global uchar* picture, long at) {
  // Even and odd pixels are summed apart, which leaves each sum twice its field's room.
  const int side = 1 << level;
  const ulong sum_bits = ~0UL >> (64 - 2 * side);
  ulong even_fields = (1UL << side) - 1;
  for (int width = 2 * side; width < 64; width *= 2) even_fields |= even_fields << width;
  ulong even = 0, odd = 0;
  for (int row = y * side; row < (y + 1) * side; ++row) {
    const ulong counts = count_fields(to_plain(row_of(tile, row)), level);
    even += counts & even_fields;
    odd += counts >> side & even_fields;
  }
  if ((even | odd) == 0) return;
  for (int x = left; x < right; ++x) {
    const uint count = ((x & 1) != 0 ? odd : even) >> ((x & ~1) << level) & sum_bits;
    picture[at + x] = (count != 0) + (count * 254 >> 2 * level);
  }
}

// Draws pixels smaller than a tile onto a blank picture. The second dimension of the launch shares
// out the rows of each tile.
kernel void draw_tiles(ulong2 share, global const ulong* cells, global const long2* positions,
                       Spacing spacing, Survey survey, Rect pixels, int level, int by_state,
                       global uchar* picture) {
  const long across = TILE_SIDE >> level;
  FOR_EACH_ITEM (item, share) {
    const Tile tile = tile_of(cells, positions, spacing, survey, item);
    const long2 first = tile.corner >> level;
    const int left = clamp(pixels.left - first.x, 0L, across);
    const int right = clamp(pixels.right - first.x, 0L, across);
    const int top = clamp(pixels.top - first.y, 0L, across);
    const int bottom = clamp(pixels.bottom - first.y, 0L, across);
    for (int y = top + get_global_id(1); y < bottom && left < right; y += get_global_size(1)) {
      const long at =
          (first.y + y - pixels.top) * (pixels.right - pixels.left) + first.x - pixels.left;
      if (level == 0) {
        draw_states(&tile, y, left, right, picture, at);
      } else if (by_state) {
        draw_lowest_states(&tile, level, y, left, right, picture, at);
      } else {
        draw_shades(&tile, level, y, left, right, picture, at);
      }
    }
  }
}

// Sums larger pixels in `counts`, as a low and a high word, since 64-bit atomics are optional.
// By state, the low word is 256 less the lowest state.
kernel void count_pixels(ulong2 share, global const ulong* cells, global const long2* positions,
                         Spacing spacing, Survey survey, Rect pixels, int level, int by_state,
                         global uint* counts) {
  FOR_EACH_ITEM (item, share) {
    const Tile tile = tile_of(cells, positions, spacing, survey, item);
    const long2 at = tile.corner >> level;
    if (at.x < pixels.left || at.x >= pixels.right || at.y < pixels.top || at.y >= pixels.bottom)
      continue;
    global uint* sum =
        counts + 2 * ((at.y - pixels.top) * (pixels.right - pixels.left) + at.x - pixels.left);
    if (by_state) {
      uint lowest = 256;
      for (int y = 0; y < TILE_SIDE && lowest > 1; ++y) {
        ulong planes[PLANES];
        EACH_PLANE (plane) planes[plane] = row_of_plane(&tile, plane, y);
        const ulong occupied = row_of(&tile, y);
        if (occupied != 0) lowest = min(lowest, (uint)lowest_state(planes, occupied));
      }
      atomic_max(sum, 256 - lowest);
      continue;
    }
    uint count = 0;
    for (int y = 0; y < TILE_SIDE; ++y) count += popcount(row_of(&tile, y));
    if (count != 0 && atomic_add(sum, count) > UINT_MAX - count) atomic_inc(sum + 1);
  }
}

kernel void shade_counts(ulong2 share, global const uint* counts, int level, int by_state,
                         global uchar* picture) {
  FOR_EACH_ITEM (pixel, share) {
    const uint low = counts[2 * pixel];
    picture[pixel] =
        by_state ? (256 - low) & 255 : shade(upsample(counts[2 * pixel + 1], low), level);
  }
}
