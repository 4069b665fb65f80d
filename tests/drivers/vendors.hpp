#pragma once

#include <filesystem>
#include <initializer_list>
#include <string>

#include "tests/support/shell.hpp"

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

/// Has the programs that are started from now on keep their findings in the folder, while PoCL
/// keeps its own cache, which saves minutes.
inline void keepFindingsIn(const Scratch& folder) {
  setenv("POCL_CACHE_DIR", (system::cacheFolder().parent_path() / "pocl/kcache").c_str(), 0);
  setenv("XDG_CACHE_HOME", folder.path().c_str(), 1);
}

}  // namespace lifescope::test
