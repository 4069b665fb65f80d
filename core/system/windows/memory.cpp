#include "core/system/memory.hpp"

#include <malloc.h>

#include "core/system/windows/api.hpp"

namespace lifescope::system {

std::uint64_t memoryAllowed() {
  MEMORYSTATUSEX status{};
  status.dwLength = sizeof(status);
  if (::GlobalMemoryStatusEx(&status) == 0) failWithLastError();
  return status.ullTotalPhys;
}

void returnFreedMemory() {
  ::_heapmin();
}

}  // namespace lifescope::system
