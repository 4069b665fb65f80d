#pragma once

#include <memory>
#include <stop_token>
#include <string>

namespace lifescope::system {

/// While this lasts, SIGINT, SIGTERM and SIGHUP ask the program to end instead of ending it, so
/// that it can save first. A second Ctrl+C or SIGTERM ends it at once. One that is ignored, as
/// under nohup, stays so.
class EndRequest {
 public:
  EndRequest();
  ~EndRequest();

  /// Its callbacks run on another thread.
  std::stop_token token() const;
  /// The one that came first, or 0.
  int signal() const;

 private:
  struct Parts;

  std::unique_ptr<Parts> parts_;
};

/// As in "SIGINT".
std::string nameOfSignal(int signal);

/// Ends the process as the signal would have, which tells a shell to leave its loop.
[[noreturn]] void endBy(int signal);

/// From now on a write to a closed pipe fails, and does not end the process.
void surviveClosedPipes();

}  // namespace lifescope::system
