#pragma once

#include <string>
#include <vector>

#include "core/formats/pattern_file.hpp"

namespace lifescope::library {

/// A pattern that comes with the program. Its one comment describes it.
struct Classic {
  std::string category;
  formats::PatternFile file;
};

/// By category, from the simplest on.
std::vector<Classic> classics();

}  // namespace lifescope::library
