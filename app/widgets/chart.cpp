#include "app/widgets/chart.hpp"

#include <QGraphicsLayout>
#include <cmath>

#include "app/theme/theme.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {

Chart::Chart(const QString& name) {
  setAccessibleName(name);
  setRenderHint(QPainter::Antialiasing);
  setFrameShape(QFrame::NoFrame);
  setFocusPolicy(Qt::NoFocus);
  setMinimumHeight(fontMetrics().height() * 7);
  chart()->legend()->hide();
  chart()->layout()->setContentsMargins(0, 0, 0, 0);
  chart()->setMargins({0, 6, 12, 0});
  chart()->setBackgroundRoundness(0);
  applyTheme();
}

void Chart::addAxis(QAbstractAxis* axis, Qt::Alignment side) {
  chart()->addAxis(axis, side);
  applyTheme();
}

void Chart::applyTheme() {
  const Theme theme = Theme::of(palette());
  chart()->setBackgroundBrush(palette().base());
  setBackgroundBrush(palette().base());
  chart()->legend()->setLabelColor(palette().text().color());
  chart()->setTitleBrush(palette().text());
  for (QAbstractAxis* axis : chart()->axes()) {
    axis->setLabelsColor(theme.faintText);
    axis->setTitleBrush(theme.faintText);
    axis->setTitleFont(font());
    axis->setGridLineColor(theme.line);
    axis->setLinePenColor(theme.line);
    axis->setTruncateLabels(false);
  }
}

void Chart::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange) applyTheme();
  QChartView::changeEvent(event);
}

void LabelledAxis::label(double lowest, double highest, const std::vector<Label>& labels) {
  setRange(lowest, highest);
  if (labels == labels_) return;
  labels_ = labels;
  for (const QString& old : categoriesLabels()) remove(old);
  setStartValue(lowest - 1);
  for (const auto& [value, text] : labels) {
    // Qt drops a label that is the same as another.
    QString markup = text.toHtmlEscaped();
    while (categoriesLabels().contains(markup)) markup += "<b></b>";
    append(markup, value);
  }
}

void LabelledAxis::fitDecades(double lowest, double highest,
                              const std::function<std::string(double)>& text, int mostIntervals) {
  const int bottom = static_cast<int>(std::floor(lowest));
  const int top = std::max(bottom + 1, static_cast<int>(std::ceil(highest)));
  const int interval = divideRoundingUp(top - bottom, mostIntervals);
  std::vector<Label> labels;
  for (int decade = bottom; decade <= top; decade += interval)
    labels.emplace_back(decade, qt(text(std::pow(10, decade))));
  // A little room at each end keeps the outer labels and points whole.
  const double room = 0.04 * (top - bottom);
  label(bottom - room, top + room, labels);
}

}  // namespace lifescope::ui
