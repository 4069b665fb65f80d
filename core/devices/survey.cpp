#include "core/devices/survey.hpp"

#include <future>
#include <map>

#include "core/devices/queries.hpp"
#include "core/devices/records.hpp"
#include "core/devices/self_test.hpp"

namespace lifescope::devices {
namespace {

void test(const drivers::Device& device, DeviceReport& report, const std::stop_token& stop) {
  report.selfTest = runSelfTest(device, stop);
  const auto outcome = report.selfTest.outcome;
  if (outcome != SelfTest::Outcome::Crashed && outcome != SelfTest::Outcome::TimedOut)
    report.answers.merge(imageFormatsOf(device, report.answers, stop));
}

/// Fills in the platforms of one driver, one after another, since any may take its worker down.
void examine(Survey& survey, const drivers::DriverWorker* worker, const std::stop_token& stop) {
  for (std::size_t number = 0; number < survey.inventory.platforms.size(); ++number) {
    const drivers::Platform& platform = survey.inventory.platforms[number];
    if (platform.worker.get() != worker) continue;
    PlatformReport& report = survey.report.platforms[number] = describe(platform, stop);
    for (std::size_t index = 0; index < platform.devices.size(); ++index)
      test(platform.devices[index], report.devices[index], stop);
  }
}

void forEachDevice(Survey& survey, const auto& visit) {
  for (std::size_t number = 0; number < survey.inventory.platforms.size(); ++number) {
    const std::vector<drivers::Device>& devices = survey.inventory.platforms[number].devices;
    for (std::size_t index = 0; index < devices.size(); ++index)
      visit(devices[index], survey.report.platforms.at(number).devices.at(index));
  }
}

}  // namespace

drivers::Inventory discoverTuned(const std::stop_token& stop) {
  drivers::Inventory inventory = drivers::Inventory::discover(stop);
  for (const drivers::Device& device : inventory.usable)
    device.setTuning(Records().of(device.facts()).tuning);
  return inventory;
}

Survey Survey::take(const std::stop_token& stop) {
  Survey survey{{}, discoverTuned(stop)};
  survey.report.platforms.resize(survey.inventory.platforms.size());
  std::map<const drivers::DriverWorker*, std::future<void>> drivers;
  for (const drivers::Platform& platform : survey.inventory.platforms) {
    const drivers::DriverWorker* worker = platform.worker.get();
    if (!drivers.contains(worker))
      drivers[worker] = std::async(std::launch::async, examine, std::ref(survey), worker, stop);
  }
  for (auto& [worker, examined] : drivers) examined.get();
  forEachDevice(survey, [&](const drivers::Device& device, const DeviceReport& report) {
    if (report.selfTest.faulty())
      survey.inventory.refuse(device, "it failed its self-test: " + report.selfTest.detail);
  });
  survey.report.problems = survey.inventory.problems;
  survey.refresh();
  return survey;
}

void Survey::refresh() {
  forEachDevice(*this, [](const drivers::Device& device, DeviceReport& described) {
    const Record record = Records().of(device.facts());
    described.speed = record.speed;
    described.ceilings = record.ceilings;
    described.proofs = proofsOn(device);
  });
}

}  // namespace lifescope::devices
