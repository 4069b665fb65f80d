#pragma once

#include <QComboBox>
#include <QLabel>

#include "app/compare/chart_export.hpp"
#include "app/compare/why_charts.hpp"

namespace lifescope::ui {

/// One device's explanation at a time, in words and in charts.
class WhyPage : public QWidget {
 public:
  explicit WhyPage(const ReportSet& reports);

  void list(const std::string& rule);
  bool empty() const { return entries_.empty(); }
  /// The one on show or, with `all`, every one.
  std::vector<Illustration> illustrations(bool all) const;

 private:
  struct Entry {
    std::size_t report;
    bench::Explanation explanation;
    QString name;
  };

  void showChosen();

  const ReportSet& reports_;
  std::vector<Entry> entries_;
  QComboBox* choice_ = new QComboBox;
  QLabel* sentence_;
  QLabel* limit_;
  WhyCharts* charts_ = new WhyCharts;
};

}  // namespace lifescope::ui
