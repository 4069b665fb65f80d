#include "core/system/descriptor.hpp"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdio>

namespace lifescope::system {
namespace {

/// The C runtime counts bytes in an int.
unsigned atOnce(std::size_t bytes) {
  return static_cast<unsigned>(std::min<std::size_t>(bytes, 1 << 30));
}

}  // namespace

Descriptor Descriptor::toRead(const std::filesystem::path& path) {
  return Descriptor(::_wopen(path.c_str(), _O_RDONLY | _O_BINARY | _O_NOINHERIT));
}

Descriptor Descriptor::ofStandardInput() {
  return Descriptor(::_dup(::_fileno(stdin)));
}

Descriptor::~Descriptor() {
  if (number_ >= 0) ::_close(number_);
}

std::uint64_t Descriptor::size() const {
  struct _stat64 status{};
  const bool isFile = ::_fstat64(number_, &status) == 0 && S_ISREG(status.st_mode);
  return isFile ? static_cast<std::uint64_t>(status.st_size) : 0;
}

std::string_view Descriptor::read(std::string& buffer) const {
  const int count = ::_read(number_, buffer.data(), atOnce(buffer.size()));
  if (count < 0) failWithErrno();
  return {buffer.data(), static_cast<std::size_t>(count)};
}

void Descriptor::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const int count = ::_write(number_, bytes.data(), atOnce(bytes.size()));
    if (count < 0) failWithErrno();
    bytes.remove_prefix(static_cast<std::size_t>(count));
  }
}

}  // namespace lifescope::system
