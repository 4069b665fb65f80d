#include "core/system/thread_interrupter.hpp"

namespace lifescope::system {

// Windows runs signal handlers on another thread, too.
ThreadInterrupter::ThreadInterrupter(const std::stop_token& stop, std::function<void()> act)
    : act_(std::move(act)), onStop_(stop, act_) {}

ThreadInterrupter::~ThreadInterrupter() = default;

}  // namespace lifescope::system
