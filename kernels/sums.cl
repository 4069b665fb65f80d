// Counting neighbours in every bit of a `word` at once. The code generated for the rule comes
// before this file and supplies gate_96 (sum of three bits), gate_e8 (their carry) and decide().

// For each cell, the live cells among three in a line: ones + 2 * twos.
typedef struct {
  word ones, twos;
} Triple;

// The same for two such lines together.
typedef struct {
  word ones, twos, fours;
} Six;

INLINE Triple add_cells(word a, word b, word c) {
  const Triple sum = {gate_96(a, b, c), gate_e8(a, b, c)};
  return sum;
}

INLINE Six add_triples(Triple a, Triple b) {
  const word carry = a.ones & b.ones;
  const Six sum = {a.ones ^ b.ones, gate_96(a.twos, b.twos, carry), gate_e8(a.twos, b.twos, carry)};
  return sum;
}

// `six` counts the cells' own line and one beside it, and `other` the line on the far side. Two
// adjacent lines of cells share their `six`, which makes Life cost 8 gates a word.
INLINE word next_cells(int phase, Six six, Triple other, word cells) {
  return decide(phase, six.ones, six.twos, six.fours, other.ones, other.twos, cells);
}

// Declares the kernels that the host launches, one for each kind of pass, around a function
// step_pass(generations, phase, arguments...) that is inlined into each.
#define STEP_KERNEL(name, generations, phase)      \
  kernel void name(STEP_PARAMETERS) {              \
    step_pass(generations, phase, STEP_ARGUMENTS); \
  }
#if STROBES
#define STEP_KERNELS \
  STEP_KERNEL(step_deep, DEEP, 0) STEP_KERNEL(step_even, 1, 0) STEP_KERNEL(step_odd, 1, 1)
#else
#define STEP_KERNELS STEP_KERNEL(step_deep, DEEP, 0) STEP_KERNEL(step_even, 1, 0)
#endif
