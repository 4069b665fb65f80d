#pragma once

#include <atomic>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "core/system/cache_folder.hpp"

namespace lifescope::drivers {

/// What has been found out about one device under one driver by running programs on it. It is kept
/// beside their binaries, and can all be found out again. Any thread may use it.
class Findings {
 public:
  using Lines = std::vector<std::string>;
  enum class Lifetime { ThisProcess, Cached };

  /// `owner` names the device and its driver exactly.
  explicit Findings(const std::string& owner);

  /// `subject` is all that the finding depends on, at any length.
  std::optional<Lines> find(const std::string& kind, const std::string& subject);
  void keep(const std::string& kind, const std::string& subject, const Lines& lines,
            Lifetime lifetime);
  /// With those that other processes have cached.
  std::vector<Lines> all(const std::string& kind);
  /// How many have been made by this process. It never waits.
  std::size_t count() const { return count_; }
  void forget();

 private:
  std::string nameOf(const std::string& kind, const std::string& subject) const;
  std::optional<Lines> named(const std::string& name);

  std::string prefix_;
  system::CacheFolder cache_ = system::CacheFolder::ofPrograms();
  std::atomic<std::size_t> count_ = 0;
  std::mutex mutex_;
  std::map<std::string, Lines> known_;
};

}  // namespace lifescope::drivers
