#include "core/system/signals.hpp"

#include <atomic>
#include <boost/asio/io_context.hpp>
#include <boost/asio/signal_set.hpp>
#include <chrono>
#include <csignal>
#include <thread>

namespace lifescope::system {

using Clock = std::chrono::steady_clock;

struct EndRequest::Parts {
  void listen() {
    signals.async_wait([this](boost::system::error_code failure, int signal) {
      // Programs such as timeout pass one signal on twice.
      constexpr std::chrono::milliseconds kEcho(100);
      if (failure) return;
      if (first == 0) {
        first = signal;
        firstAt = Clock::now();
        source.request_stop();
      } else if (signal != SIGHUP && (signal == first || signal == SIGINT) &&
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
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction now{};
    ::sigaction(signal, nullptr, &now);
    if (now.sa_handler == SIG_IGN) continue;
    parts_->signals.add(signal);
    // A write that is under way must go on.
    ::sigaction(signal, nullptr, &now);
    now.sa_flags |= SA_RESTART;
    ::sigaction(signal, &now, nullptr);
  }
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

std::string nameOfSignal(int signal) {
  return std::string("SIG") + ::sigabbrev_np(signal);
}

void endBy(int signal) {
  constexpr int kStatusOfSignals = 128;
  std::signal(signal, SIG_DFL);
  std::raise(signal);
  std::_Exit(kStatusOfSignals + signal);  // a container's first process is not ended by signals
}

void surviveClosedPipes() {
  std::signal(SIGPIPE, SIG_IGN);
}

}  // namespace lifescope::system
