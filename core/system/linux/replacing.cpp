#include "core/system/replacing.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <linux/limits.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <optional>
#include <random>

#include "core/life/error.hpp"

namespace lifescope::system {
namespace {

namespace fs = std::filesystem;
using Status = struct stat;

constexpr mode_t kForOwner = 0600;
constexpr mode_t kForAll = 0666;

/// Empty if there is no such file. Throws if there is one that cannot be written.
std::optional<Status> statusOfWritable(const fs::path& path) {
  Status status{};
  if (::stat(path.c_str(), &status) != 0) {
    if (errno != ENOENT) failWithErrno();
    return std::nullopt;
  }
  if (S_ISDIR(status.st_mode)) throw Error(std::generic_category().message(EISDIR));
  if (::access(path.c_str(), W_OK) != 0) failWithErrno();
  return status;
}

/// Unlike canonical(), it follows a link to a file that has yet to be made. stat() has refused any
/// loop of links by now.
fs::path followed(fs::path path) {
  std::error_code notALink;
  for (fs::path next; next = fs::read_symlink(path, notALink), !notALink;)
    path = path.parent_path() / next;
  return path;
}

/// Access control lists are among them.
bool copyAttributes(const fs::path& from, const Descriptor& to) {
  std::string names(XATTR_LIST_MAX, '\0');
  std::string value(XATTR_SIZE_MAX, '\0');
  ::fremovexattr(to.number(), "system.posix_acl_access");  // it came from the folder
  const ssize_t end = ::listxattr(from.c_str(), names.data(), names.size());
  for (const char* name = names.data(); name - names.data() < end; name += std::strlen(name) + 1) {
    const ssize_t size = ::getxattr(from.c_str(), name, value.data(), value.size());
    if (size < 0 ||
        ::fsetxattr(to.number(), name, value.data(), static_cast<std::size_t>(size), 0) != 0)
      return false;
  }
  return true;
}

class Draft {
 public:
  Draft(const fs::path& path, const std::optional<Status>& old, Readers readers)
      : target_(followed(path)),
        old_(old),
        folder_(target_.has_parent_path() ? target_.parent_path() : "."),
        beside_(!old || ::access(folder_.c_str(), W_OK) == 0),
        path_((beside_ ? folder_ : fs::temp_directory_path()) /
              fmt::format(".lifescope-{:08x}.part", std::random_device()())),
        file_(::open(path_.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC,
                     old || readers == Readers::Owner ? kForOwner : kForAll)) {}
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    if (!isOnlyCopy_) ::unlink(path_.c_str());
  }

  const Descriptor& file() const { return file_; }

  void commit() {
    const bool passesForOld = !old_ || (beside_ && old_->st_nlink == 1 && takeIdentity(*old_));
    if (::fsync(file_.number()) != 0) failWithErrno();
    if (passesForOld && ::rename(path_.c_str(), target_.c_str()) == 0) return;
    // A file that is mounted by itself, as in a container, cannot be renamed over.
    if (!old_ || (passesForOld && errno != EBUSY)) failWithErrno();
    copyIntoTarget();
  }

 private:
  bool takeIdentity(const Status& old) const {
    if (::fchown(file_.number(), old.st_uid, old.st_gid) != 0 || !copyAttributes(target_, file_))
      return false;
    ::fchmod(file_.number(), old.st_mode & 0777);  // some file systems have no modes
    return true;
  }

  void copyIntoTarget() {
    const Descriptor target(::open(target_.c_str(), O_WRONLY | O_CLOEXEC));
    const off_t size = ::lseek(file_.number(), 0, SEEK_END);
    // A full disk should show before the first old byte goes.
    if (::fallocate(target.number(), FALLOC_FL_KEEP_SIZE, 0, size) != 0 &&
        (errno == ENOSPC || errno == EDQUOT))
      failWithErrno();
    isOnlyCopy_ = true;
    try {
      ::lseek(file_.number(), 0, SEEK_SET);
      std::string buffer(std::size_t{1} << 18, '\0');
      for (std::string_view piece; !(piece = file_.read(buffer)).empty();) target.write(piece);
      if (::ftruncate(target.number(), size) != 0 || ::fsync(target.number()) != 0) failWithErrno();
    } catch (const Error& error) {
      throw Error(
          fmt::format("{}; all that it should hold is in {}", error.what(), path_.string()));
    }
    isOnlyCopy_ = false;
  }

  fs::path target_;
  std::optional<Status> old_;
  fs::path folder_;
  bool beside_;
  fs::path path_;
  Descriptor file_;
  bool isOnlyCopy_ = false;
};

}  // namespace

void replaceFile(const fs::path& path, const std::function<void(const Descriptor&)>& write,
                 Readers readers) {
  const std::optional<Status> old = statusOfWritable(path);
  if (old && !S_ISREG(old->st_mode))  // a pipe or a device is written to, not replaced
    return write(Descriptor(::open(path.c_str(), O_WRONLY | O_CLOEXEC)));
  Draft draft(path, old, readers);
  write(draft.file());
  draft.commit();
}

void requireReplaceable(const fs::path& path) {
  const std::optional<Status> old = statusOfWritable(path);
  if (!old || S_ISREG(old->st_mode)) const Draft trial(path, old, Readers::Owner);
}

}  // namespace lifescope::system
