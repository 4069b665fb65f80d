#include "core/system/signals.hpp"

#include <csignal>

#include "core/system/ending_signals.hpp"
#include "core/system/windows/api.hpp"

namespace lifescope::system {

void addEndingSignals(boost::asio::signal_set& signals) {
  for (const int signal : {SIGINT, SIGBREAK}) signals.add(signal);
}

std::string nameOfSignal(int signal) {
  return signal == SIGINT ? "Ctrl+C" : "Ctrl+Break";
}

void endBy(int /*signal*/) {
  std::_Exit(static_cast<int>(CONTROL_C_EXIT));
}

void surviveClosedPipes() {
  // On Windows such a write only ever fails.
}

}  // namespace lifescope::system
