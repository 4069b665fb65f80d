#pragma once

#include "core/opencl/inventory.hpp"

namespace lifescope::test {

/// With the drivers loaded into this process, as a worker has them. Found once, and never
/// destroyed.
inline const opencl::Inventory& localInventory() {
  static const auto* const kFound = new opencl::Inventory(opencl::Inventory::discover());
  return *kFound;
}

}  // namespace lifescope::test
