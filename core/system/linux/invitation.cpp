#include "core/system/invitation.hpp"

#include <sys/shm.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>

#include "core/system/descriptor.hpp"

namespace lifescope::system {

PipeEnd::~PipeEnd() {
  if (handle_ != kNoHandle) ::close(handle_);
}

std::pair<PipeEnd, PipeEnd> PipeEnd::connectedPair() {
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) failWithErrno();
  return {PipeEnd(ends[0]), PipeEnd(ends[1])};
}

// System V's, since a container's /dev/shm is often tiny, and no limit on the size of files
// applies.
SharedMemory SharedMemory::make(std::size_t bytes) {
  constexpr int kOwnerOnly = 0600;
  struct Removal {
    ~Removal() { ::shmctl(id, IPC_RMID, nullptr); }
    int id;
  };
  const Removal removal{::shmget(IPC_PRIVATE, bytes, kOwnerOnly)};
  if (removal.id < 0) failWithErrno();
  return open(removal.id);
}

SharedMemory SharedMemory::open(Handle id) {
  void* address = ::shmat(id, nullptr, 0);
  if (reinterpret_cast<std::intptr_t>(address) == -1) failWithErrno();
  return {id, std::shared_ptr<void>(address, ::shmdt)};
}

}  // namespace lifescope::system
