#include "app/cli/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <iostream>
#include <system_error>
#include <utility>

#include "core/system/streams.hpp"

namespace lifescope::cli {

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw Error("standard output: " + std::generic_category().message(errno));
  }
}

void warn(std::string_view message) {
  std::cerr << "warning: " << message << '\n';
}

void complain(std::string_view message) {
  std::cerr << "error: " << message << '\n';
}

void showPassing(std::string_view message) {
  if (system::errorsGoToTerminal()) fmt::print(stderr, "\r\033[K{}", message);
}

ProgressBar::ProgressBar(std::string label)
    : label_(std::move(label)),
      onTerminal_(system::errorsGoToTerminal()),
      nextDraw_(secondsFromNow(0.5)) {}

ProgressBar::~ProgressBar() {
  if (shown_) std::cerr << "\r\033[K";
}

void ProgressBar::show(double fraction) {
  constexpr int kWidth = 30;
  if (!onTerminal_ || Clock::now() < nextDraw_) return;
  fraction = std::clamp(fraction, 0.0, 1.0);
  const std::string done(static_cast<std::size_t>(fraction * kWidth), '#');
  std::cerr << fmt::format("\r{} [{:<{}}] {:3.0f}%", label_, done, kWidth, 100 * fraction);
  shown_ = true;
  nextDraw_ = secondsFromNow(0.1);
}

}  // namespace lifescope::cli
