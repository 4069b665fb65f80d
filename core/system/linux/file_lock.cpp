#include "core/system/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cerrno>

namespace lifescope::system {

std::optional<Descriptor> FileLock::take(const std::filesystem::path& path) {
  Descriptor file(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  if (::flock(file.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return std::nullopt;
  // One that its last holder has just removed would keep nobody out.
  struct stat facts{};
  if (::fstat(file.number(), &facts) == 0 && facts.st_nlink == 0) return std::nullopt;
  return file;
}

}  // namespace lifescope::system
