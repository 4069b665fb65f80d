#include "shell/main_window.hpp"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QLineEdit>
#include <QMessageBox>
#include <QScreen>
#include <QToolBar>
#include <utility>

#include "document/welcome.hpp"
#include "shell/grid_dialog.hpp"
#include "shell/memory_dialog.hpp"
#include "shell/settings.hpp"
#include "style/icons.hpp"
#include "style/text.hpp"

namespace lifescope::ui {

using Severity = Notice::Severity;

MainWindow::MainWindow(const Launch& launch)
    : document_({.choice = launch.engine,
                 .budget = Settings().budget(),
                 .devices = launch.devices,
                 .watched = true}) {
  applyAppearance(Settings().appearance());
  setWindowIcon(icon("lifescope"));
  setAcceptDrops(true);
  setStatusBar(status_);
  fillToolBar();
  arrangePanels();
  connectDocument();
  connectWindowActions();
  connectLawControls();
  connectRunControls();
  connectViewActions();
  listDevices(launch.devices);
  board_->setFocus();
  showStatus();
  start(launch);
}

MainWindow::~MainWindow() {
  delete takeCentralWidget();  // the board uses the document, which goes before child widgets do
}

void MainWindow::arrangePanels() {
  auto* centre = new QWidget;
  auto* layout = new QVBoxLayout(centre);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addWidget(notices_);
  layout->addWidget(board_, 1);
  setCentralWidget(centre);

  const auto addPanel = [this](const QString& title, QWidget* panel, Qt::DockWidgetArea area,
                               const char* key) {
    auto* dock = new QDockWidget(title);
    dock->setObjectName(title);
    dock->setWidget(panel);
    addDockWidget(area, dock);
    dock->toggleViewAction()->setShortcut(QKeySequence(key));
    dock->toggleViewAction()->setToolTip("Show or hide this panel");
    actions_.viewMenu->insertAction(actions_.resetLayout, dock->toggleViewAction());
  };
  setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
  addPanel("Devices", devices_, Qt::LeftDockWidgetArea, "Ctrl+1");
  addPanel("Step Times", stepTimes_, Qt::BottomDockWidgetArea, "Ctrl+2");

  constexpr QSize kFrame(8, 40);  // not known until the window is shown
  resize(QSize(1280, 800).boundedTo(screen()->availableSize() - kFrame));
  firstLayout_ = saveState();
  const Settings settings;
  restoreGeometry(settings.geometry());
  restoreState(settings.layout());
}

void MainWindow::fillToolBar() {
  QToolBar* bar = addToolBar("Controls");
  bar->setObjectName("Controls");
  bar->setMovable(false);
  bar->setIconSize({20, 20});
  bar->toggleViewAction()->setVisible(false);
  bar->addActions({actions_.open, actions_.save, actions_.soup});
  bar->addSeparator();
  bar->addActions({actions_.run, actions_.step, actions_.reset});
  bar->addWidget(speed_);
  bar->addSeparator();
  bar->addActions({actions_.pencil, actions_.pan, actions_.fit});
  bar->addSeparator();
  const auto addLabelled = [bar](const QString& text, QWidget* control) {
    auto* label = new QLabel(text);
    label->setContentsMargins(10, 0, 5, 0);
    bar->addWidget(label);
    bar->addWidget(control);
  };
  addLabelled("Rule", rule_);
  addLabelled("Grid", grid_);
  addLabelled("Engine", engine_);
  grid_->setAccessibleName("Grid");
  grid_->setToolTip(actions_.grid->toolTip());
  grid_->setFocusPolicy(Qt::TabFocus);
}

void MainWindow::connectDocument() {
  connect(&document_, &Document::statusChanged, this, &MainWindow::showStatus);
  connect(&document_, &Document::noticed, this,
          [this](const Notice& notice) { notices_->add(notice); });
  connect(&document_, &Document::identityChanged, this, [this] {
    // Qt takes "[*]" in a title for the place of the modified mark, unless it is doubled.
    setWindowTitle(document_.title().replace("[*]", "[*][*]") + "[*] – Lifescope");
    setWindowModified(document_.modified());
  });
  connect(&document_, &Document::replaced, this, [this] {
    running_ = false;
    notices_->clear();
    stepTimes_->clear();
    board_->setFocus();
  });
  connect(&document_, &Document::timed, this, [this](const StepTiming& timing) {
    stepTimes_->add(timing);
    if (timing.mismatch)
      notices_->add(Notice{Severity::Error, describeMismatch(timing)}.about("mismatch"));
  });
  // An offer to drop some cells holds only for the board that they were counted on.
  const auto withdraw = [this] { notices_->dismiss(Notice::kGridTopic); };
  connect(&document_, &Document::identityChanged, this, withdraw);
  for (const QAction* action :
       {actions_.run, actions_.step, actions_.stride, actions_.reset, devices_->runAction()}) {
    connect(action, &QAction::triggered, this, withdraw);
  }
  connect(&document_.tasks(), &Tasks::progressed, status_, &StatusBar::showProgress);
  connect(&document_.tasks(), &Tasks::becameIdle, status_, &StatusBar::hideProgress);
}

void MainWindow::connectWindowActions() {
  connect(actions_.close, &QAction::triggered, this, &QWidget::close);
  connect(actions_.quit, &QAction::triggered, qApp, &QApplication::closeAllWindows);
  connect(actions_.about, &QAction::triggered, this, &MainWindow::showAbout);
}

void MainWindow::connectLawControls() {
  connect(actions_.rule, &QAction::triggered, this, [this] {
    rule_->setFocus();
    rule_->lineEdit()->selectAll();
  });
  connect(rule_, &RuleControl::chosen, this, [this](const Laws& laws) { document_.setLaws(laws); });
  connect(rule_, &RuleControl::refused, this, [this](const QString& reason) {
    notices_->add(Notice{Severity::Error, reason}.about("rule"));
  });
  connect(rule_, &RuleControl::finished, this, [this] {
    notices_->dismiss("rule");
    board_->setFocus();
  });
  connect(grid_, &QPushButton::clicked, actions_.grid, &QAction::trigger);
  connect(actions_.grid, &QAction::triggered, this, [this] {
    auto* dialog = new GridDialog(this, document_.laws().grid, document_.status().census.bounds);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { document_.setLaws({document_.laws().rule, dialog->grid()}); });
    dialog->open();
  });
}

