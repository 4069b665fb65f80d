#pragma once

#include <functional>
#include <optional>

#include "core/drivers/device.hpp"
#include "core/engines/opencl/planning.hpp"

/// A GPU's pipeline keeps each generation of a pass in registers. A deeper one saves trips through
/// memory, until it spills or leaves room for too few work-items.
namespace lifescope::opencl {

/// How Life's dense kernel did at one depth.
struct DepthTrial {
  std::uint64_t spilledBytes = 0;
  double secondsPerGeneration = 0;
};

/// Goes deeper for as long as that works, spills no more and is not clearly slower. The deepest is
/// last, since a compiler can take a minute over one that it has no registers for. `trial` gives
/// nothing for a depth that does not work.
std::optional<int> chooseDepth(const std::function<std::optional<DepthTrial>(int depth)>& trial);

/// Whether the build has a pipeline with parameters that are still to be measured.
bool needsCalibration(const DeviceFacts& facts, const Build& build, Stepping stepping);
/// The depth, and then each form of the portable kernel that is clearly faster. They are found once
/// for each device and build, from programs that give the right cells. Empty if not even the
/// shortest pipeline does. Throws as a remote store does.
std::optional<Tuning> calibrate(const drivers::Device& device, const Build& build,
                                const worker::Patience& patience);
/// With what was measured and suits the layout, for each parameter that is not given.
Tuning completed(Tuning given, Tuning measured, const DeviceFacts& facts,
                 const packed::DenseLayout* layout);

}  // namespace lifescope::opencl
