#include "app/time/timeline_bar.hpp"

#include <QHBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>
#include <algorithm>
#include <cmath>

#include "app/theme/theme.hpp"
#include "app/widgets/menu_button.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {

class TimelineBar::Track : public QWidget {
 public:
  Track(TimelineBar& bar, Document& document) : bar_(bar), document_(document) {
    setAccessibleName(Tr::tr("Timeline"));
    setToolTip(Tr::tr("Drag to move through time, and turn the wheel to zoom"));
    setCursor(Qt::PointingHandCursor);
    setMinimumSize(80, fontMetrics().height() + 4);
  }

  bool dragging() const { return dragged_.has_value(); }

  TimeRange whole() const { return {document_.status().time.first, document_.status().time.last}; }
  TimeRange range() const {
    return part_ ? whole().part(part_->length(), part_->first, 0) : whole();
  }

  void zoom(int steps, Generation about) {
    constexpr double kShortest = 8;
    const double length =
        std::max(kShortest, std::ldexp(static_cast<double>(range().length()), -steps));
    if (length >= static_cast<double>(whole().length())) return showPart({});
    showPart(whole().part(static_cast<Generation>(length), about, range().shareAt(about)));
  }

  void showPart(const std::optional<TimeRange>& part) {
    part_ = part;
    bar_.refresh();
    Q_EMIT bar_.zoomed();
  }

  /// A part that is on show moves along when the board leaves it.
  void followThePresent() {
    const Generation now = document_.status().generation;
    const bool wasInside = range().contains(std::exchange(present_, now));
    if (part_ && wasInside && !range().contains(now) && !dragging())
      part_ = whole().part(part_->length(), now, now > range().last ? 1 : 0);
  }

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
                       Tr::tr("Go to generation %1, or turn the wheel to zoom")
                           .arg(qt(formatCount(generationAt(help->x())))),
                       this);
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
    for (const Generation edit : status.time.edits) {
      if (range().contains(edit))
        painter.drawLine(QLineF(xOf(edit), middle - 5, xOf(edit), middle + 5));
    }
    if (!range().contains(dragged_.value_or(status.generation))) return;
    painter.setPen(QPen(palette().base(), 1.5));
    painter.setBrush(accent);
    painter.drawEllipse(QPointF(now, middle), kHandle - 1, kHandle - 1);
  }

  void wheelEvent(QWheelEvent* event) override {
    wheelRemainder_ += event->angleDelta().y();
    if (const int steps = wheelRemainder_ / QWheelEvent::DefaultDeltasPerStep; steps != 0)
      zoom(steps, generationAt(event->position().x()));
    wheelRemainder_ %= QWheelEvent::DefaultDeltasPerStep;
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
    return kHandle + (width() - 2 * kHandle) * range().shareAt(generation);
  }

  Generation generationAt(double x) const {
    return range().at((x - kHandle) / (width() - 2 * kHandle));
  }

  TimelineBar& bar_;
  Document& document_;
  std::optional<Generation> dragged_;
  std::optional<Generation> sent_;
  Ticket ticket_ = 0;
  std::optional<TimeRange> part_;
  Generation present_ = 0;
  int wheelRemainder_ = 0;
};

TimelineBar::TimelineBar(Document& document)
    : document_(document), track_(new Track(*this, document)) {
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins(8, 1, 8, 1);
  layout->addWidget(first_);
  layout->addWidget(track_, 1);
  layout->addWidget(last_);
  layout->addWidget(all_);
  layout->addWidget(progress_, 1);
  layout->addWidget(wait_);
  layout->addWidget(cancel_);
  for (QLabel* end : {first_, last_}) end->setForegroundRole(QPalette::PlaceholderText);
  last_->setAccessibleName(Tr::tr("End of the timeline"));
  last_->setMinimumWidth(fontMetrics().horizontalAdvance("000,000"));
  progress_->setAccessibleName(Tr::tr("Progress of the move"));
  progress_->setMaximumWidth(fontMetrics().averageCharWidth() * 36);
  progress_->setFixedHeight(track_->minimumHeight());
  wait_->setAccessibleName(Tr::tr("Time left"));
  wait_->setToolTip(Tr::tr("How long the rest would take at the pace so far"));
  all_->setText(Tr::tr("All"));
  all_->setToolTip(Tr::tr("Show the whole timeline"));
  all_->setFixedHeight(track_->minimumHeight());
  connect(all_, &QToolButton::clicked, this, &TimelineBar::showAll);
  cancel_->setText(Tr::tr("Stop"));
  cancel_->setAccessibleName(Tr::tr("Stop the move"));
  cancel_->setToolTip(Tr::tr("Stop where it has got to (Esc)"));
  cancel_->setFixedHeight(track_->minimumHeight());
  connect(cancel_, &QToolButton::clicked, this, [this] { document_.setRunning(false); });
  connect(&document, &Document::statusChanged, this, &TimelineBar::refresh);
  refresh();
}

TimeRange TimelineBar::range() const {
  return track_->range();
}

void TimelineBar::zoom(int steps) {
  track_->zoom(steps, document_.status().generation);
}

void TimelineBar::showAll() {
  track_->showPart({});
}

void TimelineBar::addButton(QAction* action) {
  QToolButton* button = actionButton(action);
  button->setAutoRaise(true);
  button->setFocusPolicy(Qt::TabFocus);
  button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  button->setFixedHeight(track_->minimumHeight());
  layout()->addWidget(button);
}

void TimelineBar::refresh() {
  track_->followThePresent();
  all_->setVisible(range() != track_->whole());
  const TimeStatus& time = document_.status().time;
  first_->setText(qt(formatCount(range().first)));
  last_->setText(qt(formatCount(range().last)));
  const bool travelling = time.target && !track_->dragging();
  progress_->setVisible(travelling);
  wait_->setVisible(travelling && time.secondsLeft);
  cancel_->setVisible(travelling);
  if (time.secondsLeft) wait_->setText(Tr::tr("%1 left").arg(qt(formatWait(*time.secondsLeft))));
  if (time.target) progress_->setFormat(Tr::tr("To %1: %p%").arg(qt(formatCount(*time.target))));
  progress_->setValue(static_cast<int>(100 * time.fractionDone));
  track_->send();
  track_->update();
}

}  // namespace lifescope::ui
