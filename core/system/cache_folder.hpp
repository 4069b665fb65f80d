#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace lifescope::system {

/// XXH3-128, as 32 hexadecimal digits.
std::string hashOf(std::string_view bytes);

/// Files that can be made again, of which those used last are kept. Whatever is wrong with the
/// folder, the result is only a file that is missing or short.
class CacheFolder {
 public:
  static constexpr std::size_t kMostFiles = 1024;

  explicit CacheFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}
  /// The user's, for built programs and what is known of them.
  static CacheFolder ofPrograms();

  /// Empty if there is none.
  std::string read(const std::string& name) const;
  void write(const std::string& name, std::string_view bytes) const;
  void remove(const std::string& name) const;
  std::vector<std::string> namesFrom(std::string_view prefix) const;

 private:
  void prune() const;

  std::filesystem::path folder_;
};

}  // namespace lifescope::system
