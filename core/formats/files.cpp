#include "core/formats/files.hpp"

#include <memory>

namespace lifescope::formats {
namespace {

namespace fs = std::filesystem;
using system::Descriptor;

Source readAll(Descriptor opened, const Progress& progress) {
  auto file = std::make_shared<Descriptor>(std::move(opened));
  return [file, progress, size = static_cast<double>(file->size()), done = 0.0,
          buffer = std::string(kPieceSize, '\0')]() mutable {
    progress.report(size > 0 ? done / size : 0);
    const std::string_view piece = file->read(buffer);
    done += static_cast<double>(piece.size());
    return piece;
  };
}

}  // namespace

Source openFile(const fs::path& path, const Progress& progress) {
  return readAll(Descriptor::toRead(path), progress);
}

Source openStandardInput(const Progress& progress) {
  return readAll(Descriptor::ofStandardInput(), progress);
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
