#pragma once

#include <filesystem>
#include <optional>

#include "core/system/descriptor.hpp"

namespace lifescope::system {

/// Keeps a file from being worked on twice at once. It locks a hidden file beside it, since the
/// file itself is replaced at each save. A process that is killed holds no lock.
class FileLock {
 public:
  /// Throws Error if another has it. On a disk that has no locks, it holds none.
  explicit FileLock(const std::filesystem::path& file);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

 private:
  /// Opens and locks the hidden file. Empty if another has it.
  static std::optional<Descriptor> take(const std::filesystem::path& path);

  std::filesystem::path path_;
  std::optional<Descriptor> held_;
};

}  // namespace lifescope::system
