// What is done with a board besides stepping and drawing: moving tiles in and out, and counting.
// Both layouts are rows of tiles `pitch` words long, with slots numbered along them; the sparse one
// is a single tile wide.

// How many words there are from a row, a row of tiles and a plane to the next.
typedef struct {
  ulong pitch, band, plane;
} Spacing;

// `item` counts the planes of the first slot, then those of the next, and so on.
INLINE ulong address_of(global const uint* slots, ulong item, Spacing spacing) {
  const uint slot = slots[item / PLANES];
  const uint pitch = spacing.pitch;
  return item % PLANES * spacing.plane + slot / pitch * spacing.band + slot % pitch;
}

kernel void put_tiles(ulong2 share, global ulong* cells, Spacing spacing, global const uint* slots,
                      global const ulong* tiles) {
  FOR_EACH_ITEM (item, share) {
    global ulong* rows = cells + address_of(slots, item, spacing);
    for (ulong y = 0; y < TILE_SIDE; ++y)
      rows[y * spacing.pitch] = to_stored(tiles[item * TILE_SIDE + y]);
  }
}

kernel void get_tiles(ulong2 share, global const ulong* cells, Spacing spacing,
                      global const uint* slots, global ulong* tiles) {
  FOR_EACH_ITEM (item, share) {
    global const ulong* rows = cells + address_of(slots, item, spacing);
    for (ulong y = 0; y < TILE_SIDE; ++y)
      tiles[item * TILE_SIDE + y] = to_plain(rows[y * spacing.pitch]);
  }
}

// The slots to look at, and where their tiles are.
typedef struct {
  Rect slots;    // as columns and rows of the buffer
  Rect grid;     // anything outside is left over from stepping
  long2 origin;  // of the dense layout, in tiles
  uint sparse;   // positions come from a list instead
} Survey;

typedef struct {
  global const ulong* rows;
  Spacing spacing;
  long2 corner;
  ulong columns_inside, rows_inside;
} Tile;

INLINE Tile tile_of(global const ulong* cells, global const long2* positions, Spacing spacing,
                    Survey survey, uint item) {
  const uint across = survey.slots.right - survey.slots.left;
  const long2 at = (long2)(survey.slots.left + item % across, survey.slots.top + item / across);
  Tile tile;
  tile.rows = cells + at.y * spacing.band + at.x;
  tile.spacing = spacing;
  tile.corner = (survey.sparse ? positions[at.y] : survey.origin + at) * TILE_SIDE;
  tile.columns_inside =
      to_stored(bit_range(survey.grid.left - tile.corner.x, survey.grid.right - tile.corner.x));
  tile.rows_inside = bit_range(survey.grid.top - tile.corner.y, survey.grid.bottom - tile.corner.y);
  return tile;
}

INLINE ulong row_of_plane(const Tile* tile, int plane, int y) {
  return tile->rows[plane * tile->spacing.plane + y * tile->spacing.pitch];
}

// The cells that are on the grid and not in state 0, in stored order.
INLINE ulong row_of(const Tile* tile, int y) {
  ulong row = 0;
  EACH_PLANE (plane) row |= row_of_plane(tile, plane, y);
  return row & tile->columns_inside & -(tile->rows_inside >> y & 1);
}

typedef struct {
  ulong population;
  Rect bounds;
} Tally;

INLINE Tally empty_tally(void) {
  const Tally tally = {0, {LONG_MAX, LONG_MAX, LONG_MIN, LONG_MIN}};
  return tally;
}

INLINE void add_tally(Tally* sum, Tally part) {
  sum->population += part.population;
  sum->bounds.left = min(sum->bounds.left, part.bounds.left);
  sum->bounds.top = min(sum->bounds.top, part.bounds.top);
  sum->bounds.right = max(sum->bounds.right, part.bounds.right);
  sum->bounds.bottom = max(sum->bounds.bottom, part.bounds.bottom);
}

// Each work-item leaves one tally, to which later shares add.
kernel void count_cells(ulong2 share, global const ulong* cells, global const long2* positions,
                        Spacing spacing, Survey survey, global Tally* tallies) {
  Tally sum = empty_tally();
  FOR_EACH_ITEM (item, share) {
    const Tile tile = tile_of(cells, positions, spacing, survey, item);
    ulong population = 0, columns = 0, rows = 0;
    for (int y = 0; y < TILE_SIDE; ++y) {
      const ulong row = row_of(&tile, y);
      population += popcount(row);
      columns |= row;
      rows |= (ulong)(row != 0) << y;
    }
    if (population == 0) continue;
    columns = to_plain(columns);
    const Tally part = {
        population,
        {tile.corner.x + 63 - clz(columns & -columns), tile.corner.y + 63 - clz(rows & -rows),
         tile.corner.x + 64 - clz(columns), tile.corner.y + 64 - clz(rows)}};
    add_tally(&sum, part);
  }
  if (share.x != 0) add_tally(&sum, tallies[get_global_id(0)]);
  tallies[get_global_id(0)] = sum;
}

kernel void add_tallies(ulong2 share, global const Tally* tallies, global Tally* sums) {
  Tally sum = empty_tally();
  FOR_EACH_ITEM (item, share) {
    add_tally(&sum, tallies[item]);
  }
  if (share.x != 0) add_tally(&sum, sums[get_global_id(0)]);
  sums[get_global_id(0)] = sum;
}
