#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <vector>

namespace lifescope::opencl {

/// One number for each dimension.
using Extent = std::vector<std::size_t>;

/// "16 × 16"
std::string describe(const Extent& extent);

/// What a kernel on a device allows.
struct WorkLimits {
  Extent perDimension;       ///< The most work-items of a group along each.
  std::size_t perGroup = 1;  ///< The lower of the device's limit and the kernel's.
  Extent required{};         ///< From the kernel's reqd_work_group_size, if it has one.
  std::uint64_t largestId = std::numeric_limits<std::size_t>::max();

  /// For a launch that is only being described.
  static WorkLimits none() { return {Extent(3, SIZE_MAX), SIZE_MAX}; }
};

/// The work-items of a launch, as in `WorkSize({640, 480}).withLocal({16, 16})`. Its calls throw
/// Error, with the reason, for a size that no device could launch.
class WorkSize {
 public:
  /// In one, two or three dimensions.
  explicit WorkSize(Extent global);

  WorkSize withOffset(Extent offset) const;
  /// An empty one leaves the choice to the driver, or to fitted().
  WorkSize withLocal(Extent local) const;

  std::size_t dimensions() const { return global_.size(); }
  const Extent& global() const { return global_; }
  const Extent& offset() const { return offset_; }
  const Extent& local() const { return local_; }

  /// The same work-items, in the largest groups up to local() that are within the limits and divide
  /// the global range. If there are none, it throws Error with the reason.
  WorkSize fitted(const WorkLimits& limits) const;

  friend bool operator==(const WorkSize&, const WorkSize&) = default;

 private:
  void requireDimensions(const Extent& extent, const char* name) const;
  Extent requiredLocal(const WorkLimits& limits) const;

  Extent global_;
  Extent offset_;
  Extent local_;
};

}  // namespace lifescope::opencl
