#pragma once

#include <string_view>

namespace lifescope::formats::apgcode {

/// After the underscore of an apgcode, such as xq4_153, each digit is a column of a strip of rows.
inline constexpr std::string_view kDigits = "0123456789abcdefghijklmnopqrstuvwxyz";
inline constexpr int kStripRows = 5;

}  // namespace lifescope::formats::apgcode
