#pragma once

#include <functional>
#include <stop_token>

namespace lifescope::system {

/// While this lasts, a stop makes the thread that created it call a function, wherever it is. The
/// function may do only what a signal handler may, and like one it runs on another thread on
/// Windows. A thread can have one at a time.
class ThreadInterrupter {
 public:
  ThreadInterrupter(const std::stop_token& stop, std::function<void()> act);
  ThreadInterrupter(const ThreadInterrupter&) = delete;
  ThreadInterrupter& operator=(const ThreadInterrupter&) = delete;
  ~ThreadInterrupter();

 private:
  std::function<void()> act_;
  std::stop_callback<std::function<void()>> onStop_;
};

}  // namespace lifescope::system
