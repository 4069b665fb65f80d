#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/worker/process.hpp"

namespace lifescope::drivers {

/// A driver, as the ICD loader would find it. With no library, it stands for all that the loader
/// has.
struct Driver {
  enum class Maker { Nvidia, Intel, Mesa, Pocl, Other };

  std::string library{};
  std::filesystem::path vendorFile{};  ///< Empty if the environment names the library itself.

  /// "The OpenCL driver libx.so (x.icd)", to begin a sentence with.
  std::string subject() const;
  /// By its library's name. Intel is the driver for Intel's GPUs.
  Maker maker() const;
  /// What makes a process load this driver and no other, with the settings that suit it.
  worker::Variables environment() const;
};

struct Installation {
  std::filesystem::path folder;  ///< Where the vendor files should be.
  std::vector<Driver> drivers;
  std::vector<std::string> problems;  ///< With vendor files that name no driver.

  /// Reads the vendor files and the loader's variables, and loads nothing.
  static Installation find();
};

}  // namespace lifescope::drivers
