#include "app/time/timeline_bar.hpp"

#include <QHBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>
#include <algorithm>
#include <cmath>

#include "app/theme/theme.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {

class TimelineBar::Track : public QWidget {
 public:
  explicit Track(Document& document) : document_(document) {
    setAccessibleName("Timeline");
    setToolTip("Drag to move through time");
    setCursor(Qt::PointingHandCursor);
    setMinimumSize(80, fontMetrics().height() + 4);
  }

  bool dragging() const { return dragged_.has_value(); }

  /// The mouse is quicker than a large board, so one request at a time waits.
  void send() {
    if (!dragged_ || dragged_ == sent_ || document_.status().acknowledged < ticket_) return;
    sent_ = dragged_;
    ticket_ = document_.goTo(*dragged_);
  }

 protected:
  bool event(QEvent* event) override {
    const auto* help =
        event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr;
    if (help == nullptr) return QWidget::event(event);
    QToolTip::showText(help->globalPos(),
                       "Go to generation " + qt(formatCount(generationAt(help->x()))), this);
    return true;
  }

  void paintEvent(QPaintEvent* /*event*/) override {
    const BoardStatus& status = document_.status();
    const QColor accent = palette().highlight().color();
    const double middle = height() / 2.0;
    const double now = xOf(dragged_.value_or(status.generation));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(mixed(palette().window().color(), palette().text().color(), 0.2), 4,
                        Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QLineF(kHandle, middle, width() - kHandle, middle));
    painter.setPen(QPen(accent, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QLineF(kHandle, middle, now, middle));
    painter.setPen(QPen(Theme::of(palette()).ghost, 2));
    for (const Generation edit : status.time.edits)
      painter.drawLine(QLineF(xOf(edit), middle - 5, xOf(edit), middle + 5));
    painter.setPen(QPen(palette().base(), 1.5));
    painter.setBrush(accent);
    painter.drawEllipse(QPointF(now, middle), kHandle - 1, kHandle - 1);
  }

  void mousePressEvent(QMouseEvent* event) override {
    sent_.reset();
    mouseMoveEvent(event);
  }

  void mouseMoveEvent(QMouseEvent* event) override {
    if (!event->buttons().testFlag(Qt::LeftButton)) return;
    dragged_ = generationAt(event->position().x());
    send();
    update();
  }

  void mouseReleaseEvent(QMouseEvent* /*event*/) override {
    ticket_ = 0;
    send();
    dragged_.reset();
    update();
  }

 private:
  static constexpr double kHandle = 7;

  double xOf(Generation generation) const {
    const TimeStatus& time = document_.status().time;
    const auto span = static_cast<double>(std::max<Generation>(1, time.last - time.first));
    return kHandle +
           (width() - 2 * kHandle) *
               static_cast<double>(std::clamp(generation, time.first, time.last) - time.first) /
               span;
  }

  Generation generationAt(double x) const {
    const TimeStatus& time = document_.status().time;
    const double share = std::max(0.0, (x - kHandle) / (width() - 2 * kHandle));
    if (share >= 1) return time.last;
    return std::min(time.last,
                    time.first + static_cast<Generation>(std::round(
                                     share * static_cast<double>(time.last - time.first))));
  }

  Document& document_;
  std::optional<Generation> dragged_;
  std::optional<Generation> sent_;
  Ticket ticket_ = 0;
};

TimelineBar::TimelineBar(Document& document) : document_(document), track_(new Track(document)) {
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins(8, 1, 8, 1);
  layout->addWidget(first_);
  layout->addWidget(track_, 1);
  layout->addWidget(last_);
  layout->addWidget(progress_);
  layout->addWidget(wait_);
  layout->addWidget(cancel_);
  for (QLabel* end : {first_, last_}) end->setForegroundRole(QPalette::PlaceholderText);
  last_->setAccessibleName("End of the timeline");
  last_->setMinimumWidth(fontMetrics().horizontalAdvance("000,000"));
  progress_->setAccessibleName("Journey");
  progress_->setFixedSize(fontMetrics().averageCharWidth() * 36, track_->minimumHeight());
  wait_->setAccessibleName("Time left");
  wait_->setToolTip("How long the rest would take at the pace so far");
  cancel_->setText("Stop");
  cancel_->setAccessibleName("Stop the journey");
  cancel_->setToolTip("Stop where it has got to (Esc)");
  cancel_->setFixedHeight(track_->minimumHeight());
  connect(cancel_, &QToolButton::clicked, this, [this] { document_.setRunning(false); });
  connect(&document, &Document::statusChanged, this, &TimelineBar::refresh);
  refresh();
}

void TimelineBar::refresh() {
  const TimeStatus& time = document_.status().time;
  first_->setText(qt(formatCount(time.first)));
  last_->setText(qt(formatCount(time.last)));
  const bool travelling = time.target && !track_->dragging();
  progress_->setVisible(travelling);
  wait_->setVisible(travelling && time.secondsLeft);
  cancel_->setVisible(travelling);
  if (time.secondsLeft) wait_->setText(qt(formatWait(*time.secondsLeft)) + " left");
  if (time.target) progress_->setFormat("To " + qt(formatCount(*time.target)) + ": %p%");
  progress_->setValue(static_cast<int>(100 * time.fractionDone));
  track_->send();
  track_->update();
}

}  // namespace lifescope::ui
