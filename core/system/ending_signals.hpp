#pragma once

#include <boost/asio/signal_set.hpp>

namespace lifescope::system {

/// Adds those by which a user or the system asks a program to end. For EndRequest.
void addEndingSignals(boost::asio::signal_set& signals);

}  // namespace lifescope::system
