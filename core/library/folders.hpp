#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "core/life/progress.hpp"

namespace lifescope::library {

struct Listing {
  static constexpr std::size_t kMostFiles = 100'000;

  std::vector<std::filesystem::path> files;  ///< In order of folder and name.
  bool complete = true;                      ///< False if there were more than kMostFiles.
};

/// The files under a folder whose extensions are those of patterns. None is opened, and hidden
/// folders and links to folders are left out. Throws Error if the folder cannot be read.
Listing patternFilesIn(const std::filesystem::path& folder, const Progress& progress = {});

/// Where Golly's collection is installed, if it is.
std::optional<std::filesystem::path> gollyFolder();

}  // namespace lifescope::library
