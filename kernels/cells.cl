// The rule's view of a `word` of cells. The host defines DEEP, the generations in a deep pass, and
// CHANNELS, the kinds of neighbour that the rule looks for. After this file it adds the code that
// it has generated for the rule:
//   word sense(channel, cells)                     the cells of that kind
//   void decide(phase, four lines, upper, lower)   steps the cells of the middle two lines

typedef struct {
  word planes[PLANES];
} Cells;

// Three cells in a line, and their sum as ones + 2 * twos. The compiler drops whichever of these
// the rule does not use.
typedef struct {
  word west, middle, east, ones, twos;
} Three;

typedef struct {
  Three channels[CHANNELS];
} Line;

#define EACH_CHANNEL(channel) \
  UNROLL                      \
  for (int channel = 0; channel < CHANNELS; ++channel)

// gate_96 is the sum of three bits, and gate_e8 their carry.
INLINE Three three_of(word west, word middle, word east) {
  const Three three = {west, middle, east, gate_96(west, middle, east),
                       gate_e8(west, middle, east)};
  return three;
}

// Declares the kernels that the host launches, one for each kind of pass, around a function
// step_pass(generations, phase, share, arguments...) that is inlined into each. Only a kernel may
// declare local memory, which STEP_LOCALS does.
#define STEP_LOCALS
#define STEP_KERNEL(name, generations, phase)             \
  kernel void name(ulong2 share, STEP_PARAMETERS) {       \
    STEP_LOCALS                                           \
    step_pass(generations, phase, share, STEP_ARGUMENTS); \
  }
#if DEEP > 1
#define DEEP_KERNEL STEP_KERNEL(step_deep, DEEP, 0)
#else
#define DEEP_KERNEL
#endif
#if ALTERNATES
#define STEP_KERNELS DEEP_KERNEL STEP_KERNEL(step_even, 1, 0) STEP_KERNEL(step_odd, 1, 1)
#else
#define STEP_KERNELS DEEP_KERNEL STEP_KERNEL(step_even, 1, 0)
#endif
