#include "core/system/shared_library.hpp"

#include <dlfcn.h>
#include <link.h>

#include "core/life/error.hpp"

namespace lifescope::system {
namespace {

/// Its address tells which file this code came from, since no other file can stand in for it.
const char kLandmark = 0;

}  // namespace

std::filesystem::path loadLibrary(const std::string& name) {
  void* handle = dlopen(name.c_str(), RTLD_LAZY | RTLD_LOCAL);
  link_map* loaded = nullptr;
  if (handle == nullptr || dlinfo(handle, RTLD_DI_LINKMAP, static_cast<void*>(&loaded)) != 0)
    throw Error(dlerror());
  return loaded->l_name;
}

std::filesystem::path ownFile() {
  Dl_info unused{};
  void* loaded = nullptr;
  if (dladdr1(&kLandmark, &unused, &loaded, RTLD_DL_LINKMAP) == 0) return {};
  const std::string name = static_cast<link_map*>(loaded)->l_name;  // empty for the program
  std::error_code unknown;
  return std::filesystem::canonical(name.empty() ? "/proc/self/exe" : name, unknown);
}

}  // namespace lifescope::system
