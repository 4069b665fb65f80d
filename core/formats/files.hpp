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

}  // namespace lifescope::formats
