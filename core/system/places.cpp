#include "core/system/places.hpp"

#include <sstream>

#include "core/system/host.hpp"
#include "core/system/shared_library.hpp"

namespace lifescope::system {
namespace {

namespace fs = std::filesystem;

fs::path ownFolder(const char* name, const fs::path& usual) {
  if (const auto base = variable(name); base && fs::path(*base).is_absolute())
    return fs::path(*base) / "lifescope";
  return usual / "lifescope";
}

}  // namespace

fs::path cacheFolder() {
  return ownFolder("XDG_CACHE_HOME", usualPlaces().caches);
}

fs::path dataFolder() {
  return ownFolder("XDG_DATA_HOME", usualPlaces().data);
}

std::optional<fs::path> gollyFolder() {
  std::vector<fs::path> folders = usualPlaces().golly;
  if (const auto named = variable("LIFESCOPE_GOLLY")) folders = {*named};
  for (const fs::path& folder : folders) {
    if (std::error_code failure; fs::is_directory(folder, failure)) return folder;
  }
  return std::nullopt;
}

fs::path gollyDataFolder() {
  return usualPlaces().gollyData;
}

fs::path helperProgram(const char* name) {
  const std::string file = name + std::string(PROGRAM_ENDING);
  std::error_code unknown;
  std::vector<fs::path> relatives{ownFile()};
  if (const auto named = variable("LIFESCOPE_CLI"))
    relatives = {fs::weakly_canonical(*named, unknown)};
  std::istringstream path(variable("LIFESCOPE_CLI") ? "" : variable("PATH").value_or(""));
  for (std::string folder; std::getline(path, folder, kPathSeparator);)
    relatives.push_back(fs::canonical(fs::path(folder) / "lifescope-cli" PROGRAM_ENDING, unknown));
  for (const fs::path& relative : relatives) {
    for (const char* way : {".", HELPERS_FROM_PROGRAMS, HELPERS_FROM_LIBRARY}) {
      const fs::path program = (relative.parent_path() / way / file).lexically_normal();
      if (!relative.empty() && fs::exists(program, unknown)) return program;
    }
  }
  return relatives.front().parent_path() / file;
}

std::vector<fs::path> filesIn(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code failure;
  for (fs::directory_iterator entry(folder, failure); entry != fs::directory_iterator();
       entry.increment(failure))
    files.push_back(entry->path());
  return files;
}

bool canMakeFilesIn(const fs::path& folder) {
  std::error_code failure;
  fs::create_directories(folder, failure);
  return !failure && isWritable(folder);
}

}  // namespace lifescope::system
