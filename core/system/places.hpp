#pragma once

#include <filesystem>
#include <vector>

namespace lifescope::system {

/// Lifescope's own folders, by the XDG convention. They may not exist yet.
std::filesystem::path cacheFolder();
std::filesystem::path dataFolder();

/// One of the programs that Lifescope starts. It is looked for with the lifescope-cli that
/// LIFESCOPE_CLI names, or else with this program or library and with any lifescope-cli on the
/// PATH.
std::filesystem::path helperProgram(const char* name);

/// In the folder's own order. Empty if it cannot be read.
std::vector<std::filesystem::path> filesIn(const std::filesystem::path& folder);
bool isWritable(const std::filesystem::path& file);
/// It makes the folder if that is missing.
bool canMakeFilesIn(const std::filesystem::path& folder);

}  // namespace lifescope::system
