#include "lifescope/devices/survey.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <future>
#include <list>
#include <utility>

#include "lifescope/devices/probe.hpp"
#include "lifescope/devices/queries.hpp"
#include "lifescope/devices/records.hpp"
#include "lifescope/life/progress.hpp"
#include "lifescope/life/text.hpp"
#include "lifescope/system/places.hpp"

namespace lifescope::devices {
namespace {

struct Tried {
  Driver driver;
  Probed probed;
};

std::vector<Tried> probeAll(std::vector<Driver> drivers, const std::stop_token& stop) {
  if (drivers.empty()) drivers.emplace_back();  // the loader may know of places that we do not
  std::vector<std::future<Probed>> probes;
  probes.reserve(drivers.size());
  for (const Driver& driver : drivers)
    probes.push_back(std::async(std::launch::async, probe, driver, stop));
  std::vector<Tried> tried;
  tried.reserve(drivers.size());
  for (std::size_t index = 0; index < drivers.size(); ++index)
    tried.push_back({drivers[index], probes[index].get()});
  return tried;
}

opencl::Inventory loadSoundDrivers(const std::vector<Tried>& tried) {
  const auto isSound = [](const Tried& each) { return each.probed.safe; };
  if (std::ranges::all_of(tried, isSound)) return opencl::Inventory::discover();
  if (std::ranges::none_of(tried, isSound)) return {};
  const system::TemporaryFolder vendors;
  for (std::size_t index = 0; index < tried.size(); ++index) {
    if (isSound(tried[index]))
      std::ofstream(vendors.path() / fmt::format("{}.icd", index))
          << tried[index].driver.library << '\n';
  }
  const system::Variables before{{"OCL_ICD_VENDORS", system::variable("OCL_ICD_VENDORS")},
                                 {"OCL_ICD_FILENAMES", system::variable("OCL_ICD_FILENAMES")}};
  system::changeEnvironment(
      {{"OCL_ICD_VENDORS", vendors.path().string() + "/"}, {"OCL_ICD_FILENAMES", {}}});
  opencl::Inventory inventory = opencl::Inventory::discover();
  system::changeEnvironment(before);
  return inventory;
}

/// Puts the children's reports in the order, and under the numbers, that this process has for them.
void matchUp(Survey& survey, const std::vector<Tried>& tried) {
  std::list<std::pair<const Driver*, PlatformReport>> unmatched;
  for (const auto& [driver, probed] : tried) {
    for (const PlatformReport& platform : probed.report.platforms)
      unmatched.emplace_back(&driver, platform);
  }
  const Driver any;
  for (opencl::Platform& platform : survey.inventory.platforms) {
    auto match = std::ranges::find_if(unmatched, [&](const auto& each) {
      return each.second.name == platform.name && each.second.version == platform.version &&
             std::ranges::equal(each.second.devices, platform.devices, {}, &DeviceReport::name,
                                [](const opencl::Device& device) { return device.facts().name; });
    });
    if (match == unmatched.end()) match = unmatched.emplace(match, &any, describe(platform));
    const Driver& driver = *match->first;
    PlatformReport& report = survey.report.platforms.emplace_back(match->second);
    unmatched.erase(match);
    std::vector<opencl::Device> usable;
    for (std::size_t index = 0; index < platform.devices.size(); ++index) {
      const opencl::Device& device = platform.devices[index];
      DeviceReport& described = report.devices[index];
      survey.addresses[device.id()] = {driver, std::exchange(described.id, device.id())};
      described.answers.merge(handleOf(device));
      if (!described.selfTest.faulty()) {
        usable.push_back(device);
        continue;
      }
      constexpr std::size_t kLongestCause = 200;  // a build log may follow
      survey.alarms.push_back(fmt::format(
          "{} offers {}, which is not used because it failed its self-test: {}.", driver.subject(),
          described.name, printable(described.selfTest.detail.substr(0, kLongestCause))));
    }
    platform.devices = usable;
  }
}

void explainAbsence(Survey& survey, const Installation& installation) {
  std::vector<std::string>& problems = survey.report.problems;
  if (installation.drivers.empty() && survey.report.platforms.empty()) {
    problems.push_back(
        fmt::format("No OpenCL driver is installed: {} has no vendor file that names one. {}",
                    installation.folder.string(), whatToInstall()));
  } else {
    problems.push_back("No OpenCL device works here. " + whatToInstall());
  }
  survey.alarms = problems;
}

}  // namespace

Survey Survey::take(const std::stop_token& stop) {
  const Installation installation = Installation::find();
  Survey survey;
  std::vector<std::string>& problems = survey.report.problems = installation.problems;
  std::vector<Tried> tried;
  try {
    tried = probeAll(installation.drivers, stop);
    for (const auto& [driver, probed] : tried) {
      std::ranges::copy(probed.report.problems,
                        std::back_inserter(probed.safe ? problems : survey.alarms));
    }
    survey.inventory = loadSoundDrivers(tried);
  } catch (const Cancelled&) {
    throw;
  } catch (const Error& error) {
    survey.alarms.push_back(fmt::format(
        "OpenCL is not used, because its drivers could not be tried safely: {}.", error.what()));
    problems = survey.inventory.problems = survey.alarms;
    return survey;
  }
  matchUp(survey, tried);
  problems.insert(problems.begin(), survey.alarms.begin(), survey.alarms.end());
  if (survey.inventory.ranked().empty()) explainAbsence(survey, installation);
  survey.inventory.problems = problems;
  survey.applyRecords();
  return survey;
}

void Survey::applyRecords() {
  const Records records;
  for (const opencl::Device& device : inventory.ranked()) {
    const Record record = records.of(device.facts());
    device.setTuning(record.tuning);
    for (PlatformReport& platform : report.platforms) {
      const auto described = std::ranges::find(platform.devices, device.id(), &DeviceReport::id);
      if (described != platform.devices.end()) described->speed = record.speed;
    }
  }
}

}  // namespace lifescope::devices
