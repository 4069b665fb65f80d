// The GPU's way to step. A work-item streams down a strip of the board, two rows at a time, through
// one stage for each generation. The stages live in registers, so that a pass reads and writes
// memory once however many generations it makes.
//
// A strip is OWN_WORDS words wide, and has to see a few cells to either side:
// - With SHUFFLE, the lanes of a warp hold adjacent strips and pass each other their end words.
// - Without it, a strip has one more word, made of the 16 cells on each side, which closes the row
//   into a ring. Errors spread from that word's middle by one cell a generation, and never arrive.

#define WORDS (OWN_WORDS + !SHUFFLE)

typedef struct {
  word words[WORDS];
} Row;

// What a generation remembers of the two rows that came before.
typedef struct {
  Triple older[WORDS];
  Triple newer[WORDS];
  Row newer_cells;
} Stage;

INLINE word margin_word(word west, word east) {
  return (west & 0xffff0000u) | (east & 0x0000ffffu);
}

#if SHUFFLE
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

INLINE void add_across(const Row* row, Triple* sums) {
  const word before = from_west_lane(row->words[WORDS - 1]);
  const word after = from_east_lane(row->words[0]);
  UNROLL
  for (int i = 0; i < WORDS; ++i) {
    const word cells = row->words[i];
    const word west = i > 0 ? row->words[(i + WORDS - 1) % WORDS] : before;
    const word east = i < WORDS - 1 ? row->words[(i + 1) % WORDS] : after;
    sums[i] = add_cells(funnel(west, cells, 31), cells, funnel(cells, east, 1));
  }
}

// Takes rows y and y + 1, and leaves in their place rows y - 1 and y of the next generation.
INLINE void advance_stage(Stage* stage, int phase, Row* upper, Row* lower) {
  Triple upper_sums[WORDS], lower_sums[WORDS];
  add_across(upper, upper_sums);
  add_across(lower, lower_sums);
  UNROLL
  for (int i = 0; i < WORDS; ++i) {
    const Six shared = add_triples(stage->newer[i], upper_sums[i]);
    const word first = next_cells(phase, shared, stage->older[i], stage->newer_cells.words[i]);
    const word second = next_cells(phase, shared, lower_sums[i], upper->words[i]);
    stage->older[i] = upper_sums[i];
    stage->newer[i] = lower_sums[i];
    stage->newer_cells.words[i] = lower->words[i];
    upper->words[i] = first;
    lower->words[i] = second;
  }
}

INLINE void clear_stages(Stage* stages) {
  const Triple none = {0, 0};
  UNROLL
  for (int s = 0; s < DEEP; ++s) {
    UNROLL
    for (int i = 0; i < WORDS; ++i) {
      stages[s].older[i] = none;
      stages[s].newer[i] = none;
      stages[s].newer_cells.words[i] = 0;
    }
  }
}
