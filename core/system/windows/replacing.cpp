#include "core/system/replacing.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <io.h>
#include <sys/stat.h>

#include <optional>
#include <random>

#include "core/system/windows/api.hpp"

// A new file takes its folder's permissions, and the user's own folders are private.
namespace lifescope::system {
namespace {

namespace fs = std::filesystem;

Descriptor openToWrite(const fs::path& path, int more) {
  return Descriptor(
      ::_wopen(path.c_str(), _O_WRONLY | _O_BINARY | _O_NOINHERIT | more, _S_IREAD | _S_IWRITE));
}

/// The file that a path leads to through any links. Empty for a device or a pipe, such as NUL.
std::optional<fs::path> fileAt(const fs::path& path) {
  // A pipe's reader would take a trial for the whole of the output.
  if (path.native().starts_with(LR"(\\.\)")) return std::nullopt;
  const HANDLE old = ::CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                   nullptr, OPEN_EXISTING, 0, nullptr);
  if (old == INVALID_HANDLE_VALUE && ::GetLastError() == ERROR_FILE_NOT_FOUND) return path;
  const OwnedHandle file = owned(old);
  if (::GetFileType(old) != FILE_TYPE_DISK) return std::nullopt;
  std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
  name.resize(::GetFinalPathNameByHandleW(old, name.data(), UNICODE_STRING_MAX_CHARS, 0));
  return name.empty() ? path : fs::path(name);
}

class Draft {
 public:
  explicit Draft(const fs::path& target)
      : target_(target),
        path_(fs::path(target).replace_filename(
            fmt::format(".lifescope-{:08x}.part", std::random_device()()))),
        file_(openToWrite(path_, _O_CREAT | _O_EXCL)) {}
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    file_.reset();
    if (!isOnlyCopy_) ::DeleteFileW(path_.c_str());
  }

  const Descriptor& file() const { return *file_; }

  void commit() {
    if (::_commit(file_->number()) != 0) failWithErrno();
    file_.reset();
    // A virus scanner may have either file open for a moment.
    constexpr int kTries = 20;
    for (int tried = 0; tried < kTries; ++tried) {
      if (tried > 0) ::Sleep(50);
      if (takePlace()) return;
    }
    if (isOnlyCopy_) throw Error("it is gone, and all that it should hold is in " + path_.string());
    failWithLastError();
  }

 private:
  bool takePlace() {
    // This gives the draft the old file's permissions and attributes.
    if (::ReplaceFileW(target_.c_str(), path_.c_str(), nullptr, REPLACEFILE_IGNORE_MERGE_ERRORS,
                       nullptr, nullptr) != 0)
      return true;
    const DWORD failure = ::GetLastError();
    isOnlyCopy_ |= failure == ERROR_UNABLE_TO_MOVE_REPLACEMENT ||
                   failure == ERROR_UNABLE_TO_MOVE_REPLACEMENT_2;
    return failure != ERROR_SHARING_VIOLATION &&
           ::MoveFileExW(path_.c_str(), target_.c_str(),
                         MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
  }

  fs::path target_;
  fs::path path_;
  std::optional<Descriptor> file_;
  bool isOnlyCopy_ = false;
};

}  // namespace

void replaceFile(const fs::path& path, const std::function<void(const Descriptor&)>& write,
                 Readers /*readers*/) {
  const std::optional<fs::path> target = fileAt(path);
  if (!target) return write(openToWrite(path, 0));
  Draft draft(*target);
  write(draft.file());
  draft.commit();
}

void requireReplaceable(const fs::path& path) {
  if (const std::optional<fs::path> target = fileAt(path)) const Draft trial(*target);
}

}  // namespace lifescope::system
