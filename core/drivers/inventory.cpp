#include "core/drivers/inventory.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <future>
#include <set>

#include "core/drivers/questions.hpp"
#include "core/drivers/remedies.hpp"
#include "core/life/progress.hpp"
#include "core/log/log.hpp"
#include "core/system/host.hpp"
#include "core/text/text.hpp"
#include "core/worker/connection.hpp"

#include "core/opencl/short_name.hpp"

namespace lifescope::drivers {
namespace {

using Type = opencl::DeviceFacts::Type;

struct Listed {
  std::shared_ptr<DriverWorker> worker;
  questions::List::Answer answer{};
  std::string fault{};
};

Listed list(const Driver& driver, const std::stop_token& stop) {
  Listed listed{std::make_shared<DriverWorker>(driver)};
  try {
    listed.answer = worker::Connection(listed.worker->process())
                        .ask(questions::List{driver.library}, {driverSeconds(), stop});
  } catch (const worker::Lost& lost) {
    listed.fault = fmt::format(
        "{} {} when it was asked for its devices, so it is not used. Update or remove it.",
        driver.subject(), lost.what());
  }
  return listed;
}

std::vector<Listed> listAll(std::vector<Driver> drivers, const std::stop_token& stop) {
  if (drivers.empty()) drivers.emplace_back();  // the loader may know of places that we do not
  std::vector<std::future<Listed>> lists;
  lists.reserve(drivers.size());
  for (const Driver& driver : drivers)
    lists.push_back(std::async(std::launch::async, list, driver, stop));
  std::vector<Listed> all;
  all.reserve(lists.size());
  std::set<std::string> libraries;  // which may have been named in more than one way
  for (std::future<Listed>& each : lists) {
    Listed listed = each.get();
    const std::string& library = listed.answer.libraryStamp;
    if (library.empty() || libraries.insert(library).second) all.push_back(std::move(listed));
  }
  return all;
}

void noteProblems(Inventory& inventory, const Listed& listed) {
  const Driver& driver = listed.worker->driver();
  std::vector<std::string>& problems = inventory.problems;
  std::ranges::copy(listed.answer.problems, std::back_inserter(problems));
  if (!listed.fault.empty()) {
    problems.push_back(inventory.alarms.emplace_back(listed.fault));
  } else if (!listed.answer.whyNotLoadable.empty()) {
    problems.push_back(fmt::format("{} cannot be loaded: {}. {}", driver.subject(),
                                   printable(listed.answer.whyNotLoadable),
                                   howToRepair(driver, Machine::current())));
  } else if (const std::string obstacle = obstacleTo(driver); !obstacle.empty()) {
    problems.push_back(inventory.alarms.emplace_back(obstacle));
  } else if (listed.answer.platforms.empty() && !driver.library.empty()) {
    problems.push_back(
        driver.subject() +
        " offers no platform. Its hardware may be missing, or its kernel module not loaded.");
  }
}

/// Numbers them as the ICD loader does: by their GPUs, then their CPUs, then all their devices.
void addPlatforms(Inventory& inventory, const std::vector<Listed>& drivers) {
  std::vector<std::pair<const Listed*, std::size_t>> order;
  for (const Listed& driver : drivers) {
    for (std::size_t position = 0; position < driver.answer.platforms.size(); ++position)
      order.emplace_back(&driver, position);
  }
  std::ranges::stable_sort(order, std::greater(), [](const auto& each) {
    const auto& devices = each.first->answer.platforms[each.second].devices;
    return std::tuple(std::ranges::count(devices, Type::Gpu, &opencl::DeviceFacts::type),
                      std::ranges::count(devices, Type::Cpu, &opencl::DeviceFacts::type),
                      devices.size());
  });
  std::vector<std::string> names;
  for (const auto& [driver, position] : order) {
    for (const opencl::DeviceFacts& facts : driver->answer.platforms[position].devices)
      names.push_back(facts.name);
  }
  for (const auto& [driver, position] : order) {
    const auto& [name, version, devices] = driver->answer.platforms[position];
    Platform platform{name, version, {}, driver->worker, position};
    for (std::size_t index = 0; index < devices.size(); ++index) {
      const std::string id = opencl::Position{inventory.platforms.size(), index}.text();
      platform.devices.emplace_back(
          Device::Listing{devices[index],
                          id,
                          inventory.usable.size(),
                          {position, index},
                          driver->answer.libraryStamp,
                          opencl::shortNameAmong(names, devices[index].name, id)},
          driver->worker);
      inventory.usable.push_back(platform.devices.back());
    }
    inventory.platforms.push_back(std::move(platform));
  }
  std::ranges::stable_sort(inventory.usable, std::greater(),
                           [](const Device& device) { return device.facts().rank(); });
}

void explainAbsence(Inventory& inventory) {
  const Installation installation = Installation::find();
  const std::string remedy = howToGetADevice(installation.drivers, Machine::current());
  inventory.problems.push_back(
      installation.drivers.empty() && inventory.platforms.empty()
          ? fmt::format("No OpenCL driver is installed: {} has no vendor file that names one.{}",
                        installation.folder.string(), remedy)
          : "No OpenCL device works here." + remedy);
  inventory.alarms = inventory.problems;
}

}  // namespace

double driverSeconds() {
  const int seconds =
      parseInteger<int>(system::variable("LIFESCOPE_DRIVER_TIMEOUT").value_or("")).value_or(0);
  return seconds > 0 ? seconds : 10;
}

Inventory Inventory::discover(const std::stop_token& stop) {
  const Installation installation = Installation::find();
  Inventory inventory{.problems = installation.problems};
  std::vector<Listed> drivers;
  try {
    drivers = listAll(installation.drivers, stop);
  } catch (const Error& error) {
    inventory.problems = inventory.alarms = {
        fmt::format("OpenCL is not used, because its drivers could not be tried safely: {}. "
                    "Install Lifescope again, or copy lifescope-worker beside this program.",
                    error.what())};
    return inventory;
  }
  for (const Listed& driver : drivers) noteProblems(inventory, driver);
  addPlatforms(inventory, drivers);
  if (inventory.usable.empty()) explainAbsence(inventory);
  for (const Device& device : std::vector(inventory.usable)) {
    if (const std::string reason = device.facts().whyUnusable(); !reason.empty())
      inventory.refuse(device, reason);
    log::write(
        fmt::format("Found {}, driver {}", device.description(), device.facts().driverVersion));
  }
  std::ranges::for_each(inventory.problems, log::write);
  return inventory;
}

void Inventory::refuse(const Device& device, const std::string& reason) {
  constexpr std::size_t kLongestReason = 300;  // a build log may follow
  if (std::erase(usable, device) == 0) return;
  problems.push_back(alarms.emplace_back(fmt::format("{} offers {}, which is not used because {}.",
                                                     device.driver().subject(), device.facts().name,
                                                     printable(reason.substr(0, kLongestReason)))));
  if (usable.empty()) explainAbsence(*this);
}

std::vector<Device> Inventory::matching(std::string_view wanted) const {
  if (usable.empty()) {
    throw Error(problems.empty() ? "there is no OpenCL device"
                                 : fmt::format("{}", fmt::join(problems, " ")));
  }
  std::vector<Device> found;
  std::vector<std::string> names;
  for (const Device& device : usable) {
    if (device.facts().answersTo(wanted) || device.id() == trimmed(wanted)) found.push_back(device);
    names.push_back(
        fmt::format("{} {} ({})", device.id(), device.facts().name, device.facts().typeName()));
  }
  if (!found.empty()) return found;
  throw Error(fmt::format("no OpenCL device matches {}; this machine has {}{}{}",
                          quotedExcerpt(wanted), fmt::join(names, ", "),
                          problems.empty() ? "" : ". ", fmt::join(problems, " ")));
}

}  // namespace lifescope::drivers
