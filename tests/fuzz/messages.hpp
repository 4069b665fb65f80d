#pragma once

#include <string_view>

namespace lifescope::fuzz {

/// The first byte picks a question to a worker, or an answer from one, and the rest is read as
/// that.
void readMessage(std::string_view input);

}  // namespace lifescope::fuzz
