#pragma once

#include "core/devices/report.hpp"

namespace lifescope::ui {

/// The report of an NVIDIA H100 that comes with Lifescope. It has one platform, with one device.
devices::Report recordedH100();

}  // namespace lifescope::ui
