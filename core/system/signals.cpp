#include "core/system/signals.hpp"

#include <atomic>
#include <boost/asio/io_context.hpp>
#include <boost/asio/signal_set.hpp>
#include <chrono>
#include <csignal>
#include <thread>

#include "core/system/ending_signals.hpp"

namespace lifescope::system {

using Clock = std::chrono::steady_clock;

struct EndRequest::Parts {
  void listen() {
    signals.async_wait([this](boost::system::error_code failure, int signal) {
      // Programs such as timeout pass one signal on twice.
      constexpr std::chrono::milliseconds kEcho(100);
      constexpr int kHangUp = 1;  // Windows has no name for it
      if (failure) return;
      if (first == 0) {
        first = signal;
        firstAt = Clock::now();
        source.request_stop();
      } else if ((signal == SIGINT || (signal == first && signal != kHangUp)) &&
                 Clock::now() > firstAt + kEcho) {
        endBy(signal);
      }
      listen();
    });
  }

  std::stop_source source;
  std::atomic<int> first = 0;
  Clock::time_point firstAt;
  boost::asio::io_context context;
  boost::asio::signal_set signals{context};
  std::jthread thread;
};

EndRequest::EndRequest() : parts_(std::make_unique<Parts>()) {
  addEndingSignals(parts_->signals);
  parts_->listen();
  parts_->thread = std::jthread([this] { parts_->context.run(); });
}

EndRequest::~EndRequest() {
  parts_->context.stop();
  parts_->thread.join();
}

std::stop_token EndRequest::token() const {
  return parts_->source.get_token();
}

int EndRequest::signal() const {
  return parts_->first;
}

}  // namespace lifescope::system
