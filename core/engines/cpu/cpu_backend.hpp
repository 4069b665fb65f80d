#pragma once

#include <memory>

#include "core/engines/packed/stores.hpp"

namespace lifescope::cpu {

std::unique_ptr<packed::Backend> makeBackend(const MemoryBudget& budget);

std::unique_ptr<packed::DenseStore> makeDenseStore(const packed::DenseLayout& layout,
                                                   const CompiledRule& rule);
std::unique_ptr<packed::SparseStore> makeSparseStore(const Rect& area, const CompiledRule& rule);

/// Adds the tile at `position` to the totals.
void addToTotals(Totals& totals, Point position, const Tile& tile);

}  // namespace lifescope::cpu
