// The GPU's way to step. A work-item streams down a strip of the board, two rows at a time, through
// one stage for each generation. The stages live in registers, so that a pass reads and writes
// memory once however many generations it makes.
//
// A strip is OWN_WORDS words wide, and has to see a few cells to either side:
// - With WOVEN, cell 4i + j of the strip is bit i of word j. The lanes of a warp hold adjacent
//   strips and pass each other their end words: by shuffle with PTX, and else in local memory.
// - Without it, a strip has one more word, made of the 16 cells on each side, which closes the row
//   into a ring. Errors spread from that word's middle by one cell a generation, and never arrive.

#define WORDS (OWN_WORDS + !WOVEN)
#define WARP_LANES 32
#define MEETS_IN_LOCAL_MEMORY (WOVEN && !USE_PTX)

typedef struct {
  Cells words[WORDS];
} Row;

// What a generation remembers of the two rows that came before.
typedef struct {
  Line older[WORDS];
  Line newer[WORDS];
  Row newer_cells;
#if MEETS_IN_LOCAL_MEMORY
  local uint2* ends;  // two for each channel and work-item
#endif
} Stage;

INLINE word margin_word(word west, word east) {
  return (west & 0xffff0000u) | (east & 0x0000ffffu);
}

// The first and the last words of two rows. Seen from a lane, those of the lanes beside it.
typedef struct {
  uint2 first, last;
} Ends;

#if MEETS_IN_LOCAL_MEMORY
INLINE Ends ends_beside(const Stage* stage, int channel, Ends own) {
  local uint2* firsts = stage->ends + 2 * GROUP * channel;
  local uint2* lasts = firsts + GROUP;
  const uint item = get_local_id(0), warp = item - item % WARP_LANES;
  firsts[item] = own.first;
  lasts[item] = own.last;
  barrier(CLK_LOCAL_MEM_FENCE);
  const Ends theirs = {firsts[warp + (item + 1) % WARP_LANES],
                       lasts[warp + (item - 1) % WARP_LANES]};
  return theirs;
}
#elif WOVEN
INLINE word from_west_lane(word own) {
  word theirs;
  asm volatile("shfl.sync.up.b32 %0, %1, 1, 0, 0xffffffff;" : "=r"(theirs) : "r"(own));
  return theirs;
}

INLINE word from_east_lane(word own) {
  word theirs;
  asm volatile("shfl.sync.down.b32 %0, %1, 1, 31, 0xffffffff;" : "=r"(theirs) : "r"(own));
  return theirs;
}

INLINE Ends ends_beside(const Stage* stage, int channel, Ends own) {
  Ends theirs;
  theirs.last.x = from_west_lane(own.last.x);
  theirs.first.x = from_east_lane(own.first.x);
  theirs.last.y = from_west_lane(own.last.y);
  theirs.first.y = from_east_lane(own.first.y);
  return theirs;
}
#else
#define ends_beside(stage, channel, own) (own)
#endif

// The word `high`:`low` shifted right by `count`.
INLINE word funnel(word low, word high, uint count) {
#if USE_PTX
  word result;
  asm("shf.r.wrap.b32 %0, %1, %2, %3;" : "=r"(result) : "r"(low), "r"(high), "r"(count));
  return result;
#else
  return (low >> count) | (high << (32 - count));
#endif
}

// `before` and `after` are the words beyond the row's ends.
INLINE void find_lines(const Row* row, int channel, word before, word after, Line* lines) {
  word found[WORDS + 2];
  found[0] = before;
  found[WORDS + 1] = after;
  UNROLL
  for (int i = 0; i < WORDS; ++i) found[i + 1] = sense(channel, row->words[i]);
  UNROLL
  for (int i = 1; i <= WORDS; ++i) {
    // Woven, only the ends have their neighbours at another bit.
    word west = i > 1 ? found[i - 1] : funnel(found[0], found[WORDS], 31);
    word east = i < WORDS ? found[i + 1] : funnel(found[1], found[WORDS + 1], 1);
    if (!WOVEN) {
      west = funnel(found[i - 1], found[i], 31);
      east = funnel(found[i], found[i + 1], 1);
    }
    lines[i - 1].channels[channel] = three_of(west, found[i], east);
  }
}

// Takes rows y and y + 1, and leaves in their place rows y - 1 and y of the next generation. One
// that `is_idle` only keeps its barriers, since PoCL hangs on any that are sometimes left out.
INLINE void advance_stage(Stage* stage, int phase, bool is_idle, Row* upper, Row* lower) {
  if (is_idle & !MEETS_IN_LOCAL_MEMORY) return;
  Ends beside[CHANNELS];
  EACH_CHANNEL (channel) {
    const Ends own = {
        (uint2)(sense(channel, upper->words[0]), sense(channel, lower->words[0])),
        (uint2)(sense(channel, upper->words[WORDS - 1]), sense(channel, lower->words[WORDS - 1]))};
    beside[channel] = ends_beside(stage, channel, own);
  }
  if (is_idle) return;
  Line upper_lines[WORDS], lower_lines[WORDS];
  EACH_CHANNEL (channel) {
    find_lines(upper, channel, beside[channel].last.x, beside[channel].first.x, upper_lines);
    find_lines(lower, channel, beside[channel].last.y, beside[channel].first.y, lower_lines);
  }
  UNROLL
  for (int i = 0; i < WORDS; ++i) {
    Cells first = stage->newer_cells.words[i];
    Cells second = upper->words[i];
    decide(phase, &stage->older[i], &stage->newer[i], &upper_lines[i], &lower_lines[i], &first,
           &second);
    stage->older[i] = upper_lines[i];
    stage->newer[i] = lower_lines[i];
    stage->newer_cells.words[i] = lower->words[i];
    upper->words[i] = first;
    lower->words[i] = second;
  }
}

INLINE void clear_stages(Stage* stages) {
  const Three none = {0, 0, 0, 0, 0};
  UNROLL
  for (int s = 0; s < DEEP; ++s) {
    UNROLL
    for (int i = 0; i < WORDS; ++i) {
      EACH_CHANNEL (channel)
        stages[s].older[i].channels[channel] = stages[s].newer[i].channels[channel] = none;
      EACH_PLANE (plane) stages[s].newer_cells.words[i].planes[plane] = 0;
    }
  }
}

#if !WOVEN
// The first plane of the result has the cells that lie from `left` up to `right` of the strip.
INLINE Row plain_columns_between(long left, long right) {
  Row row;
  row.words[0].planes[0] = (word)bit_range(left, right);
  row.words[1].planes[0] = (word)bit_range(left - 32, right - 32);
  row.words[2].planes[0] =
      margin_word((word)bit_range(left + 32, right + 32), (word)bit_range(left - 64, right - 64));
  return row;
}
#endif

INLINE void kill_outside(Row* row, int y, const Row* columns, Rect grid) {
  const word row_inside = (uint)(y - (int)grid.top) < (uint)(grid.bottom - grid.top) ? ~0u : 0;
  UNROLL
  for (int i = 0; i < WORDS; ++i) {
    EACH_PLANE (plane) row->words[i].planes[plane] &= columns->words[i].planes[0] & row_inside;
  }
}
