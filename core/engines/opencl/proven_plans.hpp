#pragma once

#include "core/drivers/device.hpp"
#include "core/engines/engine.hpp"
#include "core/engines/opencl/planning.hpp"
#include "core/engines/packed/stores.hpp"

namespace lifescope::opencl {

/// No build of a program gave the reference's results on a device.
class Refused : public packed::Unproven {
 public:
  Refused(const std::string& message, std::string cause, std::optional<DriverLost> loss)
      : Unproven(message), cause_(std::move(cause)), loss_(std::move(loss)) {}

  /// What went wrong with the usual build, as in "it gave wrong cells".
  const std::string& cause() const { return cause_; }
  /// Set if that took the driver down.
  const std::optional<DriverLost>& loss() const { return loss_; }

 private:
  std::string cause_;
  std::optional<DriverLost> loss_;
};

/// The plan of the least plain build, from `build` on, that has been proven on the device, now or
/// earlier. `layout` is null for a sparse store. Throws Refused, or as a remote store does.
StorePlan provenPlan(const drivers::Device& device, Build build, const CompiledRule& rule,
                     const packed::DenseLayout* layout, const worker::Patience& patience);

/// What is known of one rule in one layout on a device.
struct Verdict {
  std::string work;     ///< "B3/S23, sparse"
  std::string build{};  ///< One of kPlainnessNames. Empty if the device is refused for this work.
  std::string fault{};  ///< Of the usual build, if it has one.

  friend bool operator==(const Verdict&, const Verdict&) = default;
};

std::vector<Verdict> verdictsOn(const drivers::Device& device);

}  // namespace lifescope::opencl
