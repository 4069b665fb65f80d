#pragma once

#include <filesystem>
#include <initializer_list>
#include <string>

#include "support/shell.hpp"

namespace lifescope::test {

/// Makes a folder of vendor files: one for each scenario of fake_driver.cpp, or for "pocl" the real
/// one.
inline std::filesystem::path makeVendors(const Scratch& folder,
                                         std::initializer_list<std::string> scenarios) {
  std::filesystem::remove_all(folder / "vendors");
  std::filesystem::create_directory(folder / "vendors");
  for (const std::string& scenario : scenarios) {
    const std::filesystem::path library = folder / ("vendors/libfake-" + scenario + ".so");
    std::filesystem::copy_file(FAKE_DRIVER, library);
    folder.write("vendors/" + scenario + ".icd", scenario == "pocl"
                                                     ? contentsOf("/etc/OpenCL/vendors/pocl.icd")
                                                     : library.string() + "\n");
  }
  return folder / "vendors";
}

}  // namespace lifescope::test
