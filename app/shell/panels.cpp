#include "app/shell/panels.hpp"

#include <utility>

#include "app/settings/settings.hpp"
#include "app/shell/links/lab_link.hpp"

namespace lifescope::ui {

Panels::Panels(QMainWindow& window, BoardTabs& tabs, const Menus& menus, OpenCommands& open,
               RunControls& run, Jobs& jobs, const Discovery& discovery)
    : tabs_(tabs),
      jobs_(jobs),
      docks_(window, menus.view),
      library_(new LibraryPanel(Settings().libraryFolders())),
      libraryLink_(window, *library_, tabs, open) {
  linkStepTimes(*stepTimes_, tabs, menus.run);
  docks_.add("Devices", devices_, Qt::LeftDockWidgetArea, "Ctrl+1");
  docks_.add("Step Times", stepTimes_, Qt::BottomDockWidgetArea, "Ctrl+2");
  menus.tools->addSeparator();
  addLibrary(menus.tools);
  menus.tools->addMenu(&devices_->menu());
  addPopulation(menus.tools);
  addCompare(menus.tools);
  addLab(menus.tools, open);

  connect(&discovery, &Discovery::found, this, [this, &run](const devices::Survey& survey) {
    deviceLink_.setSurvey(survey);
    lab_->setDevices(survey.inventory);
    compare_->setDevices(survey.inventory);
    run.setDevices(survey.inventory.usable);
  });
}

void Panels::addLibrary(QMenu* tools) {
  QDockWidget* dock = docks_.add("Patterns", library_, Qt::LeftDockWidgetArea, "Ctrl+3");
  QMenu* menu = addSubmenu(tools, "Pattern Li&brary");
  addAction(menu, {"&Find a Pattern", "Ctrl+F", "Search the pattern library"}, [this, dock] {
    Docks::bringForward(*dock);
    library_->focusSearch();
  });
  menu->addActions(library_->menuActions());
}

void Panels::addPopulation(QMenu* tools) {
  QDockWidget* dock = docks_.add("Population", population_, Qt::BottomDockWidgetArea, "Ctrl+7");
  tools->addMenu(&population_->menu());
  population_->setDocument(tabs_.document());
  connect(&tabs_, &BoardTabs::changed, this,
          [this] { population_->setDocument(tabs_.document()); });
  connect(dock, &QDockWidget::visibilityChanged, population_, &PopulationPanel::refresh,
          Qt::QueuedConnection);
}

void Panels::addCompare(QMenu* tools) {
  QDockWidget* dock = docks_.add("Compare", compare_, Qt::BottomDockWidgetArea, "Ctrl+6");
  docks_.growWhileShown(dock);
  tools->addMenu(&compare_->menu());
  connect(compare_, &ComparePanel::wanted, dock, [dock] { Docks::bringForward(*dock); });
  connect(&tabs_, &BoardTabs::changed, this,
          [this] { compare_->setBoardRule(tabs_.document().status().laws.rule); });
}

void Panels::addLab(QMenu* tools, OpenCommands& open) {
  QDockWidget* dock = docks_.add("Kernel Lab", lab_, Qt::BottomDockWidgetArea, "Ctrl+4");
  docks_.growWhileShown(dock);
  tools->addMenu(&lab_->menu());
  connect(lab_, &LabPanel::wanted, dock, [dock] { Docks::bringForward(*dock); });
  connect(lab_, &LabPanel::driveRequested, this,
          [this, &open](const lab::Trial& trial, const lab::Verdict& passed) {
            driveBoard(tabs_, open, trial, passed);
          });
}

std::optional<Job> Panels::startTiming(const QString& label, Jobs::Work work) {
  if (tabs_.holding()) {
    tabs_.notices().add(
        Notice{Notice::Severity::Information,
               "Something else is being timed. Wait for that, or cancel it with Esc."}
            .about("timing"));
    return std::nullopt;
  }
  tabs_.notices().dismiss("timing");
  return jobs_.start(label, [work = std::move(work), hold = tabs_.holdAll()](
                                const Progress& progress) { return work(progress); });
}

}  // namespace lifescope::ui
