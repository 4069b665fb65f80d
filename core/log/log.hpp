#pragma once

#include <filesystem>
#include <string_view>

/// What the program did and met, for finding a fault. Until it is started, it keeps nothing.
namespace lifescope::log {

struct Destinations {
  bool standardError = false;
  bool file = false;  ///< If that cannot be written, the program goes on without it.
};

void start(Destinations destinations);
/// Any thread may call it.
void write(std::string_view line);

/// Only its owner can read it. When it has grown to a mebibyte it is renamed, and begun again.
std::filesystem::path file();

}  // namespace lifescope::log
