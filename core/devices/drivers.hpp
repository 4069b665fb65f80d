#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "lifescope/system/environment.hpp"

namespace lifescope::devices {

/// A driver, as the ICD loader would find it. With no library, it stands for all that the loader
/// has.
struct Driver {
  std::string library{};
  std::filesystem::path vendorFile{};  ///< Empty if the environment names the library itself.

  /// "The OpenCL driver libx.so (x.icd)", to begin a sentence with.
  std::string subject() const;
  /// What makes a process load this driver and no other.
  system::Variables isolation() const;
};

struct Installation {
  std::filesystem::path folder;  ///< Where the vendor files should be.
  std::vector<Driver> drivers;
  std::vector<std::string> problems;  ///< With vendor files that name no driver.

  /// Reads the vendor files and the loader's variables, and loads nothing.
  static Installation find();
};

/// A sentence on what to install for a driver or, given none, for any hardware.
std::string whatToInstall(const Driver& driver = {});

}  // namespace lifescope::devices
