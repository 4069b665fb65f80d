#pragma once

#include <filesystem>
#include <string>

namespace lifescope::system {

/// Loads a library for good, and gives the file that it was found in. Throws Error with the cause.
std::filesystem::path loadLibrary(const std::string& name);
/// The program, or the shared library, that this code is part of. Empty if that cannot be told.
std::filesystem::path ownFile();

}  // namespace lifescope::system
