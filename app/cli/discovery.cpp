#include "cli/discovery.hpp"

#include <algorithm>
#include <utility>

#include "cli/terminal.hpp"

namespace lifescope::cli {

const std::shared_future<devices::Survey>& Discovery::started() {
  if (!survey_.valid())
    survey_ = std::async(std::launch::async, devices::Survey::take, stop_.get_token());
  return survey_;
}

const devices::Survey& Discovery::survey() {
  const devices::Survey& survey = started().get();
  // With no device at all, asking for one gives the reasons.
  if (!std::exchange(warned_, true) && !survey.inventory.ranked().empty())
    std::ranges::for_each(survey.alarms, warn);
  return survey;
}

SimulationSetup Discovery::setupWith(const EngineChoice& choice, const MemoryBudget& budget) {
  return {.choice = choice,
          .budget = budget,
          .devices = [this]() -> const opencl::Inventory& { return survey().inventory; },
          .devicesAreLate =
              [this] { return started().wait_for(Seconds(0)) != std::future_status::ready; }};
}

}  // namespace lifescope::cli
