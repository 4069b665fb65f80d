#include "core/system/pages.hpp"

#include <new>

#include "core/system/windows/api.hpp"

namespace lifescope::system {

// Windows gives large pages only to programs that an administrator has allowed them.
Pages::Pages(std::size_t bytes, Size /*size*/)
    : mapping_(::VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE),
               Unmap{bytes}),
      start_(mapping_.get()) {
  if (start_ == nullptr) throw std::bad_alloc();
}

void Pages::Unmap::operator()(void* mapping) const {
  ::VirtualFree(mapping, 0, MEM_RELEASE);
}

}  // namespace lifescope::system
