// A deep pass over the tiles of a dense board that are awake, on a GPU. If nothing near a tile
// changed in the last pass, its two copies are equal and the next pass would leave it as it is.
//
// The device keeps the list itself: each pass, called a turn, makes the list for the next.

// As in core/device_worker/sleeping_stepper.cpp. `book` has a count for each of three turns, then
// for each tile the last turn that it was listed for, and then the lists of two turns.
#define COUNTS 3

typedef struct {
  uint pitch, height;  // of a plane, in 64-bit words and rows
  Rect grid;
  int dead_edges;
  global uint* book;
  uint turn;
} Board;

// `pitch` and `height` are the size of a plane, in 64-bit words and rows.
#define BOARD_PARAMETERS \
  uint pitch, uint height, Rect grid, int dead_edges, global uint *book, uint turn
#define BOARD {pitch, height, grid, dead_edges, book, turn}

INLINE global uint* list_of(Board board, uint turn) {
  return board.book + COUNTS + (1 + turn % 2) * (ulong)board.pitch * (board.height / TILE_SIDE);
}

INLINE ulong address_of(Board board, int plane, int column, int y) {
  return (ulong)(plane * board.height + clamp(y, 0, (int)board.height - 1)) * board.pitch +
         clamp(column, 0, (int)board.pitch - 1);
}

INLINE ulong columns_inside(Rect grid, int column) {
  return bit_range(grid.left - TILE_SIDE * column, grid.right - TILE_SIDE * column);
}

INLINE ulong rows_inside(Rect grid, int top) {
  return bit_range(grid.top - top, grid.bottom - top);
}

// Lists the tiles within a pass's reach of a change. Bit n of `columns` and of `rows` says that a
// cell changed in that column or row of the tile. Any may change where the grid's edges are joined.
INLINE void wake_around(Board board, int column, int top, ulong columns, ulong rows) {
  const Rect grid = board.grid;
  const long left = (long)TILE_SIDE * column;
  const bool sees_seam =
      !board.dead_edges && (left - DEEP < grid.left || left + TILE_SIDE + DEEP > grid.right ||
                            top - DEEP < grid.top || top + TILE_SIDE + DEEP > grid.bottom);
  if (rows == 0 && !sees_seam) return;
  const ulong first = bit_range(0, DEEP), last = bit_range(TILE_SIDE - DEEP, TILE_SIDE);
  const uint next = board.turn + 1;
  for (int y = (rows & first) != 0 ? -1 : 0; y <= ((rows & last) != 0 ? 1 : 0); ++y) {
    for (int x = (columns & first) != 0 ? -1 : 0; x <= ((columns & last) != 0 ? 1 : 0); ++x) {
      if (columns_inside(grid, column + x) == 0 || rows_inside(grid, top + TILE_SIDE * y) == 0)
        continue;
      const uint tile = (top / TILE_SIDE + y) * board.pitch + column + x;
      if (atomic_xchg(board.book + COUNTS + tile, next) != next)
        list_of(board, next)[atomic_inc(board.book + next % COUNTS)] = tile;
    }
  }
}

// Makes the first list, from the two copies after a pass over all tiles, which are its items.
kernel void find_awake(ulong2 share, global const ulong* before, global const ulong* after,
                       BOARD_PARAMETERS) {
  const Board board = BOARD;
  FOR_EACH_ITEM (item, share) {
    const int column = (uint)item % pitch, top = (uint)item / pitch * TILE_SIDE;
    const ulong inside = to_stored(columns_inside(grid, column)), counted = rows_inside(grid, top);
    if (inside == 0 || counted == 0) continue;
    ulong columns = 0, rows = 0;
#pragma unroll 8
    for (int y = 0; y < TILE_SIDE; ++y) {
      EACH_PLANE (plane) {
        const ulong at = address_of(board, plane, column, top + y);
        const ulong change = (before[at] ^ after[at]) & inside & -(counted >> y & 1);
        columns |= change;
        rows |= (ulong)(change != 0) << y;
      }
    }
    wake_around(board, column, top, to_plain(columns), rows);
  }
}

INLINE Row load_row(global const ulong* from, Board board, int column, int y) {
  Row row;
  EACH_PLANE (plane) {
    const ulong cells = to_plain(from[address_of(board, plane, column, y)]);
    row.words[0].planes[plane] = (word)cells;
    row.words[1].planes[plane] = (word)(cells >> 32);
    row.words[2].planes[plane] =
        margin_word((word)(to_plain(from[address_of(board, plane, column - 1, y)]) >> 32),
                    (word)to_plain(from[address_of(board, plane, column + 1, y)]));
  }
  return row;
}

// Returns the cells that have changed, in stored order.
INLINE ulong store_row(global const ulong* from, global ulong* to, Board board, int column, int y,
                       const Row* row) {
  ulong change = 0;
  EACH_PLANE (plane) {
    const ulong at = address_of(board, plane, column, y);
    to[at] = to_stored(upsample(row->words[1].planes[plane], row->words[0].planes[plane]));
    change |= to[at] ^ from[at];
  }
  return change;
}

INLINE void step_tile(global const ulong* restrict from, global ulong* restrict to, Board board,
                      uint tile) {
  const int column = tile % board.pitch, top = tile / board.pitch * TILE_SIDE;
  const Rect everywhere = {-TILE_SIDE, -TILE_SIDE, INT_MAX / 2, INT_MAX / 2};
  const Rect living = board.dead_edges ? board.grid : everywhere;
  const Row alive = plain_columns_between(living.left - (long)TILE_SIDE * column,
                                          living.right - (long)TILE_SIDE * column);
  const ulong inside = to_stored(columns_inside(board.grid, column));
  const ulong counted = rows_inside(board.grid, top);
  ulong columns = 0, rows = 0;
  Stage stages[DEEP];
  clear_stages(stages);
  Row next_upper = load_row(from, board, column, top - DEEP);
  Row next_lower = load_row(from, board, column, top - DEEP + 1);
#pragma unroll 1
  for (int y = -2 * DEEP; y < TILE_SIDE; y += 2) {
    Row upper = next_upper, lower = next_lower;
    next_upper = load_row(from, board, column, top + y + DEEP + 2);
    next_lower = load_row(from, board, column, top + y + DEEP + 3);
    UNROLL
    for (int s = 0; s < DEEP; ++s) {
      advance_stage(&stages[s], s, false, &upper, &lower);
      kill_outside(&upper, top + y + DEEP - 1 - s, &alive, living);
      kill_outside(&lower, top + y + DEEP - s, &alive, living);
    }
    if (y < 0) continue;
    const ulong first = store_row(from, to, board, column, top + y, &upper) & -(counted >> y & 1);
    const ulong second =
        store_row(from, to, board, column, top + y + 1, &lower) & -(counted >> (y + 1) & 1);
    columns |= (first | second) & inside;
    rows |= (ulong)(((first & inside) != 0) + 2 * ((second & inside) != 0)) << y;
  }
  wake_around(board, column, top, to_plain(columns), rows);
}

// The host knows only roughly how long the list is. Each of its `items` takes every so many tiles.
kernel void step_awake(ulong2 share, global const ulong* restrict from, global ulong* restrict to,
                       BOARD_PARAMETERS, uint items) {
  const Board board = BOARD;
  FOR_EACH_ITEM (item, share) {
    if (item == 0) book[(turn + 2) % COUNTS] = 0;
    for (uint place = item; place < book[turn % COUNTS]; place += items)
      step_tile(from, to, board, list_of(board, turn)[place]);
  }
}
