#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

namespace lifescope::system {

/// Where this operating system keeps things, unless a variable says otherwise.
struct UsualPlaces {
  std::filesystem::path caches;
  std::filesystem::path data;
  std::filesystem::path gollyData;
  std::vector<std::filesystem::path> golly;
};

UsualPlaces usualPlaces();

/// Lifescope's own folders, which XDG_CACHE_HOME and XDG_DATA_HOME move. They may not exist yet.
std::filesystem::path cacheFolder();
std::filesystem::path dataFolder();

/// Where Golly is installed, with its Patterns, Rules and Scripts. LIFESCOPE_GOLLY may name it.
std::optional<std::filesystem::path> gollyFolder();
/// Where Golly keeps the user's own files.
std::filesystem::path gollyDataFolder();

/// One of the programs that Lifescope starts. It is looked for with the lifescope-cli that
/// LIFESCOPE_CLI names, or else with this program or library and with any lifescope-cli on the
/// PATH.
std::filesystem::path helperProgram(const char* name);

/// In the folder's own order. Empty if it cannot be read.
std::vector<std::filesystem::path> filesIn(const std::filesystem::path& folder);
bool isWritable(const std::filesystem::path& file);
/// Whether the system hides the file or folder itself, or would take its name for another.
bool isConcealed(const std::filesystem::path& entry);
/// Whether the system would load or run a file with that ending, given in lower case, as it is.
bool isEndingOfCode(std::string_view extension);
/// A new one that only the user can enter. False, with the cause in errno, if it was not made.
bool makePrivateFolder(const std::filesystem::path& folder);
/// It makes the folder if that is missing.
bool canMakeFilesIn(const std::filesystem::path& folder);

}  // namespace lifescope::system
