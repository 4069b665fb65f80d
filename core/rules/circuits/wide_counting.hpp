#pragma once

#include <cstdint>
#include <vector>

#include "core/rules/rule.hpp"

namespace lifescope {

/// Part of a row near a cell, whose live cells are added to its count or taken from it. With
/// running totals along each row, a span of any length costs the same. kernels/wide.cl has it too.
struct Span {
  std::int32_t dy = 0;
  std::int32_t left = 0;
  std::int32_t right = 0;  ///< Just past its last cell.
  std::int32_t sign = 1;
};

/// How engines run a Larger than Life rule. Their counts include the cell itself.
struct WideCounting {
  explicit WideCounting(const WideCounts& counts);

  std::vector<Span> whole;
  /// From the count of the cell above. A square has two, whatever its range.
  std::vector<Span> change;
  std::vector<WideCounts::Interval> birth;
  std::vector<WideCounts::Interval> survival;
};

}  // namespace lifescope
