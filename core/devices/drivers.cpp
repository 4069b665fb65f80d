#include "lifescope/devices/drivers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <sstream>

#include "lifescope/life/text.hpp"

namespace lifescope::devices {
namespace {

namespace fs = std::filesystem;

struct Package {
  std::string_view inLibrary;
  std::string_view name;
  std::string_view hardware;
};

constexpr auto kPackages = std::to_array<Package>({{"nvidia", "nvidia-opencl-icd", "NVIDIA"},
                                                   {"mesa", "mesa-opencl-icd", "AMD"},
                                                   {"igdrcl", "intel-opencl-icd", "Intel graphics"},
                                                   {"pocl", "pocl-opencl-icd", "any processor"}});

void add(Installation& found, const Driver& driver) {
  if (std::ranges::count(found.drivers, driver.library, &Driver::library) == 0)
    found.drivers.push_back(driver);
}

void addVendorFile(Installation& found, const fs::path& file) {
  std::ifstream stream(file);
  const std::string cause =
      stream ? "names no library" : "cannot be read: " + std::generic_category().message(errno);
  std::string library;
  std::getline(stream, library);
  if (trimmed(library).empty()) {
    found.problems.push_back(
        fmt::format("The vendor file {} {}.", printable(file.string()), cause));
  } else {
    add(found, {library, file});
  }
}

std::vector<fs::path> vendorFilesIn(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code failure;
  for (fs::directory_iterator entry(folder, failure); entry != fs::directory_iterator();
       entry.increment(failure)) {
    if (entry->path().extension() == ".icd") files.push_back(entry->path());
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace

std::string Driver::subject() const {
  if (library.empty()) return "An OpenCL driver";
  const std::string file = vendorFile.empty() ? "" : " (" + vendorFile.string() + ")";
  return printable("The OpenCL driver " + library + file);
}

system::Variables Driver::isolation() const {
  if (library.empty()) return {};
  // ocl-icd takes a file or a library in the first. Khronos's loader finds no folder there, and
  // goes by the second.
  return {{"OCL_ICD_VENDORS", vendorFile.empty() ? library : fs::absolute(vendorFile).string()},
          {"OCL_ICD_FILENAMES", library}};
}

Installation Installation::find() {
  Installation found{
      system::variable("OPENCL_VENDOR_PATH").value_or("/etc/OpenCL/vendors"), {}, {}};
  const fs::path named = system::variable("OCL_ICD_VENDORS").value_or(found.folder);
  if (named.extension() == ".icd") {
    const fs::path inFolder = found.folder / named;
    std::error_code failure;
    addVendorFile(found, fs::exists(inFolder, failure) ? inFolder : named);
  } else if (named.filename().string().find(".so") != std::string::npos) {
    add(found, {named});
  } else {
    found.folder = named;
    for (const fs::path& file : vendorFilesIn(named)) addVendorFile(found, file);
  }
  std::istringstream libraries(system::variable("OCL_ICD_FILENAMES").value_or(""));
  for (std::string library; std::getline(libraries, library, ':');) {
    if (!library.empty()) add(found, {library});
  }
  return found;
}

std::string whatToInstall(const Driver& driver) {
  std::vector<std::string> choices;
  for (const auto& [inLibrary, name, hardware] : kPackages) {
    if (lowercased(driver.library).find(inLibrary) != std::string::npos)
      return fmt::format("Install it again (on Debian, the package {}), or remove its vendor file.",
                         name);
    choices.push_back(fmt::format("{} for {}", name, hardware));
  }
  if (!driver.library.empty()) return "Install it again, or remove its vendor file.";
  return fmt::format(
      "Install your graphics card's OpenCL driver, or PoCL. Debian's packages are {}.",
      fmt::join(choices, ", "));
}

}  // namespace lifescope::devices
