#include "core/system/invitation.hpp"

#include <fmt/format.h>

#include <random>

#include "core/system/windows/api.hpp"

namespace lifescope::system {

PipeEnd::~PipeEnd() {
  if (handle_ != kNoHandle) ::CloseHandle(handle_);
}

// Only a pipe with a name can be waited for with a time limit. It takes one client and no more.
std::pair<PipeEnd, PipeEnd> PipeEnd::connectedPair() {
  constexpr DWORD kBufferBytes = 1 << 16;
  const std::string name = fmt::format(R"(\\.\pipe\lifescope-{}-{:08x})", ::GetCurrentProcessId(),
                                       std::random_device()());
  OwnedHandle server = owned(::CreateNamedPipeA(
      name.c_str(), PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
      PIPE_REJECT_REMOTE_CLIENTS, 1, kBufferBytes, kBufferBytes, 0, nullptr));
  OwnedHandle client = owned(::CreateFileA(name.c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr,
                                           OPEN_EXISTING, FILE_FLAG_OVERLAPPED, nullptr));
  return {PipeEnd(server.release()), PipeEnd(client.release())};
}

SharedMemory SharedMemory::make(std::size_t bytes) {
  return open(::CreateFileMappingW(INVALID_HANDLE_VALUE, nullptr, PAGE_READWRITE,
                                   static_cast<DWORD>(bytes >> 32), static_cast<DWORD>(bytes),
                                   nullptr));
}

SharedMemory SharedMemory::open(Handle id) {
  const std::shared_ptr<void> section = owned(id);
  void* address = ::MapViewOfFile(id, FILE_MAP_WRITE, 0, 0, 0);
  if (address == nullptr) failWithLastError();
  return {id, std::shared_ptr<void>(address, [section](void* view) { ::UnmapViewOfFile(view); })};
}

}  // namespace lifescope::system
