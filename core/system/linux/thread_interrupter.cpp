#include "core/system/thread_interrupter.hpp"

#include <pthread.h>

#include <atomic>
#include <csignal>

namespace lifescope::system {
namespace {

/// It is ignored by default, so one that comes late does no harm.
constexpr int kInterruptingSignal = SIGURG;

/// A signal handler can be handed nothing else.
std::atomic<const std::function<void()>*>& threadsAction() {
  thread_local std::atomic<const std::function<void()>*> action;
  return action;
}

std::function<void()> interrupterOfThisThread(const std::function<void()>& act) {
  threadsAction() = &act;
  struct sigaction handling{};
  handling.sa_flags = SA_RESTART;
  handling.sa_handler = [](int) {
    if (const auto* action = threadsAction().load()) (*action)();
  };
  ::sigaction(kInterruptingSignal, &handling, nullptr);
  return [thread = pthread_self()] { pthread_kill(thread, kInterruptingSignal); };
}

}  // namespace

ThreadInterrupter::ThreadInterrupter(const std::stop_token& stop, std::function<void()> act)
    : act_(std::move(act)), onStop_(stop, interrupterOfThisThread(act_)) {}

ThreadInterrupter::~ThreadInterrupter() {
  threadsAction() = nullptr;
}

}  // namespace lifescope::system
