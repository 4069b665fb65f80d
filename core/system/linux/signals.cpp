#include "core/system/signals.hpp"

#include <csignal>
#include <cstring>

#include "core/system/ending_signals.hpp"

namespace lifescope::system {

void addEndingSignals(boost::asio::signal_set& signals) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction now{};
    ::sigaction(signal, nullptr, &now);
    if (now.sa_handler == SIG_IGN) continue;
    signals.add(signal);
    // A write that is under way must go on.
    ::sigaction(signal, nullptr, &now);
    now.sa_flags |= SA_RESTART;
    ::sigaction(signal, &now, nullptr);
  }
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
