// Gives a work-item its strip's rows, two at a time. Few warps fit beside the pipeline's registers,
// so each hides its own wait for memory by asking ahead. Past the board's last row it repeats that.

#if QUEUED_LOADS
// From Ampere on, rows can wait in local memory. That takes no registers, so the compiler is not
// tempted to put the loads off.
#define QUEUED_ROWS 8

typedef struct {
  global const ulong* first;
  int y, last;  // the next row to ask for, and the board's last
  uint queue;   // an address in local memory
} Feed;

INLINE uint place_in(const Feed* feed, uint y) {
  return feed->queue + y % QUEUED_ROWS * GROUP * sizeof(uint4);
}

INLINE void ask_for_two(Feed* feed, Strip strip) {
  UNROLL
  for (int i = 0; i < 2; ++i, ++feed->y) {
    global const ulong* at = row_at(feed->first, strip, 0, min(feed->y, feed->last));
    asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(place_in(feed, feed->y)),
                 "l"(at));
  }
  asm volatile("cp.async.commit_group;");
}

INLINE Feed start_feed(global const ulong* first, Strip strip, int last) {
  Feed feed = {first, 0, last, 0};
  asm volatile("{ .shared .align 16 .b8 queue[%1]; mov.u32 %0, queue; }"
               : "=r"(feed.queue)
               : "n"(QUEUED_ROWS * GROUP * 16));
  feed.queue += get_local_id(0) * sizeof(uint4);
  UNROLL
  for (int rows = 2; rows < QUEUED_ROWS; rows += 2) ask_for_two(&feed, strip);
  return feed;
}

INLINE void take_row(uint place, Row* row) {
  uint x, y, z, w;
  asm volatile("ld.shared.v4.u32 {%0, %1, %2, %3}, [%4];"
               : "=r"(x), "=r"(y), "=r"(z), "=r"(w)
               : "r"(place));
  unpack((uint4)(x, y, z, w), 0, row);
}

INLINE void take_two(Feed* feed, Strip strip, Row* upper, Row* lower) {
  asm volatile("cp.async.wait_group %0;" ::"n"(QUEUED_ROWS / 2 - 2) : "memory");
  take_row(place_in(feed, feed->y + 2), upper);
  take_row(place_in(feed, feed->y + 3), lower);
  ask_for_two(feed, strip);
}
#else
typedef struct {
  global const ulong* first;
  int y, last;  // the next row to ask for, and the board's last
  Row rows[2];
} Feed;

INLINE void ask_for_two(Feed* feed, Strip strip) {
  UNROLL
  for (int i = 0; i < 2; ++i, ++feed->y) {
    const int y = min(feed->y, feed->last);
    EACH_PLANE (plane)
      load_plane(row_at(feed->first, strip, plane, y), strip, plane, &feed->rows[i]);
  }
}

INLINE Feed start_feed(global const ulong* first, Strip strip, int last) {
  Feed feed;
  feed.first = first;
  feed.y = 0;
  feed.last = last;
  ask_for_two(&feed, strip);
  return feed;
}

INLINE void take_two(Feed* feed, Strip strip, Row* upper, Row* lower) {
  *upper = feed->rows[0];
  *lower = feed->rows[1];
  ask_for_two(feed, strip);
}
#endif
