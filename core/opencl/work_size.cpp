#include "core/opencl/work_size.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/life/error.hpp"
#include "core/life/numbers.hpp"

namespace lifescope::opencl {
namespace {

/// 256 work-items suit nearly every GPU, and do no harm on a CPU.
Extent usualLocal(std::size_t dimensions) {
  if (dimensions == 1) return {256};
  return dimensions == 2 ? Extent{32, 8} : Extent{16, 4, 4};
}

}  // namespace

std::string describe(const Extent& extent) {
  std::string text;
  for (const std::size_t size : extent) text += (text.empty() ? "" : " × ") + formatCount(size);
  return text;
}

WorkSize::WorkSize(Extent global) : global_(std::move(global)), offset_(global_.size()) {
  if (global_.empty() || global_.size() > 3)
    throw Error("a work size has one, two or three dimensions");
  if (std::ranges::count(global_, 0U) != 0) throw Error("a global range cannot be 0");
}

void WorkSize::requireDimensions(const Extent& extent, const char* name) const {
  if (extent.size() == dimensions()) return;
  throw Error(fmt::format("the {} has {}, and the global range has {}", name,
                          formatCountOf(extent.size(), "dimension"), dimensions()));
}

WorkSize WorkSize::withOffset(Extent offset) const {
  requireDimensions(offset, "offset");
  WorkSize result = *this;
  result.offset_ = std::move(offset);
  return result;
}

WorkSize WorkSize::withLocal(Extent local) const {
  if (!local.empty()) requireDimensions(local, "local size");
  if (std::ranges::count(local, 0U) != 0) throw Error("a local size cannot be 0");
  WorkSize result = *this;
  result.local_ = std::move(local);
  return result;
}

Extent WorkSize::requiredLocal(const WorkLimits& limits) const {
  std::size_t items = 1;
  for (std::size_t axis = 0; axis < limits.required.size(); ++axis) {
    const std::size_t side = limits.required[axis];
    items *= side;
    if ((axis < dimensions() ? global_[axis] : 1) % side != 0) {
      throw Error(fmt::format(
          "the kernel requires work-groups of {}, which do not divide the global range {}",
          describe(limits.required), describe(global_)));
    }
    if (items > limits.perGroup || (axis < dimensions() && side > limits.perDimension[axis])) {
      throw Error(
          fmt::format("the kernel requires work-groups of {}, which are too large for the device",
                      describe(limits.required)));
    }
  }
  Extent local = limits.required;
  local.resize(dimensions(), 1);
  return local;
}

WorkSize WorkSize::fitted(const WorkLimits& limits) const {
  if (dimensions() > limits.perDimension.size()) {
    throw Error("the device has only " + formatCountOf(limits.perDimension.size(), "dimension"));
  }
  for (std::size_t axis = 0; axis < dimensions(); ++axis) {
    if (global_[axis] > limits.largestId || offset_[axis] > limits.largestId - global_[axis]) {
      throw Error(
          fmt::format("the offset and the global range pass {}, the most that the device can count",
                      formatCount(limits.largestId)));
    }
  }
  if (!limits.required.empty()) return withLocal(requiredLocal(limits));
  Extent local = local_.empty() ? usualLocal(dimensions()) : local_;
  std::size_t room = limits.perGroup;
  for (std::size_t axis = 0; axis < dimensions(); ++axis) {
    std::size_t& side = local[axis];
    side =
        std::max<std::size_t>(1, std::min({side, room, limits.perDimension[axis], global_[axis]}));
    while (global_[axis] % side != 0) --side;
    room /= side;
  }
  return withLocal(local);
}

}  // namespace lifescope::opencl
