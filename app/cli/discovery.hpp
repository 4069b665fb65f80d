#pragma once

#include <future>

#include "core/simulation/simulation.hpp"

namespace lifescope::cli {

/// Lists the devices in the background, from when it is first wanted. Destruction gives it up.
class Discovery {
 public:
  Discovery() = default;
  Discovery(const Discovery&) = delete;
  Discovery& operator=(const Discovery&) = delete;
  ~Discovery() { stop_.request_stop(); }

  /// Waits for them, and the first time warns of drivers at fault.
  const drivers::Inventory& inventory();
  /// Valid for as long as this is.
  SimulationSetup setupWith(const EngineChoice& choice, const MemoryBudget& budget);

 private:
  const std::shared_future<drivers::Inventory>& started();

  std::stop_source stop_;
  std::shared_future<drivers::Inventory> inventory_;
  bool warned_ = false;
};

}  // namespace lifescope::cli
