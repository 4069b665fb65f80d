#include "core/system/streams.hpp"

#include <unistd.h>

namespace lifescope::system {

void useRawStreams() {
  // Linux has no other kind.
}

bool errorsGoToTerminal() {
  return ::isatty(STDERR_FILENO) != 0;
}

}  // namespace lifescope::system
