#pragma once

#include "core/devices/report.hpp"

namespace lifescope::devices {

/// One property, in words.
struct Row {
  std::string group;
  std::string label;
  std::string value;
  Texts items{};         ///< Of a list. Its value then says how many there are.
  std::string symbol{};  ///< Empty for Lifescope's own findings.
  std::string raw{};
  std::string explanation{};
  bool failed = false;
};

/// Those of a group together. Symbols that this version does not know come last.
std::vector<Row> rowsOf(const DeviceReport& device);
std::vector<Row> rowsOf(const PlatformReport& platform);

/// A phrase for each, such as "2.8 TB/s of memory".
Texts inWords(const opencl::Ceilings& ceilings);

}  // namespace lifescope::devices
