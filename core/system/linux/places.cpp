#include "core/system/places.hpp"

#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/system/host.hpp"

namespace lifescope::system {
namespace {

namespace fs = std::filesystem;

fs::path homeFolder() {
  const passwd* user = getpwuid(getuid());
  return variable("HOME").value_or(user != nullptr ? user->pw_dir : "/");
}

}  // namespace

UsualPlaces usualPlaces() {
  const fs::path home = homeFolder();
  return {.caches = home / ".cache",
          .data = home / ".local/share",
          .gollyData = home / ".golly",
          .golly = {"/usr/share/golly", "/usr/local/share/golly", "/opt/golly"}};
}

bool isWritable(const fs::path& file) {
  return access(file.c_str(), W_OK) == 0;
}

bool isConcealed(const fs::path& entry) {
  return entry.filename().native().starts_with('.');
}

bool isEndingOfCode(std::string_view extension) {
  return extension == ".so";
}

bool makePrivateFolder(const fs::path& folder) {
  return mkdir(folder.c_str(), S_IRWXU) == 0;
}

}  // namespace lifescope::system