void MainWindow::connectRunControls() {
  Runner* runner = &document_.runner();
  const auto stepBy = [this, runner](Generation count) {
    if (running_) setRunning(false);
    runner->step(count);
  };
  connect(actions_.run, &QAction::triggered, this, [this] { setRunning(!running_); });
  connect(actions_.cancel, &QAction::triggered, this, [this] {
    // One press does one thing, so that stopping a run never cancels a save.
    if (running_ || !document_.tasks().busy()) {
      setRunning(false);
    } else {
      document_.tasks().cancelAll();
    }
  });
  connect(actions_.step, &QAction::triggered, this, [stepBy] { stepBy(1); });
  connect(actions_.stride, &QAction::triggered, this,
          [this, stepBy] { stepBy(strideAt(speed_->speed())); });
  // Anywhere but on the board, Tab moves the focus.
  actions_.stride->setShortcutContext(Qt::WidgetShortcut);
  board_->addAction(actions_.stride);
  connect(actions_.reset, &QAction::triggered, this, [this, runner] {
    setRunning(false);
    runner->reset();
  });

  connect(actions_.faster, &QAction::triggered, this, [this] { speed_->nudge(1); });
  connect(actions_.slower, &QAction::triggered, this, [this] { speed_->nudge(-1); });
  connect(speed_, &SpeedControl::changed, this,
          [this, runner] { runner->setSpeed(speed_->speed()); });
  runner->setSpeed(speed_->speed());

  connect(actions_.engine, &QAction::triggered, engine_, &QComboBox::showPopup);
  connect(engine_, &EngineControl::chosen, this, [this, runner](const EngineChoice& choice) {
    runner->setEngine(choice);
    board_->setFocus();
  });
  connect(devices_, &DevicePanel::runRequested, this, [this, runner](const opencl::Device& device) {
    runner->setEngine({EngineKind::OpenCl, device.id()});
    setRunning(true);
  });
  connect(actions_.memory, &QAction::triggered, this, [this, runner] {
    auto* dialog = new MemoryDialog(this, Settings().budget());
    connect(dialog, &QDialog::accepted, this, [runner, dialog] {
      Settings().setBudget(dialog->budget());
      runner->setBudget(dialog->budget());
    });
    dialog->open();
  });

  QAction* sampling = stepTimes_->samplingAction();
  actions_.runMenu->insertActions(actions_.memory, {devices_->runAction(), sampling});
  connect(sampling, &QAction::toggled, this, [runner](bool on) {
    Settings().setSampling(on);
    runner->setSampling(on);
  });
  sampling->setChecked(Settings().sampling());
}

