// The order of the cells in a stored 64-bit word. With STORED_WOVEN, cell 4i + j is bit i of the
// word's j-th quarter. Three quarters then have their neighbours at the same bit of the next one,
// which spares the stepping most of its shifts. All other kernels see plain order through these
// two.

// Exchanges the bits of `mask` with those `distance` above them.
INLINE ulong exchanged(ulong bits, ulong mask, int distance) {
  const ulong different = (bits ^ bits >> distance) & mask;
  return bits ^ different ^ different << distance;
}

INLINE ulong to_stored(ulong bits) {
#if STORED_WOVEN
  bits = exchanged(bits, 0x0a0a0a0a0a0a0a0aUL, 3);
  bits = exchanged(bits, 0x00cc00cc00cc00ccUL, 6);
  bits = exchanged(bits, 0x0000f0f00000f0f0UL, 12);
  bits = exchanged(bits, 0x00000000ff00ff00UL, 24);
#endif
  return bits;
}

INLINE ulong to_plain(ulong bits) {
#if STORED_WOVEN
  bits = exchanged(bits, 0x00000000ff00ff00UL, 24);
  bits = exchanged(bits, 0x0000f0f00000f0f0UL, 12);
  bits = exchanged(bits, 0x00cc00cc00cc00ccUL, 6);
  bits = exchanged(bits, 0x0a0a0a0a0a0a0a0aUL, 3);
#endif
  return bits;
}
