#pragma once

#include <filesystem>

namespace lifescope::system {

/// Lifescope's own folders, by the XDG convention. They may not exist yet.
std::filesystem::path cacheFolder();
std::filesystem::path dataFolder();

/// The one in this program's folder or among its installed helpers, or else the one on the PATH.
std::filesystem::path programBeside(const char* name);
/// lifescope-cli, which does the work that must not take its caller down: the one that
/// LIFESCOPE_CLI names, or else as programBeside().
std::filesystem::path workerProgram();

/// A new folder that only its owner can enter, removed with its contents on the way out.
class TemporaryFolder {
 public:
  /// Throws Error.
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace lifescope::system
