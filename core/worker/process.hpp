#pragma once

#include <atomic>
#include <chrono>
#include <filesystem>
#include <mutex>
#include <string>

#include "core/system/child.hpp"

namespace lifescope::worker {

using system::Output;
using system::Variables;

/// A running worker, with whatever it has started. It is killed when this object goes, and ends by
/// itself when this process does. Any thread may use it.
class Process {
 public:
  /// Throws Error if the program cannot be started.
  explicit Process(const std::filesystem::path& program, const Variables& variables = {},
                   Output output = Output::Shown);
  ~Process();

  void invite(const system::Invitation& invitation) const { child_.invite(invitation); }
  bool isRunning() const;
  /// Kills it, and says how it ended, as in "crashed (Segmentation fault)". The first `reason`
  /// that anyone gives stands for that.
  std::string end(const std::string& reason = {});
  /// The start of what it has printed, if that is kept.
  std::string printed() const { return child_.printed(); }

  /// The questions in hand that may hold up all others, as a driver's compiler does.
  std::atomic<int> lengthyQuestions = 0;
  /// One of those that was given up is still being worked on, perhaps until then.
  std::atomic<std::chrono::steady_clock::time_point> heldUpUntil{};

 private:
  mutable std::mutex mutex_;
  system::Child child_;
  std::string ending_;
};

}  // namespace lifescope::worker
