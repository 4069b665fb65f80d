#include "core/worker/invitation.hpp"

#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <system_error>

#include "core/life/error.hpp"

namespace lifescope::worker {
namespace {

/// A message of one number, with room for one descriptor.
struct Envelope {
  int number = 0;
  iovec content{&number, sizeof(number)};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
  msghdr header{nullptr, 0, &content, 1, control.data(), control.size(), 0};
};

}  // namespace

Socket::~Socket() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

std::pair<Socket, Socket> Socket::connectedPair() {
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    throw Error("no socket could be made for a worker: " + std::generic_category().message(errno));
  return {Socket(ends[0]), Socket(ends[1])};
}

void Invitation::sendOver(const Socket& line) const {
  Envelope envelope{memoryId};
  const int descriptor = socket.descriptor();
  cmsghdr* rights = CMSG_FIRSTHDR(&envelope.header);
  rights->cmsg_len = CMSG_LEN(sizeof(descriptor));
  rights->cmsg_level = SOL_SOCKET;
  rights->cmsg_type = SCM_RIGHTS;
  std::memcpy(CMSG_DATA(rights), &descriptor, sizeof(descriptor));
  ::sendmsg(line.descriptor(), &envelope.header, MSG_NOSIGNAL | MSG_DONTWAIT);
}

std::optional<Invitation> Invitation::receiveFrom(const Socket& line) {
  Envelope envelope;
  const auto size = TEMP_FAILURE_RETRY(
      ::recvmsg(line.descriptor(), &envelope.header, MSG_CMSG_CLOEXEC | MSG_WAITALL));
  const cmsghdr* rights = CMSG_FIRSTHDR(&envelope.header);
  if (size <= 0 || rights == nullptr) return std::nullopt;
  int descriptor = -1;
  std::memcpy(&descriptor, CMSG_DATA(rights), sizeof(descriptor));
  return Invitation{Socket(descriptor), envelope.number};
}

}  // namespace lifescope::worker
