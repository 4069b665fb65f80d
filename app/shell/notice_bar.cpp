#include "app/shell/notice_bar.hpp"

#include <QPainter>
#include <QPushButton>
#include <QToolButton>

#include "app/theme/icons.hpp"
#include "app/theme/theme.hpp"
#include "app/widgets/text.hpp"
#include "core/log/log.hpp"

namespace lifescope::ui {
namespace {

constexpr int kMostRows = 3;
constexpr int kLongestText = 500;  // a build log is longer; the tooltip has all of it

/// The tinted strip behind a notice, with its sign.
class Strip : public QWidget {
 public:
  explicit Strip(Notice::Severity severity) : severity_(severity) {}

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    const Theme theme = Theme::of(palette());
    const bool calm = severity_ == Notice::Severity::Information;
    const QColor alarm = severity_ == Notice::Severity::Error ? theme.error : theme.warning;
    const QColor accent = calm ? palette().color(QPalette::Highlight) : alarm;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(accent);
    painter.setBrush(mixed(palette().color(QPalette::Base), accent, 0.16));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    icon(calm ? "information" : "warning").paint(&painter, QRect(12, (height() - 20) / 2, 20, 20));
  }

 private:
  Notice::Severity severity_;
};

}  // namespace

NoticeBar::NoticeBar() {
  setAccessibleName(Tr::tr("Notices"));
  layout_->setContentsMargins({});
  layout_->setSpacing(4);
}

QList<QWidget*> NoticeBar::rows() const {
  QList<QWidget*> all;
  for (int index = 0; index < layout_->count(); ++index) all << layout_->itemAt(index)->widget();
  return all;
}

void NoticeBar::remove(QWidget* row) {
  layout_->removeWidget(row);
  row->hide();
  row->deleteLater();
}

void NoticeBar::add(const Notice& notice) {
  log::write(notice.text.toStdString());
  const QString key = notice.topic.isEmpty() ? notice.text : notice.topic;
  dismiss(key);
  if (layout_->count() == kMostRows) remove(rows().front());

  auto* row = new Strip(notice.severity);
  row->setObjectName(key);
  row->setAttribute(Qt::WA_NoMousePropagation);
  auto* line = new QHBoxLayout(row);
  line->setContentsMargins(40, 5, 6, 5);
  QLabel* text = plainLabel(notice.text.size() > kLongestText ? notice.text.left(kLongestText) + "…"
                                                              : notice.text);
  if (notice.text.size() > kLongestText) text->setToolTip(plainToolTip(notice.text));
  text->setWordWrap(true);
  text->setMinimumWidth(1);  // a long path must not widen the window
  text->setTextInteractionFlags(Qt::TextSelectableByMouse);
  text->setFocusPolicy(Qt::NoFocus);
  line->addWidget(text, 1);
  for (const auto& [label, action] : notice.remedies) {
    auto* remedy = new QPushButton(plainMenuText(label));
    remedy->setFocusPolicy(Qt::TabFocus);
    connect(remedy, &QPushButton::clicked, this, [this, row, act = action] {
      remove(row);
      act();
    });
    line->addWidget(remedy);
  }
  auto* close = new QToolButton;
  close->setIcon(icon("close"));
  close->setAutoRaise(true);
  close->setAccessibleName(Tr::tr("Dismiss"));
  close->setToolTip(Tr::tr("Dismiss"));
  connect(close, &QToolButton::clicked, this, [this, row] { remove(row); });
  line->addWidget(close);
  layout_->addWidget(row);
  row->show();
}

void NoticeBar::dismiss(const QString& topic) {
  for (QWidget* row : rows()) {
    if (row->objectName() == topic) remove(row);
  }
}

}  // namespace lifescope::ui
