#pragma once

#include <span>
#include <string_view>

namespace lifescope::lab {

struct Example {
  std::string_view title;
  std::string_view file;
  std::string_view text;
};

/// From the plainest to the fastest.
std::span<const Example> examples();

/// What a new kernel starts as. It builds, but counts no neighbours yet.
Example kernelTemplate();

}  // namespace lifescope::lab
