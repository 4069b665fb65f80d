#pragma once

#include "lifescope/formats/reading.hpp"

namespace lifescope::formats {

/// Takes in the comments and passes over the prose before a pattern, and tells its format.
/// Throws Error, saying what the text is instead, if there is no pattern.
Reader recognise(Reading& reading);

}  // namespace lifescope::formats
