#include "app/devices/discovery.hpp"

#include "app/widgets/text.hpp"
#include "app/widgets/translation.hpp"

namespace lifescope::ui {

Discovery::Discovery(const DeviceFinder& findDevices) {
  jobs_.start(Tr::tr("Looking for devices"), [this, findDevices](const Progress& progress) {
    devices::Survey survey;
    try {
      survey = findDevices(progress.stop);
    } catch (const std::exception& failure) {
      survey.inventory.alarms = survey.report.problems = survey.inventory.problems = {
          Tr::tr("The devices could not be listed: %1.").arg(qt(messageOf(failure))).toStdString()};
    }
    promise_.set_value(survey);
    return [this, survey] { Q_EMIT found(survey); };
  });
}

SimulationSetup Discovery::setupWith(const EngineChoice& choice, const MemoryBudget& budget) const {
  return {
      .choice = choice,
      .budget = budget,
      .devices = [survey = survey_]() -> const drivers::Inventory& {
        return survey.get().inventory;
      },
      .watched = true,
      .devicesAreLate =
          [survey = survey_] { return survey.wait_for(Seconds(0)) != std::future_status::ready; }};
}

}  // namespace lifescope::ui
