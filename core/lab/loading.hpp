#pragma once

#include "core/lab/cells.hpp"

namespace lifescope::lab {

/// How a board is set before a kernel.
struct Loading {
  bool amidLife = false;  ///< What lies beyond its buffers reads as live cells.
  bool once = true;       ///< It will be launched only once.
};

/// Throws Error if the binding asks for what its arguments' types cannot take.
drivers::questions::LoadCells questionFor(const Binding& binding, const Cells& cells,
                                          const opencl::WorkSize& work, const Loading& loading);

/// What a kernel made, without any rim.
struct Result {
  Cells alive;
  Cells odd;                         ///< Those that are neither alive nor dead.
  Cells unwritten;                   ///< Those of them that it left out.
  double oddValue = 0;               ///< Of the first that it wrote.
  std::vector<Numbers> commonest{};  ///< Up to two values, the commoner first.
  bool inputChanged = false;
  /// Whether it left any rim out, or gave it the same cells, dead ones or those of the far
  /// sides.
  bool sparedRim = true;
};

/// Throws Error if the answer is of another size.
Result resultOf(const Binding& binding, const drivers::questions::LoadCells& loaded,
                drivers::questions::FetchCells::Answer answer);

}  // namespace lifescope::lab
