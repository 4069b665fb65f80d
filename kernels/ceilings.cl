// Work that only one part of a device limits. The host defines `lanes`, a vector of uints, and RUN.

// Each work-item copies RUN vectors in a row, which is 1 on a GPU.
kernel void copy_words(global const uint4* from, global uint4* to) {
  const size_t first = get_global_id(0) * RUN;
  for (size_t index = first; index < first + RUN; ++index) to[index] = from[index];
}

// No gate needs the four before it, and together they lose no bit, so none can be left out.
#define EIGHT_GATES \
  a ^= b & d;       \
  b ^= c & e;       \
  c ^= d & f;       \
  d ^= e & g;       \
  e ^= f & h;       \
  f ^= g & a;       \
  g ^= h & b;       \
  h ^= a & c;
#define FOUR_TIMES(work) work work work work

// A round has 128 gates.
kernel void mix_words(global lanes* words, uint rounds) {
  lanes a = words[get_global_id(0)];
  lanes b = a * 3, c = a * 5, d = a * 7, e = a * 9, f = a * 11, g = a * 13, h = a * 15;
  for (; rounds > 0; --rounds) {
    FOUR_TIMES(FOUR_TIMES(EIGHT_GATES))
  }
  words[get_global_id(0)] = a + b + c + d + e + f + g + h;
}
