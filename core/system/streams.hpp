#pragma once

namespace lifescope::system {

/// From now on the standard streams carry bytes as they are, and a terminal shows them as UTF-8.
void useRawStreams();
/// Whether standard error is a terminal that can redraw a line.
bool errorsGoToTerminal();

}  // namespace lifescope::system
