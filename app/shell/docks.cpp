#include "app/shell/docks.hpp"

#include <QApplication>
#include <QLayout>
#include <QStatusBar>
#include <QStyle>

#include <utility>

#include "app/widgets/actions.hpp"

namespace lifescope::ui {

Docks::Docks(QMainWindow& window, QMenu* menu) : window_(window), menu_(menu) {
  window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
  window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
  menu->addSeparator();
  arranging_ =
      addAction(menu, {"Arrang&e Panels", "", "Give tabbed panels a title bar to drag them by"},
                [this] { showTitles(); });
  arranging_->setCheckable(true);
  connect(qApp, &QApplication::focusChanged, this, &Docks::showFocusedPanel, Qt::QueuedConnection);
}

QDockWidget* Docks::add(const QString& title, QWidget* panel, Qt::DockWidgetArea area,
                        const char* key) {
  auto* dock = new QDockWidget(title);
  dock->setObjectName(title);
  dock->setWidget(panel);
  window_.addDockWidget(area, dock);
  if (QDockWidget* first = firstIn_.value(area)) {
    window_.tabifyDockWidget(first, dock);
    first->raise();
  } else {
    firstIn_[area] = dock;
  }

  // Qt's own action would close a panel that is only behind another's tab.
  QAction* action = addAction(menu_, {title, key, "Show or hide this panel"});
  connect(action, &QAction::triggered, dock, [dock](bool shown) {
    dock->setVisible(shown);
    dock->raise();
  });
  const auto next = actionsByKey_.upperBound(key);
  menu_->insertAction(next != actionsByKey_.end() ? *next : arranging_, action);
  actionsByKey_[key] = action;
  action->setCheckable(true);
  connect(dock, &QDockWidget::visibilityChanged, action, &QAction::setChecked);
  connect(dock, &QDockWidget::visibilityChanged, this, &Docks::showTitles, Qt::QueuedConnection);
  connect(dock, &QDockWidget::visibilityChanged, this, [this, dock](bool shown) {
    if (!shown && !window_.isMinimized() && dock->isAncestorOf(QApplication::focusWidget()))
      window_.centralWidget()->setFocus();
  });
  return dock;
}

void Docks::start(const QByteArray& saved) {
  sizeAsAtFirst();
  addAction(menu_, {"&Reset Layout", "", "Put the panels back where they were at first"},
            [this, first = window_.saveState()] {
              heightBeforeGrowing_ = 0;
              restore(first);
              sizeAsAtFirst();
            });
  restore(saved);
}

void Docks::restore(const QByteArray& state) {
  // Qt 6.4 ends by showing each tab bar of a set, which a layout pass would free meanwhile.
  window_.layout()->setEnabled(false);
  window_.restoreState(state);
  window_.layout()->setEnabled(true);
  window_.layout()->update();
}

void Docks::sizeAsAtFirst() {
  const QFontMetrics letters = window_.fontMetrics();
  window_.resizeDocks({firstIn_[Qt::LeftDockWidgetArea]}, {54 * letters.averageCharWidth()},
                      Qt::Horizontal);
  window_.resizeDocks({firstIn_[Qt::BottomDockWidgetArea]}, {14 * letters.height()}, Qt::Vertical);
}

void Docks::showFocusedPanel() {
  // Behind another's tab a panel is only out of sight, so Tab can still lead into it.
  for (QDockWidget* dock : window_.findChildren<QDockWidget*>()) {
    if (dock->isAncestorOf(QApplication::focusWidget()) && dock->visibleRegion().isEmpty())
      dock->raise();
  }
}

void Docks::showTitles() {
  for (QDockWidget* dock : window_.findChildren<QDockWidget*>()) {
    // A tab already says what its panel is.
    const bool tabbed = std::ranges::any_of(window_.tabifiedDockWidgets(dock), &QWidget::isVisible);
    const bool titled = !tabbed || arranging_->isChecked();
    QWidget* blank = dock->titleBarWidget();
    if (titled == (blank == nullptr)) continue;
    dock->setTitleBarWidget(titled ? nullptr : new QWidget);
    delete blank;
  }
}

void Docks::growWhileShown(QDockWidget* dock) {
  const auto fit = [this, dock] {
    const QList<QDockWidget*> others = window_.tabifiedDockWidgets(dock);
    if (!window_.isVisible() || dock->isFloating() || others.empty() ||
        window_.dockWidgetArea(dock) != Qt::BottomDockWidgetArea)
      return;
    // With the tabs, which resizeDocks() counts too.
    const int height = window_.statusBar()->y() - 1 - window_.centralWidget()->geometry().bottom() -
                       window_.style()->pixelMetric(QStyle::PM_DockWidgetSeparatorExtent);
    const int wanted = window_.height() * 11 / 20;
    const bool tall = std::ranges::any_of(
        tallDocks_, [](const QDockWidget* each) { return !each->visibleRegion().isEmpty(); });
    if (!dock->visibleRegion().isEmpty() && height < wanted) {
      if (heightBeforeGrowing_ == 0) heightBeforeGrowing_ = height;
      window_.resizeDocks({dock}, {wanted}, Qt::Vertical);
    } else if (!tall && heightBeforeGrowing_ != 0) {
      window_.resizeDocks(others.first(1), {std::exchange(heightBeforeGrowing_, 0)}, Qt::Vertical);
    }
  };
  tallDocks_ << dock;
  // Queued, so that the tab that takes its place is showing by then.
  connect(dock, &QDockWidget::visibilityChanged, this, fit, Qt::QueuedConnection);
}

void Docks::bringForward(QDockWidget& dock) {
  dock.show();
  dock.raise();
}

}  // namespace lifescope::ui
