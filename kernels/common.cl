// Shared by every program. The host defines ON_CPU, USE_PTX, WOVEN and PLANES, the bits of a state.
// Cell x of a row is bit x of its word, so the west neighbour is the next lower bit.

#define TILE_SIDE 64

#define INLINE static inline __attribute__((always_inline))
#define UNROLL _Pragma("unroll")

#define EACH_PLANE(plane) \
  UNROLL                  \
  for (int plane = 0; plane < PLANES; ++plane)

// Shares `count` items among however many work-items were started. A GPU wants neighbouring
// work-items on neighbouring items; a CPU wants each to have a run of its own.
#if ON_CPU
#define SHARE_OF(count) (((count) + get_global_size(0) - 1) / get_global_size(0))
#define FOR_EACH_ITEM(item, count)                                     \
  for (ulong item = get_global_id(0) * SHARE_OF(count),                \
             item##_end = min((ulong)(count), item + SHARE_OF(count)); \
       item < item##_end; ++item)
#else
#define FOR_EACH_ITEM(item, count) \
  for (ulong item = get_global_id(0); item < (count); item += get_global_size(0))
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
