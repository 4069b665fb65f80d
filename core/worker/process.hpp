#pragma once

#include <atomic>
#include <chrono>
#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "core/worker/invitation.hpp"

namespace lifescope::worker {

/// Environment variables to set, beyond those of this process.
using Variables = std::map<std::string, std::string>;

/// What becomes of all that a worker prints: it goes to this process's standard error, or is kept.
enum class Output { Shown, Kept };

/// A running worker, with whatever it has started. It is killed when this object goes, and ends by
/// itself when this process does. Any thread may use it.
class Process {
 public:
  /// Throws Error if the program cannot be started.
  explicit Process(const std::filesystem::path& program, const Variables& variables = {},
                   Output output = Output::Shown);
  ~Process();

  void invite(const Invitation& invitation) const;
  bool isRunning() const;
  /// Kills it, and says how it ended, as in "crashed (Segmentation fault)". The first `reason`
  /// that anyone gives stands for that.
  std::string end(const std::string& reason = {});
  /// The start of what it has printed, if that is kept.
  std::string printed() const;

  /// The questions in hand that may hold up all others, as a driver's compiler does.
  std::atomic<int> lengthyQuestions = 0;
  /// One of those that was given up is still being worked on, perhaps until then.
  std::atomic<std::chrono::steady_clock::time_point> heldUpUntil{};

 private:
  struct Parts;

  std::unique_ptr<Parts> parts_;
};

}  // namespace lifescope::worker
