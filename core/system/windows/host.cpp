#include "core/system/host.hpp"

#include <array>
#include <bit>

#include "core/system/memory.hpp"
#include "core/system/windows/api.hpp"
#include "core/text/text.hpp"

namespace lifescope::system {
namespace {

std::string processorName(const std::string& otherwise) {
  std::array<char, 256> name{};
  DWORD size = name.size();
  const LSTATUS status =
      ::RegGetValueA(HKEY_LOCAL_MACHINE, R"(HARDWARE\DESCRIPTION\System\CentralProcessor\0)",
                     "ProcessorNameString", RRF_RT_REG_SZ, nullptr, name.data(), &size);
  return status == ERROR_SUCCESS ? printable(name.data()) : otherwise;
}

unsigned allCores() {
  return ::GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

}  // namespace

unsigned usableCores() {
  DWORD_PTR allowed = 0;
  DWORD_PTR present = 0;
  ::GetProcessAffinityMask(::GetCurrentProcess(), &allowed, &present);
  return allowed == present ? allCores() : static_cast<unsigned>(std::popcount(allowed));
}

void giveWay() {
  ::SetThreadPriority(::GetCurrentThread(), THREAD_PRIORITY_IDLE);
}

Host Host::current() {
  const std::string machine = variable("PROCESSOR_ARCHITECTURE").value_or("");
  return {processorName(machine), usableCores(), memoryAllowed(), "Windows " + machine};
}

bool hasEveryCore() {
  return usableCores() == allCores();
}

}  // namespace lifescope::system
