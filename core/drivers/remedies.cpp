#include "core/drivers/remedies.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <sstream>

#include "core/system/host.hpp"
#include "core/system/places.hpp"
#include "core/text/text.hpp"

namespace lifescope::drivers {
namespace {

namespace fs = std::filesystem;
using Vendor = Machine::Vendor;
using Maker = Driver::Maker;

struct Package {
  Maker maker;
  std::string_view distribution;
  std::string_view codename;  // empty for any
  std::string_view words;
};

/// The first that fits a machine is its own. Ubuntu is like Debian, and so comes before it.
constexpr auto kPackages = std::to_array<Package>({
    {Maker::Nvidia, "ubuntu", "", "NVIDIA's driver with `sudo ubuntu-drivers install`"},
    {Maker::Nvidia, "debian", "", "the packages nvidia-driver and nvidia-opencl-icd from non-free"},
    {Maker::Nvidia, "arch", "", "the package opencl-nvidia"},
    {Maker::Intel, "ubuntu", "", "the package intel-opencl-icd"},
    {Maker::Intel, "debian", "bookworm", "the package intel-opencl-icd"},
    {Maker::Intel, "fedora", "", "the package intel-compute-runtime"},
    {Maker::Intel, "arch", "", "the package intel-compute-runtime"},
    // Debian 12's own Mesa has no more than OpenCL 1.1 for AMD's GPUs.
    {Maker::Mesa, "debian", "bookworm", "the package mesa-opencl-icd from bookworm-backports"},
    {Maker::Mesa, "debian", "", "the package mesa-opencl-icd"},
    {Maker::Mesa, "fedora", "", "the package mesa-libOpenCL"},
    {Maker::Mesa, "arch", "", "the package opencl-mesa"},
    {Maker::Pocl, "debian", "", "the package pocl-opencl-icd"},
    {Maker::Pocl, "fedora", "", "the package pocl"},
    {Maker::Pocl, "arch", "", "the package pocl"},
});

std::string packageOf(Maker maker, const Machine& machine, std::string_view otherwise = {}) {
  const auto* found = std::ranges::find_if(kPackages, [&](const Package& package) {
    return package.maker == maker &&
           machine.distributions.contains(std::string(package.distribution)) &&
           (package.codename.empty() || package.codename == machine.codename);
  });
  return std::string(found != kPackages.end() ? found->words : otherwise);
}

std::string wordIn(const fs::path& file) {
  std::string word;
  std::ifstream(file) >> word;
  return word;
}

void readRelease(Machine& machine, const fs::path& file) {
  std::ifstream stream(file);
  for (std::string line; std::getline(stream, line);) {
    std::erase_if(line, [](char c) { return c == '"' || c == '\''; });
    std::string_view value = line;
    if (skipPrefix(value, "VERSION_CODENAME=") && machine.codename.empty())
      machine.codename = value;
    if (skipPrefix(value, "DEBIAN_CODENAME=")) machine.codename = value;
    if (!skipPrefix(value, "ID=") && !skipPrefix(value, "ID_LIKE=")) continue;
    std::istringstream names{std::string(value)};
    for (std::string name; names >> name;) machine.distributions.insert(name);
  }
}

std::string remedyFor(Vendor vendor, const std::vector<Driver>& installed, const Machine& machine) {
  const auto has = [&](Maker maker) {
    return std::ranges::count(installed, maker, &Driver::maker) != 0;
  };
  if (vendor == Vendor::Nvidia) {
    if (has(Maker::Nvidia))
      return "NVIDIA's driver is installed for this machine's GPU: see whether `nvidia-smi` finds "
             "that, and restart the machine if the driver is new.";
    return fmt::format("For this machine's NVIDIA GPU, install {}.",
                       packageOf(Maker::Nvidia, machine, "NVIDIA's driver with its OpenCL part"));
  }
  const std::string_view name = vendor == Vendor::Amd ? "AMD" : "Intel";
  const std::string_view inMesa = vendor == Vendor::Amd ? "radeonsi" : "iris";
  const auto enabled = system::variable("RUSTICL_ENABLE");
  if (has(Maker::Mesa) && enabled && enabled->find(inMesa) == std::string::npos) {
    return fmt::format(
        "RUSTICL_ENABLE hides this machine's {} GPU from Mesa: add {} to it, or unset it.", name,
        inMesa);
  }
  const std::string own = vendor == Vendor::Intel && !has(Maker::Intel)
                              ? packageOf(Maker::Intel, machine)
                              : std::string();
  if (own.empty() && has(Maker::Mesa) && machine.codename != "bookworm") {
    return fmt::format(
        "The installed Mesa does not drive this machine's {} GPU: try a newer one, or {}.", name,
        vendor == Vendor::Amd ? "AMD's ROCm" : "Intel's compute runtime");
  }
  return fmt::format("For this machine's {} GPU, install {}.", name,
                     own.empty() ? packageOf(Maker::Mesa, machine, "Mesa's OpenCL driver") : own);
}

}  // namespace

Machine Machine::current(const fs::path& root) {
  constexpr std::array<std::string_view, 3> kVendorIds{"0x10de", "0x1002", "0x8086"};
  constexpr std::string_view kDisplayClass = "0x03";
  Machine machine;
  for (const fs::path& device : system::filesIn(root / "sys/bus/pci/devices")) {
    const auto* id = std::ranges::find(kVendorIds, wordIn(device / "vendor"));
    if (id != kVendorIds.end() && wordIn(device / "class").starts_with(kDisplayClass))
      machine.gpus.insert(static_cast<Vendor>(id - kVendorIds.begin()));
  }
  readRelease(machine, root / "etc/os-release");
  for (const fs::path& node : system::filesIn(root / "dev/dri")) {
    if (node.filename().string().starts_with("renderD") && !system::isWritable(node))
      machine.mayUseGpus = false;
  }
  return machine;
}

std::string howToRepair(const Driver& driver, const Machine& machine) {
  const std::string package = packageOf(driver.maker(), machine);
  return fmt::format("Install {} again, or remove its vendor file.",
                     package.empty() ? "it" : package);
}

std::string obstacleTo(const Driver& driver) {
  if (driver.maker() != Maker::Pocl) return "";
  const auto named = system::variable("POCL_CACHE_DIR");
  const fs::path cache =
      named ? fs::path(*named) : system::cacheFolder().parent_path() / "pocl" / "kcache";
  if (system::canMakeFilesIn(cache)) return "";
  return fmt::format(
      "PoCL is installed, but cannot work because it cannot write to its cache, {}. Make that "
      "folder writable, or set POCL_CACHE_DIR to one that is.",
      printable(cache.string()));
}

std::string howToGetADevice(const std::vector<Driver>& installed, const Machine& machine) {
  std::string text;
  if (!machine.mayUseGpus)
    text += " You may not open the GPU in /dev/dri: join the group render, and log in again.";
  for (const Vendor vendor : machine.gpus) text += " " + remedyFor(vendor, installed, machine);
  if (std::ranges::count(installed, Maker::Pocl, &Driver::maker) == 0) {
    text += fmt::format(" To run OpenCL on the processor, install {}.",
                        packageOf(Maker::Pocl, machine, "PoCL"));
  }
  return text;
}

}  // namespace lifescope::drivers
