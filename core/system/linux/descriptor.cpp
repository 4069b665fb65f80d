#include "core/system/descriptor.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace lifescope::system {

Descriptor Descriptor::toRead(const std::filesystem::path& path) {
  return Descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
}

Descriptor Descriptor::ofStandardInput() {
  return Descriptor(::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0));
}

Descriptor::~Descriptor() {
  if (number_ >= 0) ::close(number_);
}

std::uint64_t Descriptor::size() const {
  struct stat status{};
  const bool isFile = ::fstat(number_, &status) == 0 && S_ISREG(status.st_mode);
  return isFile ? static_cast<std::uint64_t>(status.st_size) : 0;
}

std::string_view Descriptor::read(std::string& buffer) const {
  while (true) {
    const ssize_t count = ::read(number_, buffer.data(), buffer.size());
    if (count >= 0) return {buffer.data(), static_cast<std::size_t>(count)};
    if (errno != EINTR) failWithErrno();
  }
}

void Descriptor::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = ::write(number_, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) failWithErrno();
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
}

}  // namespace lifescope::system
