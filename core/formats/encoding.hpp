#pragma once

#include <string>
#include <string_view>

#include "core/formats/streams.hpp"

namespace lifescope::formats {

/// The stream as text in which ASCII is ASCII: UTF-16 and UTF-32 become UTF-8. Throws Error,
/// naming what the data is instead, if it is not text.
Source decodedText(Source source, std::string_view wanted = "a pattern");

/// `text` as valid UTF-8. What is not UTF-8 already is taken for Windows-1252, as old files are.
std::string toUtf8(std::string_view text);

}  // namespace lifescope::formats
