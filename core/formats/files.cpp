// The POSIX calls behind files.hpp.

#include "lifescope/formats/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <memory>
#include <random>
#include <system_error>
#include <utility>

namespace lifescope::formats {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void failWithErrno() {
  throw Error(std::generic_category().message(errno));
}

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {
    if (number < 0) failWithErrno();
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { ::close(number_); }

  int number() const { return number_; }

  std::string_view read(std::string& buffer) const {
    while (true) {
      const ssize_t count = ::read(number_, buffer.data(), buffer.size());
      if (count >= 0) return {buffer.data(), static_cast<std::size_t>(count)};
      if (errno != EINTR) failWithErrno();
    }
  }

  Sink sink() const {
    return [number = number_](std::string_view bytes) {
      while (!bytes.empty()) {
        const ssize_t count = ::write(number, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) failWithErrno();
        if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
      }
    };
  }

 private:
  int number_;
};

/// Removes a file on the way out, if it is still there.
class Removal {
 public:
  explicit Removal(fs::path path) : path_(std::move(path)) {}
  Removal(const Removal&) = delete;
  Removal& operator=(const Removal&) = delete;
  ~Removal() { ::unlink(path_.c_str()); }

 private:
  fs::path path_;
};

Source readAll(int number, const Progress& progress) {
  auto file = std::make_shared<Descriptor>(number);
  struct stat status{};
  const bool sized = ::fstat(number, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
  return [file, progress, size = sized ? static_cast<double>(status.st_size) : 0.0, done = 0.0,
          buffer = std::string(kPieceSize, '\0')]() mutable {
    progress.report(size > 0 ? done / size : 0);
    const std::string_view piece = file->read(buffer);
    done += static_cast<double>(piece.size());
    return piece;
  };
}

}  // namespace

Source openFile(const fs::path& path, const Progress& progress) {
  return readAll(::open(path.c_str(), O_RDONLY | O_CLOEXEC), progress);
}

Source openStandardInput(const Progress& progress) {
  return readAll(::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0), progress);
}

void replaceFile(const fs::path& path, const std::function<void(const Sink&)>& write) {
  struct stat old{};
  const bool exists = ::stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {  // a pipe or a device is written to, not replaced
    write(Descriptor(::open(path.c_str(), O_WRONLY | O_CLOEXEC)).sink());
    return;
  }
  if (exists && ::access(path.c_str(), W_OK) != 0) failWithErrno();
  const fs::path target = exists ? fs::canonical(path) : path;  // a link goes on naming its file
  const fs::path draft =
      target.parent_path() / fmt::format(".lifescope-{:08x}.part", std::random_device()());
  const Descriptor file(::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  const Removal removal(draft);
  if (exists) ::fchmod(file.number(), old.st_mode & 0777);  // some file systems have no modes
  write(file.sink());
  if (::fsync(file.number()) != 0 || ::rename(draft.c_str(), target.c_str()) != 0) failWithErrno();
}

void saveFile(const fs::path& path, const std::function<void(const Sink&)>& write) {
  blaming([&] { return path.string() + " was not saved"; }, [&] { replaceFile(path, write); });
}

}  // namespace lifescope::formats
