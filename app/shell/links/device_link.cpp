#include "app/shell/links/device_link.hpp"

#include <utility>

#include "app/theme/theme.hpp"
#include "app/widgets/text.hpp"
#include "core/bench/life_benchmark.hpp"
#include "core/lab/tuner.hpp"

#include "app/settings/settings.hpp"

namespace lifescope::ui {

namespace {

std::size_t findingsIn(const devices::Survey& survey) {
  std::size_t count = 0;
  for (const drivers::Device& device : survey.inventory.usable) count += device.findings().count();
  return count;
}

}  // namespace

DeviceLink::DeviceLink(DevicePanel& panel, BoardTabs& tabs, StartTiming startTiming)
    : panel_(panel), tabs_(tabs), startTiming_(std::move(startTiming)) {
  addTiming(
      {"devices-measure", Tr::tr("&Measure"), "",
       Tr::tr("Time the selected device on a large soup, check its cells, and find its ceilings")},
      Tr::tr("Measuring %1"), [](const drivers::Device& device, const Progress& progress) {
        const bench::LifeCase wanted = bench::typicalCase(EngineId::on(device));
        const bench::Result result = bench::measure(wanted, progress);
        if (!result.verified)
          throw Error(Tr::tr("%1 gave wrong cells, so its speed does not count.")
                          .arg(nameOf(EngineId::on(device)))
                          .toStdString());
        bench::remember(wanted, result);
        bench::measureCeilings(device, Settings().budget(), progress.stop);
        return Tr::tr("It made %1.").arg(qt(result.rateText()));
      });
  QAction* tune =
      addTiming({"devices-tune", Tr::tr("&Tune"), "",
                 Tr::tr("Search for the built-in kernel's best settings on the selected device, in "
                        "under a minute")},
                Tr::tr("Tuning %1"), [](const drivers::Device& device, const Progress& progress) {
                  return qt(lab::tune(device, progress).summary());
                });
  panel_.addButton(tune);
  connect(&panel_, &DevicePanel::runRequested, this, [this](const drivers::Device& device) {
    tabs_.document().setEngine({EngineKind::OpenCl, device.id()});
    tabs_.document().setRunning(true);
  });
  connect(&tabs_, &BoardTabs::changed, this, [this] {
    const BoardStatus& status = tabs_.document().status();
    if (!status.preparing) panel_.setInUse(status.engine ? status.engine->device : std::nullopt);
    // Whatever loads a board or samples it may have proven something.
    if (const std::size_t known = findingsIn(survey_); std::exchange(findings_, known) != known)
      panel_.refreshRecords();
  });
}

QAction* DeviceLink::addTiming(
    const ActionText& text, const QString& doing,
    const std::function<QString(const drivers::Device&, const Progress&)>& work) {
  return panel_.addDeviceAction(text, [this, doing, work](const drivers::Device& device) {
    startTiming_(doing.arg(nameOf(EngineId::on(device))), [this, work,
                                                           device](const Progress& progress) {
      return [this, device, result = work(device, progress)] { panel_.showResult(device, result); };
    });
  });
}

void DeviceLink::setSurvey(const devices::Survey& survey) {
  survey_ = survey;
  panel_.setSurvey(survey);
  if (survey.inventory.alarms.empty()) return;

  QStringList alarms;
  for (const std::string& alarm : survey.inventory.alarms) alarms << qt(alarm);
  if (alarms.size() > 2) alarms = {alarms.front(), Tr::tr("The Devices panel has more.")};
  if (survey.inventory.usable.empty()) alarms << Tr::tr("The other engines still work.");
  tabs_.notices().add({Notice::Severity::Warning, alarms.join(' ')});
}

}  // namespace lifescope::ui
