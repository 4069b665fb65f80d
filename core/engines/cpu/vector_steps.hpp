#pragma once

#include "lifescope/engines/packed/stores.hpp"

/// The loops that step cells on the CPU, in the widest vectors that the machine has.
namespace lifescope::cpu {

/// Words in the widest vector used. Buffers have this much slack for a vector that runs over.
inline constexpr int kMostLanes = 8;

/// Steps a column one word wide, in place. Each generation loses a cell all round, and what is left
/// of the rows moves up to start at rows[0]. `rows` needs room for `count` + kMostLanes words.
void stepColumn(const CompiledRule& rule, int phase, int generations, Word* rows, int count);

/// Steps the stale part of a tile. Slot n is at from[n] and to[n].
packed::Outcome stepTile(const CompiledRule& rule, packed::Pass pass, const packed::Job& job,
                         const Bitmap* from, Bitmap* to);

/// Rows `first` up to `end` of a buffer, each `words` long and `stride` after the last.
struct Block {
  int stride = 0;
  int words = 0;
  int first = 0;
  int end = 0;
  const Word* mask = nullptr;  ///< For each word of a row, the cells that may live.
};

/// Makes one generation of a block. It reads a row and a word beyond the block on each side.
void stepBlock(const CompiledRule& rule, int phase, const Block& block, const Word* from, Word* to);

}  // namespace lifescope::cpu
