#pragma once

#include "core/life/pattern.hpp"

namespace lifescope {

/// What a tile costs in a Pattern, its share of the branches included.
inline constexpr std::uint64_t kPatternBytesPerTile = 720;

/// An upper estimate of the memory of the nodes that `older` does not have at the same place.
std::uint64_t bytesOf(const Pattern& pattern, const Pattern& older = {});

}  // namespace lifescope
