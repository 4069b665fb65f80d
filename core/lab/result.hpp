#pragma once

#include <optional>

#include "core/lab/cells.hpp"

namespace lifescope::lab {

/// What a result buffer is filled with beforehand, so that what a kernel leaves out shows.
inline constexpr std::uint32_t kUnwritten = 0xa5a5a5a5;

/// What a kernel made.
struct Result {
  struct Oddity {
    Point cell;
    std::uint32_t value = 0;
  };

  Cells cells;
  std::optional<Oddity> oddity{};  ///< The first int that is neither 0 nor 1.
};

}  // namespace lifescope::lab
