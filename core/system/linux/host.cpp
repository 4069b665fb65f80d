#include "core/system/host.hpp"

#include <sched.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <fstream>
#include <thread>

#include "core/text/text.hpp"

namespace lifescope::system {
namespace {

std::string processorName(const std::string& otherwise) {
  std::ifstream facts("/proc/cpuinfo");
  for (std::string line; std::getline(facts, line);) {
    if (line.starts_with("model name")) return printable(line.substr(line.find(':') + 1));
  }
  return otherwise;
}

}  // namespace

unsigned usableCores() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof(allowed), &allowed) == 0) return CPU_COUNT(&allowed);
  return std::thread::hardware_concurrency();
}

void giveWay() {
  const sched_param none{};
  sched_setscheduler(0, SCHED_IDLE, &none);
}

Host Host::current() {
  utsname names{};
  uname(&names);
  return {processorName(names.machine), usableCores(),
          static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE)),
          std::string(names.sysname) + " " + names.machine};
}

bool hasEveryCore() {
  return usableCores() == sysconf(_SC_NPROCESSORS_ONLN);
}

}  // namespace lifescope::system
