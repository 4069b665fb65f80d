#pragma once

#include "core/lab/choices.hpp"

namespace lifescope::lab {

/// The bindings that a kernel may have been written for, the likeliest first. Throws Error, naming
/// the argument, if one can have no role.
std::vector<Binding> candidatesFor(const Evidence& evidence);

}  // namespace lifescope::lab
