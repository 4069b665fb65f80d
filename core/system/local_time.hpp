#pragma once

#include <ctime>

namespace lifescope::system {

/// The date and time now, in the user's zone.
inline std::tm localTime() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
#ifdef _WIN32
  ::localtime_s(&parts, &now);
#else
  ::localtime_r(&now, &parts);
#endif
  return parts;
}

}  // namespace lifescope::system
