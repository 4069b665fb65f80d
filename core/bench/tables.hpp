#pragma once

#include <span>

#include "core/bench/report.hpp"

namespace lifescope::bench {

/// A result as people read it, in the terminal and in the window.
using Row = std::array<std::string, 8>;
inline constexpr std::array<const char*, 8> kHeadings{"Work",   "Size", "On",    "Median",
                                                      "Spread", "Rate", "Build", "Check"};

Row rowOf(const Hardware& hardware, const Result& result);
Row rowOf(const Hardware& hardware, const Skipped& skipped);

/// With plain numbers. Text from drivers and reports becomes no formula.
std::string csvOf(std::span<const Report> reports);

}  // namespace lifescope::bench
