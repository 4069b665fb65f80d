#pragma once

#include "core/formats/reading.hpp"

namespace lifescope::formats {

/// Takes in the comments and passes over the prose before a pattern, and tells its format.
/// Throws Error, saying what the text is instead, if there is no pattern.
Reader recognise(Reading& reading);

/// Whether a line is more likely part of a pattern, in any format, than prose.
bool looksLikePattern(std::string_view line);

}  // namespace lifescope::formats
