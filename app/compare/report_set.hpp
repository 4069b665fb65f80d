#pragma once

#include <QColor>
#include <QStringList>
#include <vector>

#include "core/bench/report.hpp"

namespace lifescope::ui {

/// The reports on show: first what has been measured here, and then those recorded elsewhere.
class ReportSet {
 public:
  static constexpr std::size_t kMostRecorded = 4;

  bench::Report& local() { return reports_.front(); }
  const std::vector<bench::Report>& all() const { return reports_; }
  bool empty() const;

  /// Throws Error past the limit. One that is there already is not added again.
  void addRecorded(const bench::Report& report);
  void removeRecorded() { reports_.resize(1); }
  /// So that each device has the colour that it has in the other charts.
  void setLocalDevices(std::vector<drivers::Device> devices) { devices_ = std::move(devices); }

  /// "Recorded", with a number from the second on. Empty for this machine's.
  static QString tagOf(std::size_t report);
  /// The tag with the machine and the date.
  QString describe(std::size_t report) const;
  /// A line for the host, and one for each device.
  QStringList hardwareOf(std::size_t report) const;
  /// All the hardware on one line, with the date.
  QString creditOf(std::size_t report) const;
  QString nameOf(std::size_t report, const bench::Case& run) const;
  QColor colourOf(std::size_t report, const bench::Contender& who) const;
  /// All that is known of a result, as plain text.
  QString detailsOf(std::size_t report, const bench::Result& result) const;

 private:
  std::vector<bench::Report> reports_{1};
  std::vector<drivers::Device> devices_;
};

}  // namespace lifescope::ui
