#include "core/system/pages.hpp"

#include <sys/mman.h>

#include <new>

namespace lifescope::system {

Pages::Pages(std::size_t bytes, Size size) {
  constexpr std::size_t kLargePage = std::size_t{2} << 20;
  std::size_t room = bytes + (size == Size::Large ? kLargePage : 0);
  start_ = mmap(nullptr, room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start_ == MAP_FAILED) throw std::bad_alloc();
  mapping_ = {start_, Unmap{room}};
  if (size == Size::Large)
    madvise(std::align(kLargePage, bytes, start_, room), bytes, MADV_HUGEPAGE);
}

void Pages::Unmap::operator()(void* mapping) const {
  munmap(mapping, bytes);
}

}  // namespace lifescope::system
