#include "core/drivers/driver.hpp"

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
    add(found, {std::string(trimmed(library)), fs::absolute(file)});
  }
}

}  // namespace

std::string Driver::subject() const {
  if (library.empty()) return "An OpenCL driver";
  const std::string file = vendorFile.empty() ? "" : " (" + vendorFile.string() + ")";
  return printable("The OpenCL driver " + library + file);
}

Driver::Maker Driver::maker() const {
  constexpr auto kMarks =
      std::to_array<std::pair<std::string_view, Maker>>({{"nvidia", Maker::Nvidia},
                                                         {"igdrcl", Maker::Intel},
                                                         {"mesa", Maker::Mesa},
                                                         {"rusticl", Maker::Mesa},
                                                         {"libpocl", Maker::Pocl}});
  const std::string name = lowercased(fs::path(library).filename().string());
  for (const auto& [mark, maker] : kMarks) {
    if (name.find(mark) != std::string::npos) return maker;
  }
  return Maker::Other;
}

worker::Variables Driver::environment() const {
  worker::Variables variables;
  const auto unlessSet = [&](const char* name, const char* value) {
    if (!system::variable(name)) variables[name] = value;
  };
  // PoCL's threads sleep between kernels, and Linux often wakes them all on one core, which halves
  // the speed of two. Pinning puts thread n on core n, so it suits only a process that has them
  // all.
  if (system::hasEveryCore()) unlessSet("POCL_AFFINITY", "1");
  // Mesa shows a GPU only if its driver is named here.
  unlessSet("RUSTICL_ENABLE", "radeonsi,iris,asahi,freedreno");
  if (library.empty()) return variables;
  // ocl-icd takes a library in the first. Khronos's loader finds no folder there, and goes by the
  // second.
  variables["OCL_ICD_VENDORS"] = variables["OCL_ICD_FILENAMES"] = library;
  return variables;
}

Installation Installation::find() {
  Installation found{
      system::variable("OPENCL_VENDOR_PATH").value_or("/etc/OpenCL/vendors"), {}, {}};
  const fs::path named = system::variable("OCL_ICD_VENDORS").value_or(found.folder.string());
  if (named.extension() == ".icd") {
    const fs::path inFolder = found.folder / named;
    std::error_code failure;
    addVendorFile(found, fs::exists(inFolder, failure) ? inFolder : named);
  } else if (named.filename().string().find(".so") != std::string::npos) {
    add(found, {named.string()});
  } else {
    found.folder = named;
    for (const fs::path& file : system::filesIn(named)) {
      if (file.extension() == ".icd") addVendorFile(found, file);
    }
  }
  std::istringstream libraries(system::variable("OCL_ICD_FILENAMES").value_or(""));
  for (std::string library; std::getline(libraries, library, system::kPathSeparator);) {
    if (!library.empty()) add(found, {library});
  }
  return found;
}

}  // namespace lifescope::drivers
