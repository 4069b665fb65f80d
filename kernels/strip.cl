// How a row of a strip goes between a dense board and the pipeline's registers.

// A strip is one or two of the board's 64-bit words.
#define STRIP_LONGS (OWN_WORDS / 2)

// Rows are counted from a work-item's own first, alike in all its warp. A row's address then takes
// one multiplication, which is done beside the gates and not in their place.
typedef struct {
  uint pitch;  // in 64-bit words
  ulong plane_words;
  uint column;  // the strip's first word
} Strip;

INLINE global ulong* row_at(global const ulong* first, Strip strip, int plane, int row) {
  global ulong* at = (global ulong*)first + plane * strip.plane_words;
#if USE_PTX
  asm("mad.wide.s32 %0, %1, %2, %0;" : "+l"(at) : "r"(row), "r"(strip.pitch * 8));
  return at;
#else
  return at + (long)row * (int)strip.pitch;
#endif
}

// How many of its band's rows a work-item stores, for each 64-bit word of its strip.
typedef struct {
  uint rows[STRIP_LONGS];
} Stored;

#if WOVEN
INLINE word low_halves(word first, word second) {
#if USE_PTX
  word halves;
  asm("prmt.b32 %0, %1, %2, 0x5410;" : "=r"(halves) : "r"(first), "r"(second));
  return halves;
#else
  return upsample((ushort)second, (ushort)first);
#endif
}

INLINE word high_halves(word first, word second) {
#if USE_PTX
  word halves;
  asm("prmt.b32 %0, %1, %2, 0x7632;" : "=r"(halves) : "r"(first), "r"(second));
  return halves;
#else
  return upsample((ushort)(second >> 16), (ushort)(first >> 16));
#endif
}

// Each word of the row takes the same quarter of two stored ones.
INLINE void unpack(uint4 stored, int plane, Row* row) {
  row->words[0].planes[plane] = low_halves(stored.x, stored.z);
  row->words[1].planes[plane] = high_halves(stored.x, stored.z);
  row->words[2].planes[plane] = low_halves(stored.y, stored.w);
  row->words[3].planes[plane] = high_halves(stored.y, stored.w);
}

INLINE void load_plane(global const ulong* at, Strip strip, int plane, Row* row) {
  unpack(*(global const uint4*)at, plane, row);
}

INLINE void store_plane(global ulong* at, int plane, const Row* row, uint y, Stored wanted) {
  const word a = row->words[0].planes[plane], b = row->words[1].planes[plane];
  const word c = row->words[2].planes[plane], d = row->words[3].planes[plane];
  const uint4 stored =
      (uint4)(low_halves(a, b), low_halves(c, d), high_halves(a, b), high_halves(c, d));
  if (y < wanted.rows[0]) *(global uint2*)at = stored.lo;
  if (y < wanted.rows[1]) *(global uint2*)(at + 1) = stored.hi;
}

// The first plane of the result has the cells that lie from `left` up to `right` of the strip.
INLINE Row columns_between(long left, long right) {
  Row row;
  unpack(as_uint4((ulong2)(to_stored(bit_range(left, right)),
                           to_stored(bit_range(left - 64, right - 64)))),
         0, &row);
  return row;
}
#else
INLINE void load_plane(global const ulong* at, Strip strip, int plane, Row* row) {
  global const word* words = (global const word*)at;
  const uint2 own = *(global const uint2*)at;
  row->words[0].planes[plane] = own.x;
  row->words[1].planes[plane] = own.y;
  row->words[2].planes[plane] =
      margin_word(words[strip.column > 0 ? -1 : 0], words[strip.column + 1 < strip.pitch ? 2 : 0]);
}

INLINE void store_plane(global ulong* at, int plane, const Row* row, uint y, Stored wanted) {
  if (y < wanted.rows[0])
    *(global uint2*)at = (uint2)(row->words[0].planes[plane], row->words[1].planes[plane]);
}

#define columns_between plain_columns_between
#endif

INLINE void store_row(global ulong* first, Strip strip, int y, const Row* row, Stored wanted) {
  EACH_PLANE (plane) store_plane(row_at(first, strip, plane, y), plane, row, y, wanted);
}
