#include "app/compare/report_set.hpp"

#include <algorithm>

#include "app/theme/theme.hpp"
#include "app/widgets/text.hpp"
#include "core/bench/tables.hpp"

#include <fmt/ranges.h>
#include "core/devices/rows.hpp"

namespace lifescope::ui {

bool ReportSet::empty() const {
  return std::ranges::all_of(reports_, [](const bench::Report& report) {
    return report.results.empty() && report.skipped.empty();
  });
}

void ReportSet::addRecorded(const bench::Report& report) {
  if (std::count(reports_.begin() + 1, reports_.end(), report) != 0) return;
  if (reports_.size() > kMostRecorded) {
    throw Error(
        Tr::tr("At most %n recorded report(s) can be shown. Close them first, in the Reports menu.",
               "", static_cast<int>(kMostRecorded))
            .toStdString());
  }
  reports_.push_back(report);
}

QString ReportSet::tagOf(std::size_t report) {
  if (report == 0) return {};
  return report == 1 ? Tr::tr("Recorded") : Tr::tr("Recorded %1").arg(report);
}

QString ReportSet::describe(std::size_t report) const {
  if (report == 0) return Tr::tr("This machine");
  const bench::Report& shown = reports_[report];
  return Tr::tr("%1 on %2: %3").arg(tagOf(report), qt(shown.date), qt(shown.hardware.name()));
}

QStringList ReportSet::hardwareOf(std::size_t report) const {
  const auto& [host, devices] = reports_[report].hardware;
  QStringList lines{
      Tr::tr("%1, %n thread(s), %2, %3", "", static_cast<int>(host.threads))
          .arg(qt(host.processor), qt(formatBytes(host.memoryBytes)), qt(host.system))};
  for (const bench::Hardware::Device& device : devices) {
    lines << Tr::tr("%1, %n compute unit(s), %2, driver %3", "",
                    static_cast<int>(device.computeUnits))
                 .arg(qt(device.name), qt(formatBytes(device.memoryBytes)), qt(device.driver));
    if (device.ceilings)
      lines.back() +=
          ": " + qt(fmt::format("{}", fmt::join(devices::inWords(*device.ceilings), ", ")));
  }
  return lines;
}

QString ReportSet::creditOf(std::size_t report) const {
  const bench::Report& shown = reports_[report];
  const auto& [host, devices] = shown.hardware;
  QStringList parts{
      Tr::tr("%1, %n thread(s)", "", static_cast<int>(host.threads)).arg(qt(host.processor))};
  for (const bench::Hardware::Device& device : devices)
    parts << Tr::tr("%1, driver %2")
                 .arg(qt(shown.hardware.nameOf({"opencl", device.name, device.id})),
                      qt(device.driver));
  return (report == 0 ? "" : tagOf(report) + ": ") +
         Tr::tr("%1. %2, %3.").arg(parts.join("; "), qt(shown.program), qt(shown.date));
}

QString ReportSet::nameOf(std::size_t report, const bench::Case& run) const {
  return (report == 0 ? "" : tagOf(report) + ": ") + qt(reports_[report].hardware.labelOf(run));
}

QColor ReportSet::colourOf(std::size_t report, const bench::Contender& who) const {
  const auto kind = engineNamed(who.engine);
  if (!kind) return kCudaColour;
  if (kind != EngineKind::OpenCl) {
    return ui::colourOf({*kind}).darker(100 + 55 * static_cast<int>(report));
  }
  const auto local = std::ranges::find(devices_, who.deviceId, &drivers::Device::id);
  if (report == 0 && local != devices_.end()) return ui::colourOf(EngineId::on(*local));
  // From the far end of the colours, so that they are the same on any machine.
  constexpr std::size_t kFirstRecorded = 5;
  std::size_t before = kFirstRecorded;
  for (std::size_t earlier = 1; earlier < report; ++earlier)
    before += reports_[earlier].hardware.devices.size();
  const auto& listed = reports_[report].hardware.devices;
  const auto place = std::ranges::find(listed, who.deviceId, &bench::Hardware::Device::id);
  return deviceColour(before + static_cast<std::size_t>(place - listed.begin()));
}

QString ReportSet::detailsOf(std::size_t report, const bench::Result& result) const {
  const bench::Case& run = result.measured;
  const auto time = [](double seconds) { return qt(formatSeconds(seconds)); };
  return QStringList{nameOf(report, run),
                     Tr::tr("%1 at %2").arg(qt(run.title()), qt(run.sizeText())),
                     Tr::tr("%1 (%2 to %3)")
                         .arg(time(result.seconds.median), time(result.seconds.fastest),
                              time(result.seconds.slowest)),
                     result.verified ? qt(result.rateText())
                                     : Tr::tr("Its result was WRONG, so it is not ranked.")}
      .join('\n');
}

}  // namespace lifescope::ui
