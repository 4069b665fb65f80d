#pragma once

#include <stop_token>

#include "core/devices/report.hpp"
#include "core/drivers/device.hpp"

namespace lifescope::devices {

/// Proves the programs that run Life on a large torus and on the unbounded plane, unless that has
/// been done. It passes if the device can run either. Throws Interruption.
SelfTest runSelfTest(const drivers::Device& device, const std::stop_token& stop);

/// All that has been proven or refused on it, by any run.
std::vector<Proof> proofsOn(const drivers::Device& device);

}  // namespace lifescope::devices
