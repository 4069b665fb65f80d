#include "app/cli/discovery.hpp"

#include <algorithm>
#include <utility>

#include "app/cli/terminal.hpp"
#include "core/devices/survey.hpp"

namespace lifescope::cli {

const std::shared_future<drivers::Inventory>& Discovery::started() {
  if (!inventory_.valid())
    inventory_ = std::async(std::launch::async, devices::discoverTuned, stop_.get_token());
  return inventory_;
}

const drivers::Inventory& Discovery::inventory() {
  const drivers::Inventory& inventory = started().get();
  // With no device at all, asking for one gives the reasons.
  if (!std::exchange(warned_, true) && !inventory.usable.empty())
    std::ranges::for_each(inventory.alarms, warn);
  return inventory;
}

SimulationSetup Discovery::setupWith(const EngineChoice& choice, const MemoryBudget& budget) {
  return {.choice = choice,
          .budget = budget,
          .devices = [this]() -> const drivers::Inventory& { return inventory(); },
          .devicesAreLate =
              [this] { return started().wait_for(Seconds(0)) != std::future_status::ready; }};
}

}  // namespace lifescope::cli
