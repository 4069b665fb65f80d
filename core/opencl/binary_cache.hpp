#pragma once

#include <optional>

#include "core/opencl/program.hpp"
#include "core/system/cache_folder.hpp"

namespace lifescope::opencl {

/// Built programs on the disk, by source, options, device and driver version. Whatever is wrong
/// with an entry or with the folder, the result is only a build from the source.
class BinaryCache {
 public:
  explicit BinaryCache(system::CacheFolder folder = system::CacheFolder::ofPrograms())
      : folder_(std::move(folder)) {}

  /// Built. Throws Failure if the source does not build.
  Program program(const Device& device, const std::string& source,
                  const std::string& options = {}) const;
  /// Empty unless there is a sound entry that the driver takes.
  std::optional<Program> find(const Device& device, const std::string& source,
                              const std::string& options = {}) const;

 private:
  system::CacheFolder folder_;
};

/// Built once in a process for each device, and through the user's BinaryCache where that helps.
Program cachedProgram(const Device& device, const std::string& source,
                      const std::string& options = {});
/// Whether that would have nothing to do.
bool isBuilt(const Device& device, const std::string& source, const std::string& options);

}  // namespace lifescope::opencl
