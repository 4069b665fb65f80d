#pragma once

#include "core/bench/report.hpp"
#include "core/devices/report.hpp"

namespace lifescope::ui {

/// What was recorded on an NVIDIA H100, and comes with Lifescope. It has one platform, with one
/// device.
devices::Report recordedH100Devices();
bench::Report recordedH100Results();

}  // namespace lifescope::ui
