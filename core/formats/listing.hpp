#pragma once

#include "core/life/pattern_builder.hpp"
#include "core/rules/rule.hpp"

/// The size of a pattern in the formats that list every cell.
namespace lifescope::formats {

/// They allow as many tiles as an engine could run within the default memory budget.
PatternBuilder::Limits listingLimits(const Rule& rule = {});

/// Throws TooLargeForFormat if the pattern could not be read back.
void requireListable(const Pattern& pattern, const PatternBuilder::Limits& limits);

}  // namespace lifescope::formats
