#pragma once

#include <array>
#include <cstdint>

#include "core/life/geometry.hpp"

namespace lifescope::formats::macrocell {

using NodeNumber = std::uint32_t;
using Children = std::array<NodeNumber, 4>;

/// A two-state file spells out squares of 8 x 8, which fit a word: cell (x, y) is bit 8y + x.
inline constexpr int kLeafLevel = 3;
inline constexpr int kLeafSide = 1 << kLeafLevel;

/// The cell at the centre of a file's root.
inline constexpr Point kRootCentre{0, 1};

/// More lines than these are neither read nor written: a soup of side 65,536 has 90 million.
inline constexpr std::size_t kMostNodes = std::size_t{1} << 27;

}  // namespace lifescope::formats::macrocell
