#include "app/shell/links/device_link.hpp"

#include <utility>

#include "app/widgets/text.hpp"
#include "core/bench/life_benchmark.hpp"
#include "core/lab/tuner.hpp"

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
      "&Measure Its Life Speed", "Time the selected device on a large soup, and check its cells",
      "Measuring", [](const drivers::Device& device, const Progress& progress) {
        const bench::LifeCase wanted = bench::typicalCase(EngineId::on(device));
        const bench::Result result = bench::measure(wanted, progress);
        if (!result.verified)
          throw Error(device.facts().name + " gave wrong cells, so its speed does not count.");
        bench::remember(wanted, result);
        return "It made " + result.rateText() + ".";
      });
  QAction* tune = addTiming(
      "&Tune",
      "Search for the built-in kernel's best settings on the selected device, in under a minute",
      "Tuning", [](const drivers::Device& device, const Progress& progress) {
        return lab::tune(device, progress).summary();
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
    const QString& text, const QString& tip, const QString& doing,
    const std::function<std::string(const drivers::Device&, const Progress&)>& work) {
  return panel_.addDeviceAction(text, tip, [this, doing, work](const drivers::Device& device) {
    const QString name = qt(device.facts().name);

    startTiming_(doing + " " + name, [this, name, work, device](const Progress& progress) {
      return [this, told = name + ": " + qt(work(device, progress))] {
        panel_.refreshRecords();
        tabs_.notices().add(Notice{Notice::Severity::Information, told}.about("timing"));
      };
    });
  });
}

void DeviceLink::setSurvey(const devices::Survey& survey) {
  survey_ = survey;
  panel_.setSurvey(survey);
  for (BoardPage* page : tabs_.pages())
    page->document().runner().post([](Session& session) { session.board().reconsiderDevices(); });
  if (survey.inventory.alarms.empty()) return;

  QStringList alarms;
  for (const std::string& alarm : survey.inventory.alarms) alarms << qt(alarm);
  if (alarms.size() > 2) alarms = {alarms.front(), "The Devices panel has more."};
  if (survey.inventory.usable.empty()) alarms << "The other engines still work.";
  tabs_.notices().add({Notice::Severity::Warning, alarms.join(' ')});
}

}  // namespace lifescope::ui
