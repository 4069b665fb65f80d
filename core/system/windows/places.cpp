#include "core/system/places.hpp"

#include <direct.h>
#include <io.h>

#include "core/system/host.hpp"

namespace lifescope::system {

// Golly for Windows is unpacked wherever its user likes, so only LIFESCOPE_GOLLY finds it.
UsualPlaces usualPlaces() {
  const std::filesystem::path roaming = variable("APPDATA").value_or(".");
  return {.caches = variable("LOCALAPPDATA").value_or("."),
          .data = roaming,
          .gollyData = roaming / "Golly",
          .golly = {}};
}

bool isWritable(const std::filesystem::path& file) {
  return ::_waccess(file.c_str(), W_OK) == 0;
}

// The user's folder for temporary files is private already.
bool makePrivateFolder(const std::filesystem::path& folder) {
  return ::_wmkdir(folder.c_str()) == 0;
}

}  // namespace lifescope::system
