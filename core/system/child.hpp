#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "lifescope/life/error.hpp"
#include "lifescope/system/environment.hpp"

namespace lifescope::system {

/// A child has stopped answering, and is no longer running.
class ChildLost : public Error {
 public:
  /// The message goes after a subject, as in "crashed (Segmentation fault)".
  ChildLost(const std::string& message, bool timedOut) : Error(message), timedOut_(timedOut) {}
  bool timedOut() const { return timedOut_; }

 private:
  bool timedOut_;
};

/// Another process, which trades lines of text with this one over its standard input. It is killed
/// when this object goes, or when the thread that made it ends.
class Child {
 public:
  /// Throws Error if the program cannot be started.
  Child(const std::filesystem::path& program, const std::vector<std::string>& arguments,
        const Variables& environment = {});
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  /// Sends a line, which must hold no newline, and waits for one back. Throws ChildLost, or
  /// Cancelled.
  std::string ask(std::string_view line, double seconds, const std::stop_token& stop = {});
  /// The start of what it has printed on standard output and standard error.
  const std::string& printed() const { return printed_; }

 private:
  void readPrinted();
  /// Kills it, and returns its status if it could be had.
  std::optional<int> end();

  int process_ = 0;
  int channel_ = -1;
  int output_ = -1;
  std::string printed_;
};

/// The other end, in the child: answers each line until the parent has no more, and then ends the
/// process at once, since a bad driver may also hang on the way out.
[[noreturn]] void serveParent(const std::function<std::string(const std::string&)>& answer);

}  // namespace lifescope::system
