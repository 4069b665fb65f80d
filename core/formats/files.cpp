#include "core/formats/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <memory>

namespace lifescope::formats {
namespace {

namespace fs = std::filesystem;
using system::Descriptor;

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

std::optional<FileStamp> FileStamp::of(const fs::path& path) {
  std::error_code noSize;
  std::error_code noTime;
  const FileStamp stamp{fs::file_size(path, noSize), fs::last_write_time(path, noTime)};
  return noSize || noTime ? std::nullopt : std::optional(stamp);
}

void replaceFile(const fs::path& path, const std::function<void(const Sink&)>& write,
                 system::Readers readers) {
  const auto fill = [&](const Descriptor& file) {
    write([&](std::string_view bytes) { file.write(bytes); });
  };
  system::replaceFile(path, fill, readers);
}

void saveFile(const fs::path& path, const std::function<void(const Sink&)>& write) {
  blaming([&] { return path.string() + " was not saved"; },
          [&] { formats::replaceFile(path, write); });
}

void requireSavable(const fs::path& path) {
  blaming([&] { return path.string() + " cannot be saved"; },
          [&] { system::requireReplaceable(path); });
}

}  // namespace lifescope::formats
