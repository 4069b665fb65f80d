#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>

/// What two processes need in order to talk: a pipe, and memory that both see.
namespace lifescope::system {

/// The system's number for something that is open.
#ifdef _WIN32
using Handle = void*;
inline constexpr Handle kNoHandle = nullptr;
#else
using Handle = int;
inline constexpr Handle kNoHandle = -1;
#endif

/// Owns one end of a two-way pipe, which no child of this process inherits.
class PipeEnd {
 public:
  explicit PipeEnd(Handle handle) : handle_(handle) {}
  PipeEnd(PipeEnd&& other) noexcept : handle_(other.release()) {}
  ~PipeEnd();

  /// Throws Error.
  static std::pair<PipeEnd, PipeEnd> connectedPair();

  Handle handle() const { return handle_; }
  Handle release() { return std::exchange(handle_, kNoHandle); }

 private:
  Handle handle_;
};

/// It lasts for as long as any process has it, so even a kill leaves nothing behind.
class SharedMemory {
 public:
  /// Both throw Error.
  static SharedMemory make(std::size_t bytes);
  static SharedMemory open(Handle id);

  Handle id() const { return id_; }
  void* address() const { return mapping_.get(); }

 private:
  SharedMemory(Handle id, std::shared_ptr<void> mapping) : id_(id), mapping_(std::move(mapping)) {}

  Handle id_;
  std::shared_ptr<void> mapping_;
};

/// What a parent sends to a running child.
struct Invitation {
  PipeEnd end;
  Handle memoryId = kNoHandle;
};

}  // namespace lifescope::system
