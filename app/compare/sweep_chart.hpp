#pragma once

#include <QScatterSeries>
#include <set>

#include "app/compare/report_set.hpp"
#include "app/widgets/time_chart.hpp"
#include "core/bench/comparison.hpp"

namespace lifescope::ui {

/// Time for a generation, or cells a second, against the side of the board, both on log axes.
class SweepChart : public TimeChart {
  Q_OBJECT

 public:
  struct Options {
    std::string rule;
    bool asRate = false;
    std::set<QString> hidden;  ///< Names in the legend.
    /// For a picture, whose legend leaves out what is hidden.
    bool standsAlone = false;
  };

  SweepChart() : SweepChart(new LabelledAxis) {}

  void plot(const ReportSet& reports, const Options& options);
  /// Those in the legend that can be hidden: contenders, and then ways of launching.
  const QStringList& names() const { return names_; }

 Q_SIGNALS:
  void legendClicked(const QString& name);

 protected:
  void resizeEvent(QResizeEvent* event) override;
  bool viewportEvent(QEvent* event) override;

 private:
  bool isHidden(const ReportSet& reports, std::size_t report, const bench::Case& run) const;
  void addToLegend(const QString& name, const QColor& colour, Qt::PenStyle style);
  void explainStyles();
  void showVerdicts();
  explicit SweepChart(LabelledAxis* across);
  QPointF pointOf(const bench::Result& result, double seconds) const;
  void plotSeries(const ReportSet& reports, std::size_t report, const bench::Series& series);
  /// One marker, with a tooltip and no place in the legend.
  QScatterSeries* mark(QPointF point, const QColor& colour, const QString& tip);
  void fitAxes();

  LabelledAxis* across_;
  Options options_;
  QStringList names_;
  QStringList verdicts_;
  std::set<bench::Launching> launchings_;
  QPolygonF shown_;
};

}  // namespace lifescope::ui
