#pragma once

#include "core/engines/catalogue.hpp"
#include "core/lab/trial.hpp"

namespace lifescope::lab {

/// An engine that steps with a kernel that has passed its trial. The kernel still runs in a child
/// process, and if it fails there the engine throws opencl::DeviceError. It takes Life on a grid
/// with the kernel's edges, of a size that suits it.
std::shared_ptr<const CustomEngine> engineOf(const Trial& trial, const Verdict& passed);

/// The present grid if the kernel should take it, or else the trial's size, doubled until it holds
/// the cells. Empty if that is too large.
std::optional<Grid> gridFor(const Grid& present, const Rect& cells, const Verdict& passed);

}  // namespace lifescope::lab
