#pragma once

#include <optional>
#include <utility>

namespace lifescope::worker {

/// Owns one end of a local socket, which no other child of this process inherits.
class Socket {
 public:
  explicit Socket(int descriptor) : descriptor_(descriptor) {}
  Socket(Socket&& other) noexcept : descriptor_(other.release()) {}
  ~Socket();

  /// Throws Error.
  static std::pair<Socket, Socket> connectedPair();

  int descriptor() const { return descriptor_; }
  int release() { return std::exchange(descriptor_, -1); }

 private:
  int descriptor_;
};

/// What a worker needs to take up its end of a new Channel. Boost cannot pass a socket to a running
/// process, so this does.
struct Invitation {
  Socket socket;
  int memoryId = 0;

  /// If the worker has gone, the new channel is found closed.
  void sendOver(const Socket& line) const;
  /// Waits for one. Empty when the other end has gone.
  static std::optional<Invitation> receiveFrom(const Socket& line);
};

}  // namespace lifescope::worker
