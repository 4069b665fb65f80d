#include "shell/panels.hpp"

#include <utility>

#include "lifescope/bench/life_benchmark.hpp"
#include "style/settings.hpp"
#include "style/text.hpp"

namespace lifescope::ui {

Panels::Panels(QMainWindow& window, BoardTabs& tabs, const Menus& menus, OpenCommands& open,
               RunControls& run, Tasks& tasks, const Discovery& discovery)
    : window_(window),
      tabs_(tabs),
      menus_(menus),
      tasks_(tasks),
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

  connectDevices(run, discovery);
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

void Panels::connectDevices(RunControls& run, const Discovery& discovery) {
  menus_.tools->addMenu(&devices_->menu());
  devices_->addDeviceAction(
      "&Measure Its Life Speed", "Time the selected device on a large soup, and check its cells",
      [this](const opencl::Device& device) {
        startTiming("Measuring " + qt(device.facts().name), [device](const Progress& progress) {
          const bench::LifeResult result = bench::measure(bench::typicalCase(device), progress);
          if (!result.verified)
            throw Error(device.facts().name + " gave wrong cells, so its speed does not count.");
          bench::remember(result);
          return qt(device.facts().name + " made " + formatCellRate(result.cellsPerSecond()) + ".");
        });
      });
  connect(devices_, &DevicePanel::runRequested, this, [this](const opencl::Device& device) {
    tabs_.document().setEngine({EngineKind::OpenCl, device.id()});
    tabs_.document().setRunning(true);
  });
  connect(&tabs_, &BoardTabs::changed, this, [this] {
    const BoardStatus& status = tabs_.document().status();
    if (!status.preparing) devices_->setInUse(status.engine ? status.engine->device : std::nullopt);
  });
  connect(&discovery, &Discovery::found, this, [this, &run](const devices::Survey& survey) {
    devices_->setSurvey(survey);
    run.setDevices(survey.inventory.ranked());
    for (BoardPage* page : tabs_.pages()) page->document().runner().reconsiderDevices();
    QStringList alarms;
    for (const std::string& alarm : survey.alarms) alarms << qt(alarm);
    if (survey.inventory.ranked().empty()) alarms << "Until then, boards run without OpenCL.";
    if (!survey.alarms.empty()) tabs_.notices().add({Notice::Severity::Warning, alarms.join(' ')});
  });
}

void Panels::startTiming(const QString& label,
                         const std::function<QString(const Progress&)>& work) {
  tasks_.start(label, [this, work, hold = tabs_.holdAll()](const Progress& progress) {
    return [this, told = work(progress)] {
      devices_->refreshRecords();
      tabs_.notices().add(Notice{Notice::Severity::Information, told}.about("timing"));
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
