#include "core/system/module.hpp"

#include <windows.h>

#include <cstdio>

namespace lifescope::system {

void preload(const char* library) {
  ::LoadLibraryA(library);
}

void* functionInModule(const char* module, const char* function) {
  const HMODULE loaded = ::LoadLibraryA(module);  // the program's folder is searched first
  const FARPROC found = loaded != nullptr ? ::GetProcAddress(loaded, function) : nullptr;
  if (found == nullptr)
    std::fprintf(stderr, "%s cannot be loaded: error %lu", module, ::GetLastError());
  return reinterpret_cast<void*>(found);
}

}  // namespace lifescope::system
