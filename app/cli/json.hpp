#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace lifescope::cli {

using Json = nlohmann::ordered_json;

/// Drivers' text is not always UTF-8, and must not stop the output.
inline std::string textOf(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace lifescope::cli
