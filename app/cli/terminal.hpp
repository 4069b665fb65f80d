#pragma once

#include <string>
#include <string_view>

#include "core/engines/engine.hpp"
#include "core/life/progress.hpp"

namespace lifescope::cli {

/// Writes to standard output. Throws Error if it cannot.
void print(std::string_view text);
void warn(std::string_view message);
/// Shows an error, and goes on.
void complain(std::string_view message);
/// On a terminal, shows a line on standard error in place of the last one shown so.
void showPassing(std::string_view message);

/// A bar on standard error, shown only on a terminal and only once the work has taken a while.
class ProgressBar {
 public:
  explicit ProgressBar(std::string label);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void show(double fraction);
  /// Valid for as long as the bar is.
  Progress progress() {
    return {[this](double fraction) { show(fraction); }};
  }

 private:
  std::string label_;
  bool onTerminal_;
  bool shown_ = false;
  Clock::time_point nextDraw_;
};

}  // namespace lifescope::cli
