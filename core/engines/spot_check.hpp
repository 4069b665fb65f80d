#pragma once

#include "core/engines/engine.hpp"

namespace lifescope {

/// Throws opencl::WrongCells unless the part began with what a whole board's cells have there.
void requireSameCells(const Preview& part, const Pattern& cells);

/// Has the CPU make the pass that `preview` shows, and holds the engine's cells, and its count and
/// picture of them, to that. The engine must be as it was for the preview. Throws
/// opencl::WrongCells.
void spotCheck(Engine& engine, const Laws& laws, const Preview& preview);

}  // namespace lifescope
