#include "app/devices/discovery.hpp"

namespace lifescope::ui {

Discovery::Discovery(const DeviceFinder& findDevices) {
  jobs_.start("Looking for devices", [this, findDevices](const Progress& progress) {
    devices::Survey survey;
    try {
      survey = findDevices(progress.stop);
    } catch (const std::exception& failure) {
      survey.inventory.alarms = survey.report.problems = survey.inventory.problems = {
          "The devices could not be listed: " + messageOf(failure) + "."};
    }
    promise_.set_value(survey);
    return [this, survey] { Q_EMIT found(survey); };
  });
}

SimulationSetup Discovery::setupWith(const EngineChoice& choice, const MemoryBudget& budget) const {
  constexpr std::chrono::milliseconds kPatience(700);
  return {.choice = choice,
          .budget = budget,
          .devices = [survey = survey_]() -> const drivers::Inventory& {
            return survey.get().inventory;
          },
          .watched = true,
          .devicesAreLate =
              [survey = survey_, deadline = began_ + kPatience] {
                return survey.wait_until(deadline) != std::future_status::ready;
              }};
}

}  // namespace lifescope::ui