void MainWindow::connectViewActions() {
  connect(actions_.pencil, &QAction::triggered, this,
          [this] { board_->setTool(BoardView::ToolKind::Pencil); });
  connect(actions_.pan, &QAction::triggered, this,
          [this] { board_->setTool(BoardView::ToolKind::Pan); });
  connect(actions_.zoomIn, &QAction::triggered, this, [this] { board_->zoom(1); });
  connect(actions_.zoomOut, &QAction::triggered, this, [this] { board_->zoom(-1); });
  connect(actions_.fit, &QAction::triggered, board_, &BoardView::fit);
  connect(actions_.keepFitting, &QAction::toggled, board_, &BoardView::setKeepFitting);
  connect(board_, &BoardView::keepFittingChanged, actions_.keepFitting, &QAction::setChecked);
  connect(actions_.origin, &QAction::triggered, board_, &BoardView::goToOrigin);
  connect(board_, &BoardView::moved, this,
          [this] { status_->showView(board_->cellUnderPointer(), board_->zoomFactor()); });
  connect(board_, &BoardView::hinted, this,
          [this](const QString& text) { notices_->add({Severity::Information, text}); });
  connect(actions_.resetLayout, &QAction::triggered, this, [this] { restoreState(firstLayout_); });
  actions_.appearance->actions().at(static_cast<int>(Settings().appearance()))->setChecked(true);
  connect(actions_.appearance, &QActionGroup::triggered, this, [this](QAction* action) {
    const auto appearance = static_cast<Appearance>(actions_.appearance->actions().indexOf(action));
    Settings().setAppearance(appearance);
    applyAppearance(appearance);
  });
}

void MainWindow::listDevices(const DeviceSource& source) {
  discovery_.start("Looking for devices", [this, source](const Progress& /*progress*/) {
    return [this, report = DeviceReport::of(source())] {
      const std::vector<opencl::Device> found = report.inventory.ranked();
      devices_->setReport(report);
      engine_->setDevices(found);
      showStatus();
      if (!found.empty() || report.inventory.problems.empty()) return;
      notices_->add(Notice{Severity::Warning, qt(report.inventory.problems.back()) +
                                                  " Until then, boards run without OpenCL."}
                        .about(Notice::kLastingTopic));
    };
  });
}

void MainWindow::start(const Launch& launch) {
  const auto then = [this, run = launch.run] {
    if (run) setRunning(true);
  };
  if (launch.file.isEmpty() && !launch.soup && !launch.laws) {
    document_.show(welcomePattern());
    setRunning(true);
    return;
  }
  setWindowTitle("Untitled[*] – Lifescope");
  if (!launch.file.isEmpty()) {
    document_.open(launch.file, launch.laws, then);
  } else if (launch.soup) {
    document_.makeSoup(*launch.soup, launch.laws.value_or(Laws{}), then);
  } else {
    document_.show({.board = {launch.laws.value_or(Laws{}), {}}});
    then();
  }
}

void MainWindow::setRunning(bool running) {
  running_ = running;
  runTicket_ = document_.runner().setRunning(running);
  actions_.showRunning(running);
}

void MainWindow::showStatus() {
  const BoardStatus& status = document_.status();
  if (status.acknowledged >= runTicket_) running_ = status.running;
  actions_.showRunning(running_);
  status_->showBoard(status);
  rule_->setLaws(document_.laws());
  grid_->setText(" " + qt(status.laws.grid.description()) + "… ");
  if (std::exchange(chartedLaws_, status.laws) != status.laws) stepTimes_->clear();
  if (status.preparing) return;
  engine_->showChoice(status.choice, status.engine);
  devices_->setInUse(status.engine ? status.engine->device : std::nullopt);
}

void MainWindow::showAbout() {
  auto* box = new QMessageBox(
      QMessageBox::NoIcon, "About Lifescope",
      "<h3>Lifescope " LIFESCOPE_VERSION
      "</h3><p>A workbench for the Game of Life on OpenCL.</p>"
      "<p>It uses Qt Charts, so builds of it are distributed under the GNU GPL, version 3.</p>",
      QMessageBox::Close, this);
  box->setIconPixmap(windowIcon().pixmap(64));
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->open();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
    event->setDropAction(Qt::CopyAction);  // a move would have the source delete its file
    event->accept();
  }
}

void MainWindow::dropEvent(QDropEvent* event) {
  event->setDropAction(Qt::CopyAction);
  event->accept();
  files_.openData(*event->mimeData(), "The dropped text");
}

void MainWindow::closeEvent(QCloseEvent* event) {
  if (!mayClose_ && (document_.modified() || document_.saving())) {
    event->ignore();
    files_.unlessEditsAreLost([this] {
      mayClose_ = true;
      close();
    });
    return;
  }
  setRunning(false);  // other windows may stay open
  Settings().setWindow(saveGeometry(), saveState());
}

}  // namespace lifescope::ui
