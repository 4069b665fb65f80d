#include "core/system/module.hpp"

#include <dlfcn.h>
#include <linux/limits.h>

#include <array>
#include <cstdio>

namespace lifescope::system {

void preload(const char* library) {
  ::dlopen(library, RTLD_LAZY);
}

void* functionInModule(const char* module, const char* function) {
  std::array<char, PATH_MAX> path{};
  std::snprintf(path.data(), path.size(), "$ORIGIN/%s", module);
  void* loaded = ::dlopen(path.data(), RTLD_NOW);
  void* found = loaded != nullptr ? ::dlsym(loaded, function) : nullptr;
  if (found == nullptr) std::fputs(::dlerror(), stderr);
  return found;
}

}  // namespace lifescope::system
