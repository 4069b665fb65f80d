#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "core/formats/streams.hpp"
#include "core/life/progress.hpp"
#include "core/system/replacing.hpp"

/// Files as streams. Failures are Errors that give the cause; callers add the file's name.
namespace lifescope::formats {

/// The format cannot hold the pattern, but another may.
class TooLargeForFormat : public Error {
 public:
  using Error::Error;
};

Source openFile(const std::filesystem::path& path, const Progress& progress = {});
Source openStandardInput(const Progress& progress = {});

/// Tells one state of a file from the next.
struct FileStamp {
  std::uintmax_t size = 0;
  std::filesystem::file_time_type time;

  /// Empty if it is no regular file.
  static std::optional<FileStamp> of(const std::filesystem::path& path);

  friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// As system::replaceFile(), which leaves an existing file whole if anything fails.
void replaceFile(const std::filesystem::path& path, const std::function<void(const Sink&)>& write,
                 system::Readers readers = system::Readers::Usual);

/// The same, and its failure says that the file was not saved.
void saveFile(const std::filesystem::path& path, const std::function<void(const Sink&)>& write);

/// For before long work: throws if the file could not be saved now.
void requireSavable(const std::filesystem::path& path);

/// Runs `work`, and puts what `place` returns in front of the message of any Error from it.
template <typename Work, typename Place>
auto blaming(const Place& place, const Work& work) {
  try {
    return work();
  } catch (const TooLargeForFormat& error) {
    throw TooLargeForFormat(place() + ": " + error.what());
  } catch (const Error& error) {
    throw Error(place() + ": " + error.what());
  }
}

}  // namespace lifescope::formats
