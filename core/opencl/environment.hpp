#pragma once

namespace lifescope::opencl {

/// Gives drivers the settings that suit short kernels, unless the user has set them. It changes the
/// environment, so call it before any thread starts.
void prepareEnvironment();

}  // namespace lifescope::opencl
