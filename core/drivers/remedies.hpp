#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "core/drivers/driver.hpp"

/// What to tell someone whose OpenCL does not work, in whole sentences.
namespace lifescope::drivers {

struct Machine {
  enum class Vendor { Nvidia, Amd, Intel };

  std::set<Vendor> gpus{};
  std::set<std::string> distributions{};  ///< Its own id in os-release, and those that it is like.
  std::string codename{};                 ///< "trixie"
  bool mayUseGpus = true;                 ///< Whether this user may open their render nodes.

  /// `root` is where /sys, /etc and /dev are.
  static Machine current(const std::filesystem::path& root = "/");
};

/// For a driver whose library cannot be loaded.
std::string howToRepair(const Driver& driver, const Machine& machine);
/// What keeps a sound driver from working. Empty if nothing is known to.
std::string obstacleTo(const Driver& driver);
/// For a machine with no usable device. Each sentence has a space before it.
std::string howToGetADevice(const std::vector<Driver>& installed, const Machine& machine);

}  // namespace lifescope::drivers
