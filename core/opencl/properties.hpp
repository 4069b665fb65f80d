#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "lifescope/opencl/device.hpp"

namespace lifescope::opencl {

struct Property {
  /// std::monostate if the query failed, in which case `text` says how.
  using Raw =
      std::variant<std::monostate, bool, std::uint64_t, std::string, std::vector<std::uint64_t>>;

  std::string_view group;
  std::string_view symbol;
  std::string_view label;
  Raw raw;
  std::string text;
};

/// The device's main properties, those of a group together.
std::vector<Property> propertiesOf(const Device& device);

}  // namespace lifescope::opencl
