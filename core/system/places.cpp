#include "lifescope/system/places.hpp"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

#include "lifescope/life/error.hpp"
#include "lifescope/system/environment.hpp"

namespace lifescope::system {
namespace {

namespace fs = std::filesystem;

fs::path ownFolder(const char* name, const char* underHome) {
  if (const auto base = variable(name); base && fs::path(*base).is_absolute())
    return fs::path(*base) / "lifescope";
  const passwd* user = getpwuid(getuid());
  const fs::path home = variable("HOME").value_or(user != nullptr ? user->pw_dir : "/");
  return home / underHome / "lifescope";
}

}  // namespace

fs::path cacheFolder() {
  return ownFolder("XDG_CACHE_HOME", ".cache");
}

fs::path dataFolder() {
  return ownFolder("XDG_DATA_HOME", ".local/share");
}

fs::path programBeside(const char* name) {
  std::error_code failure;
  const fs::path own = fs::read_symlink("/proc/self/exe", failure).parent_path();
  if (failure) return name;
  for (const fs::path& folder : {own, own / LIFESCOPE_HELPERS}) {
    if (fs::exists(folder / name, failure)) return folder / name;
  }
  return name;
}

fs::path workerProgram() {
  if (const auto named = variable("LIFESCOPE_CLI")) return *named;
  return programBeside("lifescope-cli");
}

TemporaryFolder::TemporaryFolder() {
  std::string name = variable("TMPDIR").value_or("/tmp") + "/lifescope-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw Error("no temporary folder could be made: " + std::generic_category().message(errno));
  }
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace lifescope::system
