#pragma once

#include <future>

#include "lifescope/devices/survey.hpp"
#include "lifescope/simulation/simulation.hpp"

namespace lifescope::cli {

/// Takes the survey in the background, from when it is first wanted. Destruction gives it up.
class Discovery {
 public:
  Discovery() = default;
  Discovery(const Discovery&) = delete;
  Discovery& operator=(const Discovery&) = delete;
  ~Discovery() { stop_.request_stop(); }

  /// Waits for it, and the first time warns of drivers at fault.
  const devices::Survey& survey();
  /// Valid for as long as this is.
  SimulationSetup setupWith(const EngineChoice& choice, const MemoryBudget& budget);

 private:
  const std::shared_future<devices::Survey>& started();

  std::stop_source stop_;
  std::shared_future<devices::Survey> survey_;
  bool warned_ = false;
};

}  // namespace lifescope::cli
