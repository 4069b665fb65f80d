#pragma once

#include <filesystem>
#include <optional>

#include "lifescope/opencl/program.hpp"

namespace lifescope::opencl {

/// Built programs on the disk, by source, options, device and driver version. Whatever is wrong
/// with an entry or with the folder, the result is only a build from the source.
class BinaryCache {
 public:
  /// In the user's cache folder.
  BinaryCache();
  explicit BinaryCache(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// Built. Throws Failure if the source does not build.
  Program program(const Device& device, const std::string& source,
                  const std::string& options = {}) const;
  /// Empty unless there is a sound entry that the driver takes.
  std::optional<Program> find(const Device& device, const std::string& source,
                              const std::string& options = {}) const;

 private:
  void store(const std::string& key, const std::string& binary) const;
  void prune() const;

  std::filesystem::path folder_;
};

/// Built once in a process for each device, and through the user's BinaryCache where that helps.
Program cachedProgram(const Device& device, const std::string& source,
                      const std::string& options = {});

/// A binary with what it was built for and a checksum, since drivers crash on foreign ones.
std::string sealBinary(const DeviceFacts& facts, std::string_view binary);
bool isSealedBinary(std::string_view bytes);
/// Throws Error if it is damaged, or is for another device or driver.
std::string unsealBinary(const DeviceFacts& facts, std::string_view sealed);

}  // namespace lifescope::opencl
