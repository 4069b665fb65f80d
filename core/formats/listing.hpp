#pragma once

#include "lifescope/life/pattern_builder.hpp"

/// The size of a pattern in the formats that list every cell.
namespace lifescope::formats {

/// They allow as many tiles as an engine could run with all of this machine's memory.
PatternBuilder::Limits listingLimits();

/// Throws TooLargeForFormat if the pattern could not be read back.
void requireListable(const Pattern& pattern,
                     const PatternBuilder::Limits& limits = listingLimits());

}  // namespace lifescope::formats
