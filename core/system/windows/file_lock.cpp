#include "core/system/file_lock.hpp"

#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>

#include "core/system/windows/api.hpp"

namespace lifescope::system {

// Windows keeps others from a file that is open, and deletes this one when it is closed.
std::optional<Descriptor> FileLock::take(const std::filesystem::path& path) {
  const int number = ::_wsopen(path.c_str(), _O_RDWR | _O_CREAT | _O_TEMPORARY | _O_NOINHERIT,
                               _SH_DENYRW, _S_IREAD | _S_IWRITE);
  if (number < 0 && _doserrno == ERROR_SHARING_VIOLATION) return std::nullopt;
  return Descriptor(number);
}

}  // namespace lifescope::system
