#pragma once

#include <QAction>
#include <QPainter>
#include <QToolButton>

#include "app/theme/theme.hpp"
#include "app/widgets/translation.hpp"

namespace lifescope::ui {

/// One of the switch's buttons. That of the present workspace has the accent colour.
class WorkspaceButton : public QToolButton {
 public:
  explicit WorkspaceButton(QAction* action) {
    setDefaultAction(action);
    setAccessibleName(Tr::tr("%1 workspace").arg(action->iconText()));
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_Hover);
  }

  QSize sizeHint() const override {
    return fontMetrics().size(0, text()) + QSize(4 * fontMetrics().averageCharWidth(), 6);
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    const double accent = underMouse() ? 0.2 : 0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(
        mixed(palette().window().color(), palette().highlight().color(), isChecked() ? 1 : accent));
    painter.drawRoundedRect(rect(), 5, 5);
    painter.setPen((isChecked() ? palette().highlightedText() : palette().windowText()).color());
    painter.drawText(rect(), Qt::AlignCenter, text());
  }
};

}  // namespace lifescope::ui
