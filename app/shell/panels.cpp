#include "shell/panels.hpp"

#include <utility>

#include "style/settings.hpp"
#include "style/text.hpp"

namespace lifescope::ui {

Panels::Panels(QMainWindow& window, BoardTabs& tabs, const Menus& menus, OpenCommands& open,
               RunControls& run, const DeviceSource& devices)
    : window_(window),
      tabs_(tabs),
      menus_(menus),
      library_(new LibraryPanel(Settings().libraryFolders())),
      libraryLink_(window, *library_, tabs, open) {
  menus.view->addSeparator();
  window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
  window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
  QDockWidget* deviceDock = addDock("Devices", devices_, Qt::LeftDockWidgetArea, "Ctrl+1");
  QDockWidget* libraryDock = addDock("Patterns", library_, Qt::LeftDockWidgetArea, "Ctrl+3");
  addDock("Step Times", stepTimes_, Qt::BottomDockWidgetArea, "Ctrl+2");
  window.tabifyDockWidget(deviceDock, libraryDock);
  deviceDock->raise();
  arranging_ = addAction(menus.view,
                         {"Arran&ge Panels", "", "Give tabbed panels a title bar to drag them by"},
                         [this] { showTitles(); });
  arranging_->setCheckable(true);

  menus.tools->addSeparator();
  QMenu* library = addSubmenu(menus.tools, "Pattern Li&brary");
  addAction(library, {"&Find a Pattern", "Ctrl+F", "Search the pattern library"},
            [this, libraryDock] {
              libraryDock->show();
              libraryDock->raise();
              library_->focusSearch();
            });
  library->addActions(library_->menuActions());

  connectDevices(run, devices);
  connectStepTimes();
}

QDockWidget* Panels::addDock(const QString& title, QWidget* panel, Qt::DockWidgetArea area,
                             const char* key) {
  auto* dock = new QDockWidget(title);
  dock->setObjectName(title);
  dock->setWidget(panel);
  window_.addDockWidget(area, dock);
  // Qt's own action would close a panel that is only behind another's tab.
  QAction* action = addAction(menus_.view, {title, key, "Show or hide this panel"}, [dock] {
    dock->setVisible(dock->visibleRegion().isEmpty());
    dock->raise();
  });
  action->setCheckable(true);
  connect(dock, &QDockWidget::visibilityChanged, action, &QAction::setChecked);
  connect(dock, &QDockWidget::visibilityChanged, this, &Panels::showTitles, Qt::QueuedConnection);
  return dock;
}

void Panels::showTitles() {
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

void Panels::connectDevices(RunControls& run, const DeviceSource& source) {
  menus_.run->addAction(devices_->runAction());
  connect(devices_, &DevicePanel::runRequested, this, [this](const opencl::Device& device) {
    tabs_.document().setEngine({EngineKind::OpenCl, device.id()});
    tabs_.document().setRunning(true);
  });
  connect(&tabs_, &BoardTabs::changed, this, [this] {
    const BoardStatus& status = tabs_.document().status();
    if (!status.preparing) devices_->setInUse(status.engine ? status.engine->device : std::nullopt);
  });
  discovery_.start("Looking for devices", [this, &run, source](const Progress& /*progress*/) {
    return [this, &run, report = DeviceReport::of(source())] {
      const std::vector<opencl::Device> found = report.inventory.ranked();
      devices_->setReport(report);
      run.setDevices(found);
      if (!found.empty() || report.inventory.problems.empty()) return;
      tabs_.notices().add(
          {Notice::Severity::Warning,
           qt(report.inventory.problems.back()) + " Until then, boards run without OpenCL."});
    };
  });
}

void Panels::connectStepTimes() {
  QAction* sampling = stepTimes_->samplingAction();
  menus_.run->addAction(sampling);
  sampling->setChecked(Settings().sampling());
  const auto sampleCurrent = [this, sampling] {
    for (BoardPage* page : tabs_.pages())
      page->document().runner().setSampling(sampling->isChecked() && page == &tabs_.current());
  };
  connect(sampling, &QAction::toggled, this, [sampleCurrent](bool on) {
    Settings().setSampling(on);
    sampleCurrent();
  });
  connect(&tabs_, &BoardTabs::currentChanged, this, [this, sampleCurrent] {
    stepTimes_->clear();
    sampleCurrent();
  });
  connect(&tabs_, &BoardTabs::changed, this, [this] {
    const Laws& laws = tabs_.document().status().laws;
    if (std::exchange(chartedLaws_, laws) != laws) stepTimes_->clear();
  });
  connect(&tabs_, &BoardTabs::added, this, &Panels::watch);
  watch(&tabs_.current());
}

void Panels::watch(BoardPage* page) {
  connect(&page->document(), &Document::timed, this, [this, page](const StepTiming& timing) {
    if (page == &tabs_.current()) stepTimes_->add(timing);
    if (timing.mismatch)
      page->notices().add(
          Notice{Notice::Severity::Error, describeMismatch(timing)}.about("mismatch"));
  });
}

}  // namespace lifescope::ui
