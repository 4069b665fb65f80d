#pragma once

#include <filesystem>
#include <functional>

#include "lifescope/formats/streams.hpp"
#include "lifescope/life/progress.hpp"

/// Files as streams. Failures are Errors that give the cause; callers add the file's name.
namespace lifescope::formats {

Source openFile(const std::filesystem::path& path, const Progress& progress = {});
Source openStandardInput(const Progress& progress = {});

/// Writes beside `path` and takes its place only when all is on the disk, so that a failure, an
/// exception from `write` or a kill leaves an existing file whole.
void replaceFile(const std::filesystem::path& path, const std::function<void(const Sink&)>& write);

/// The same, and its failure says that the file was not saved.
void saveFile(const std::filesystem::path& path, const std::function<void(const Sink&)>& write);

/// Runs `work`, and puts what `place` returns in front of the message of any Error from it.
template <typename Work, typename Place>
auto blaming(const Place& place, const Work& work) {
  try {
    return work();
  } catch (const Cancelled&) {
    throw;
  } catch (const Error& error) {
    throw Error(place() + ": " + error.what());
  }
}

}  // namespace lifescope::formats
