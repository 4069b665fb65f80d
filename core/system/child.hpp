#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "core/system/invitation.hpp"

/// A helper process and the one that started it, each as the other sees it.
namespace lifescope::system {

/// Environment variables to set, beyond those of this process.
using Variables = std::map<std::string, std::string>;

/// What becomes of all that a child prints: it goes to this process's standard error, or is kept.
enum class Output { Shown, Kept };

/// A running program, with whatever it has started. The caller ends it, and calls isRunning() and
/// end() from one thread at a time.
class Child {
 public:
  static constexpr std::size_t kMostPrinted = 1 << 16;

  /// Throws std::system_error if the program cannot be started.
  Child(const std::filesystem::path& program, const std::string& argument,
        const Variables& variables, Output output);
  ~Child();

  /// If the child has gone, the invitation's pipe is found closed.
  void invite(const Invitation& invitation) const;
  bool isRunning() const;
  /// Kills it, and says how it ended, as in "crashed (Segmentation fault)". One that is stuck
  /// inside the system's own driver cannot die, so it is waited for only briefly. Call this once.
  std::string end();
  /// The start of what it has printed, if that is kept.
  std::string printed() const;

 private:
  struct Parts;

  std::unique_ptr<Parts> parts_;
};

class Parent {
 public:
  /// Lets go of all that this process inherited. From then on its crashes leave no report, and what
  /// it prints goes to standard error, since the parent's standard output is for results alone.
  Parent();

  /// Waits for one. Empty when the parent has gone.
  std::optional<Invitation> nextInvitation() const;

 private:
  PipeEnd line_;
};

/// Ends a child from within, at once, with any compiler that a driver has started.
[[noreturn]] void endWithDescendants();

}  // namespace lifescope::system
