#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace lifescope::system {

/// Environment variables to set or, where the value is empty, to remove.
using Variables = std::map<std::string, std::optional<std::string>>;

/// Empty if it is not set, or is set to nothing.
std::optional<std::string> variable(const char* name);
/// This process's environment with the changes, as "NAME=value".
std::vector<std::string> environmentWith(const Variables& changes);
/// Unlike setenv(), it is safe while other threads read the environment.
void changeEnvironment(const Variables& changes);

/// Why a shared library cannot be loaded. Empty if it can, and then it stays loaded.
std::string whyNotLoadable(const std::string& library);

}  // namespace lifescope::system
