#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "core/life/error.hpp"
#include "core/system/invitation.hpp"

namespace lifescope::worker {

/// The size of the memory that a channel's two ends share. A frame of 2,560 x 1,440 fits.
inline constexpr std::size_t kSharedBytes = 4 << 20;

/// One end of a line between two processes. Messages go over a pipe, and tiles and frames through
/// shared memory. That holds nothing but cells, so no stray write can mislead the other end.
class Channel {
 public:
  /// The other end has gone.
  class Closed : public Error {
   public:
    Closed() : Error("the other end has gone") {}
  };
  /// Called many times a second during a wait. If it throws, the channel is of no more use.
  using Waiting = std::function<void()>;

  /// Makes one, and gives `invite` what the other end needs. Throws Error.
  explicit Channel(const std::function<void(const system::Invitation&)>& invite);
  explicit Channel(system::Invitation invitation);
  ~Channel();

  /// Waking a thread can take longer than a step does, so a wait begins awake. By default that is
  /// very brief, as the other end may want the core.
  void stayAwakeFor(std::chrono::microseconds time);

  void send(std::string_view message, const Waiting& waiting = {});
  std::string receive(const Waiting& waiting = {});

  template <typename Item>
  std::span<Item> shared() const {
    return {static_cast<Item*>(memory()), kSharedBytes / sizeof(Item)};
  }

 private:
  struct Parts;

  void* memory() const;

  std::unique_ptr<Parts> parts_;
};

}  // namespace lifescope::worker
