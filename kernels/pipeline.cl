// The GPU's way to step. A work-item streams down a strip of the board, two rows at a time, through
// one stage for each generation. The stages live in registers, so that a pass reads and writes
// memory once however many generations it makes.
//
// A strip is OWN_WORDS words wide, and has to see a few cells to either side:
// - With WOVEN, cell 4i + j of the strip is bit i of word j. The lanes of a warp hold adjacent
//   strips and pass each other their end words.
// - Without it, a strip has one more word, made of the 16 cells on each side, which closes the row
//   into a ring. Errors spread from that word's middle by one cell a generation, and never arrive.

#define WORDS (OWN_WORDS + !WOVEN)

typedef struct {
  Cells words[WORDS];
} Row;

// What a generation remembers of the two rows that came before.
typedef struct {
  Line older[WORDS];
  Line newer[WORDS];
  Row newer_cells;
} Stage;

INLINE word margin_word(word west, word east) {
  return (west & 0xffff0000u) | (east & 0x0000ffffu);
}

#if WOVEN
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
#else
#define from_west_lane(own) (own)
#define from_east_lane(own) (own)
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

INLINE void find_lines(const Row* row, Line* lines) {
  EACH_CHANNEL (channel) {
    word found[WORDS + 2];
    UNROLL
    for (int i = 0; i < WORDS; ++i) found[i + 1] = sense(channel, row->words[i]);
    found[0] = from_west_lane(found[WORDS]);
    found[WORDS + 1] = from_east_lane(found[1]);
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
}

// Takes rows y and y + 1, and leaves in their place rows y - 1 and y of the next generation.
INLINE void advance_stage(Stage* stage, int phase, Row* upper, Row* lower) {
  Line upper_lines[WORDS], lower_lines[WORDS];
  find_lines(upper, upper_lines);
  find_lines(lower, lower_lines);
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
