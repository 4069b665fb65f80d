#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace lifescope::system {

#ifdef _WIN32
inline constexpr const char* kOperatingSystem = "Windows";
inline constexpr char kPathSeparator = ';';  ///< Between the entries of a variable such as PATH.
#else
inline constexpr const char* kOperatingSystem = "Linux";
inline constexpr char kPathSeparator = ':';
#endif

/// What kind of computer this is, and nothing that tells which one.
struct Host {
  std::string processor;
  unsigned threads = 0;  ///< That this process may use.
  std::uint64_t memoryBytes = 0;
  std::string system;  ///< "Linux x86_64"

  static Host current();

  friend bool operator==(const Host&, const Host&) = default;
};

/// The threads that this process may run at once.
unsigned usableCores();
/// From now on the calling thread runs only when others leave room for it.
void giveWay();
/// Whether this process may run on every core of the machine.
bool hasEveryCore();
/// Empty if it is not set, or is set to nothing.
std::optional<std::string> variable(const char* name);

}  // namespace lifescope::system
