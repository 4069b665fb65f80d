#include "lifescope/devices/probe.hpp"

#include <fmt/format.h>

#include <memory>

#include "lifescope/devices/queries.hpp"
#include "lifescope/devices/self_test.hpp"
#include "lifescope/life/text.hpp"
#include "lifescope/system/child.hpp"
#include "lifescope/system/places.hpp"

// The parent asks "list", "why LIBRARY", "test ID" or "images ID". Each answer is a Report.
namespace lifescope::devices {
namespace {

using Outcome = SelfTest::Outcome;

/// A self-test has a compiler to start, with cold caches the first time.
constexpr double kSelfTestPatience = 3;

class Prober {
 public:
  Prober(const Driver& driver, std::stop_token stop) : driver_(driver), stop_(std::move(stop)) {}

  /// After a ChildLost, the next question goes to a new child.
  Report ask(const std::string& question, double seconds) {
    if (!child_)
      child_.emplace(system::workerProgram(), std::vector<std::string>{"worker", "probe"},
                     driver_.isolation());
    try {
      return Report::fromJson(child_->ask(question, seconds, stop_));
    } catch (const system::ChildLost&) {
      child_.reset();
      throw;
    }
  }

  void test(DeviceReport& device) {
    const auto askOf = [&](const std::string& what) {
      return ask(what + " " + device.id, kSelfTestPatience * driverSeconds())
          .platforms.at(0)
          .devices.at(0);
    };
    try {
      device.selfTest = askOf("test").selfTest;
      device.answers.merge(askOf("images").answers);
    } catch (const system::ChildLost& lost) {
      // Lifescope uses no images, so a device that got as far as those is still sound.
      if (device.selfTest.outcome == Outcome::NotRun)
        device.selfTest = {lost.timedOut() ? Outcome::TimedOut : Outcome::Crashed,
                           "its driver " + std::string(lost.what())};
    }
  }

 private:
  const Driver& driver_;
  std::stop_token stop_;
  std::optional<system::Child> child_;
};

Report answer(const opencl::Inventory& inventory, std::string_view question) {
  if (skipPrefix(question, "why ")) return {{}, {system::whyNotLoadable(std::string(question))}};
  const bool test = skipPrefix(question, "test ");
  if (!test && !skipPrefix(question, "images ")) {
    Report report{{}, inventory.problems};
    for (const opencl::Platform& platform : inventory.platforms)
      report.platforms.push_back(describe(platform));
    return report;
  }
  DeviceReport result;
  result.selfTest = {Outcome::Failed, "it is no longer listed"};
  for (const opencl::Device& device : inventory.ranked()) {
    if (device.id() != question) continue;
    if (test) result.selfTest = runSelfTest(device);
    if (!test) result.answers = imageFormatsOf(device);
  }
  Report report;
  report.platforms.emplace_back().devices.push_back(result);
  return report;
}

}  // namespace

double driverSeconds() {
  const int seconds =
      parseInteger<int>(system::variable("LIFESCOPE_DRIVER_TIMEOUT").value_or("")).value_or(0);
  return seconds > 0 ? seconds : 10;
}

Probed probe(const Driver& driver, const std::stop_token& stop) {
  Prober prober(driver, stop);
  Report report;
  try {
    report = prober.ask("list", driverSeconds());
    if (report.platforms.empty() && !driver.library.empty()) {
      const std::string why = prober.ask("why " + driver.library, driverSeconds()).problems.at(0);
      report.problems = {why.empty() ? driver.subject() +
                                           " offers no platform. Its hardware may be missing, or "
                                           "its kernel module not loaded."
                                     : fmt::format("{} cannot be loaded: {}. {}", driver.subject(),
                                                   why, whatToInstall(driver))};
    }
  } catch (const system::ChildLost& lost) {
    return {{{},
             {fmt::format(
                 "{} {} when it was asked for its devices, so it is not used. Update or remove it.",
                 driver.subject(), lost.what())}},
            false};
  }
  for (PlatformReport& platform : report.platforms) {
    for (DeviceReport& device : platform.devices) prober.test(device);
  }
  return {report};
}

void serveProbes() {
  std::optional<opencl::Inventory> inventory;
  system::serveParent([&](std::string question) {
    if (!inventory) inventory = opencl::Inventory::discover();
    question.pop_back();
    std::string json = answer(*inventory, question).toJson();
    std::erase(json, '\n');
    return json;
  });
}

}  // namespace lifescope::devices
