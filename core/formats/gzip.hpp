#pragma once

#include <functional>

#include "core/formats/streams.hpp"

namespace lifescope::formats {

/// The stream unpacked if it is gzip, and as it is otherwise. Reading throws Error if the data is
/// damaged, or expands beyond what any pattern does.
Source unzipped(Source source);

/// Sends what `write` writes to `sink` as gzip.
void writeZipped(const Sink& sink, const std::function<void(const Sink&)>& write);

}  // namespace lifescope::formats
