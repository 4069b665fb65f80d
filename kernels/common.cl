// Shared by every program. The host defines ON_CPU, USE_PTX, STORED_WOVEN, FORCE_INLINING and
// PLANES, the bits of a state. Cell x of a row is bit x of its word, so the west neighbour is the
// next lower bit.

#define TILE_SIDE 64

#if FORCE_INLINING
#define INLINE static inline __attribute__((always_inline))
#else
#define INLINE static inline
#endif
#define UNROLL _Pragma("unroll")
#ifdef __clang__
// It is only a hint, and PoCL would count the warnings on standard error.
#pragma clang diagnostic ignored "-Wpass-failed"
#endif

#define EACH_PLANE(plane) \
  UNROLL                  \
  for (int plane = 0; plane < PLANES; ++plane)

// So that no launch runs for long, each does a `share` of a kernel's items: from x up to y.
//
// This deals a share out among however many work-items were started. A GPU wants neighbouring
// work-items on neighbouring items; a CPU wants each to have a run of its own.
#if ON_CPU
#define RUN_OF(share) ((share.y - share.x + get_global_size(0) - 1) / get_global_size(0))
#define FOR_EACH_ITEM(item, share)                              \
  for (ulong item = share.x + get_global_id(0) * RUN_OF(share), \
             item##_end = min(share.y, item + RUN_OF(share));   \
       item < item##_end; ++item)
#else
#define FOR_EACH_ITEM(item, share) \
  for (ulong item = share.x + get_global_id(0); item < share.y; item += get_global_size(0))
#endif

// Includes its left and top, and excludes its right and bottom.
typedef struct {
  long left, top, right, bottom;
} Rect;

// A word with bits `from` up to `to` set. Either may lie outside the word.
INLINE ulong bit_range(long from, long to) {
  from = max(from, 0L);
  to = min(to, 64L);
  return from < to ? (~0UL >> (64 - (to - from))) << from : 0;
}
