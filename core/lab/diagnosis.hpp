#pragma once

#include "core/lab/check.hpp"

namespace lifescope::lab {

/// What the pattern of the wrong cells says of their cause, in sentences. It may try the kernel on
/// other boards. Empty if nothing is telling.
std::string diagnose(Remote& remote, const Binding& binding, const Examination& failed);

}  // namespace lifescope::lab
