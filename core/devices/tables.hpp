#pragma once

#include "core/devices/rows.hpp"

namespace lifescope::devices {

/// Devices side by side. Each item of a list has a line of its own, which says who has it.
struct Table {
  struct Line {
    Row about;     ///< Its group, label, symbol and explanation.
    Texts values;  ///< For each device. Empty where the property does not apply.
    Texts raws;

    bool differs() const;
  };

  Texts headings;
  std::vector<Line> lines;

  struct Column {
    std::string heading;
    const PlatformReport* platform;
    const DeviceReport* device;
  };
  static Table of(const std::vector<Column>& columns);
  /// Of all its devices.
  static Table of(const Report& report);

  Table differencesOnly() const;
  /// As Report::anonymous().
  Table anonymous() const;
  /// In both, a driver's text stays text: it becomes no markup and no formula.
  std::string toMarkdown() const;
  std::string toCsv() const;
};

/// The table of all its devices, and then its problems.
std::string markdownOf(const Report& report);

}  // namespace lifescope::devices
