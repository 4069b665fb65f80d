#pragma once

#include "core/formats/pattern_file.hpp"

namespace lifescope::ui {

/// What a window with no file to open shows: a long-lived soup with mirror symmetry.
formats::PatternFile welcomePattern();

}  // namespace lifescope::ui
