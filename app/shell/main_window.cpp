#include "app/shell/main_window.hpp"

#include <QCloseEvent>
#include <QMessageBox>
#include <QScreen>
#include <QToolBar>

#include "app/document/welcome.hpp"
#include "app/settings/settings.hpp"
#include "app/shell/board_controls.hpp"
#include "app/shell/commands/analysis_commands.hpp"
#include "app/shell/commands/file_commands.hpp"
#include "app/shell/commands/view_commands.hpp"
#include "app/shell/dialogs/key_reference.hpp"
#include "app/shell/dialogs/log_viewer.hpp"
#include "app/shell/panels.hpp"
#include "app/shell/recovery_offer.hpp"
#include "app/shell/reload_offer.hpp"
#include "app/shell/status_bar.hpp"
#include "app/shell/tool_palette.hpp"
#include "app/theme/icons.hpp"

namespace lifescope::ui {

/// Each adds its actions to the menus as it is made, so their order is that of the menus.
struct MainWindow::Parts {
  MainWindow& window;
  const Launch& launch;  // only while they are being made
  Discovery discovery{launch.findDevices};
  Menus menus{*window.menuBar()};
  QAction* newBoard = ui::addAction(
      menus.file,
      {"&New Board", "Ctrl+N; Ctrl+T", "Start an empty board with the same rule and grid", "new"});
  BoardTabs& tabs = *new BoardTabs(discovery.setupWith(launch.engine, Settings().budget()),
                                   SpeedControl::kFirstSpeed, newBoard);
  OpenCommands open{window, tabs, window.jobs_, menus.file, newBoard};
  FileCommands files{window, tabs, menus.file};
  ReloadOffer reloads{tabs, window.jobs_};
  EditCommands edit{window, tabs, menus};
  ToolPalette tools{tabs, menus, edit};
  BoardControls board{window, tabs, menus.edit};
  RunControls run{window, tabs, window.jobs_, menus.run};
  AnalysisCommands analysis{window, tabs, menus};
  ViewCommands view{tabs, menus.view};
  Panels panels{window, tabs, menus, open, run, window.jobs_, discovery};
};

MainWindow::MainWindow(const Launch& launch) {
  const QString damage = Settings().rescueIfDamaged();
  applyAppearance(Settings().appearance());
  setWindowIcon(icon("lifescope"));
  setAcceptDrops(true);
  parts_ = std::make_unique<Parts>(*this, launch);
  tabs_ = &parts_->tabs;
  arrange();
  addHelp();
  connectStatus();
  start(launch);
  if (!damage.isEmpty()) tabs_->notices().add({Notice::Severity::Warning, damage});
  offerRecovery(*tabs_, jobs_);
  board().setFocus();
}

MainWindow::~MainWindow() {
  // Child widgets go last, and nothing that they then signal may reach what has gone.
  tabs_->blockSignals(true);
}

void MainWindow::arrange() {
  QToolBar* bar = addToolBar("Controls");
  bar->setObjectName("Controls");
  bar->setMovable(false);
  bar->setIconSize({20, 20});
  bar->toggleViewAction()->setVisible(false);
  bar->addActions(
      {parts_->open.openAction(), parts_->files.saveAction(), parts_->open.soupAction()});
  bar->addSeparator();
  bar->addActions(parts_->edit.historyActions());
  bar->addSeparator();
  parts_->run.addRunningTo(*bar);
  bar->addSeparator();
  parts_->board.addTo(*bar);
  parts_->run.addEngineTo(*bar);

  QToolBar* strip = parts_->tools.strip();
  strip->addSeparator();
  strip->addAction(parts_->view.fitAction());
  auto* centre = new QWidget;
  auto* layout = new QHBoxLayout(centre);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addWidget(strip);
  layout->addWidget(tabs_, 1);
  centre->setFocusProxy(tabs_);
  setCentralWidget(centre);

  constexpr QSize kFrame(8, 40);  // not known until the window is shown
  resize(QSize(1280, 800).boundedTo(screen()->availableSize() - kFrame));
  const Settings settings;
  restoreGeometry(settings.geometry());
  parts_->panels.docks().start(settings.layout());
}

void MainWindow::addHelp() {
  ui::addAction(parts_->menus.help,
                {"&Keyboard Reference", "F1", "Every key, and what the mouse does"},
                [this] { (new KeyReference(this, *menuBar()))->show(); });
  ui::addAction(parts_->menus.help,
                {"Show the &Log", "", "What Lifescope has done and met, for a report of a fault"},
                [this] { showLog(*this); });
  ui::addAction(
      parts_->menus.help, {"&About Lifescope", "", "The version and the licence"}, [this] {
        auto* box = new QMessageBox(QMessageBox::NoIcon, "About Lifescope",
                                    "<h3>Lifescope " LIFESCOPE_VERSION
                                    "</h3><p>A workbench for the Game of Life on OpenCL.</p>"
                                    "<p>It uses Qt Charts, so builds of it are distributed under "
                                    "the GNU GPL, version 3.</p>",
                                    QMessageBox::Close, this);
        box->setIconPixmap(windowIcon().pixmap(64));
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
      });
}

void MainWindow::connectStatus() {
  auto* status = new StatusBar;
  setStatusBar(status);
  status->watch(jobs_);
  status->watch(document().jobs());
  connect(tabs_, &BoardTabs::added, status,
          [status](BoardPage* page) { status->watch(page->document().jobs()); });
  connect(&jobs_, &Jobs::noticed, &tabs_->notices(), &NoticeBar::add);
  const auto refresh = [this, status] {
    status->showBoard(document(), board());
    // Qt takes "[*]" in a title for the place of the modified mark, unless it is doubled.
    setWindowTitle(document().title().replace("[*]", "[*][*]") + "[*] – Lifescope");
    setWindowModified(document().modified());
  };
  connect(tabs_, &BoardTabs::changed, this, refresh);
  refresh();
}

void MainWindow::start(const Launch& launch) {
  const auto then = [run = launch.run](Document& opened) {
    if (run) opened.setRunning(true);
  };
  if (!launch.files.empty()) {
    parts_->open.openFiles(launch.files, launch.laws, then);
  } else if (launch.soup) {
    parts_->open.makeSoup(*launch.soup, launch.laws.value_or(Laws{}), then);
  } else if (launch.laws) {
    then(tabs_->open({{.board = {*launch.laws, {}}}}, BoardPage::Origin::Blank).document());
  } else {
    tabs_->open({welcomePattern()}, BoardPage::Origin::Welcome).document().setRunning(true);
  }
}

void MainWindow::keepEdits(const std::function<void()>& then) {
  setEnabled(false);
  const auto left = std::make_shared<std::size_t>(2 * tabs_->pages().size());
  const auto oneDone = [left, then] {
    if (--*left == 0) then();
  };
  for (BoardPage* page : tabs_->pages()) {
    page->document().setRunning(false);
    // The copy comes after any undo or operation that is under way, which may be long.
    QTimer::singleShot(std::chrono::seconds(2), page,
                       [page] { page->document().jobs().cancelAll(true); });
    page->recovery().writeNow(oneDone);
    page->document().afterSaving(*this, oneDone);
  }
}

void MainWindow::customEvent(QEvent* event) {
  if (event->type() != Settings::kNotSaved || std::exchange(toldOfSettings_, true)) return;
  tabs_->notices().add({Notice::Severity::Warning,
                        Settings().fileName() +
                            " cannot be written, so changes to the settings and the kernel "
                            "editor's draft will last only until you quit."});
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
  parts_->open.openOffer(Offer::of(event->mimeData()), "The dropped text");
}

void MainWindow::closeEvent(QCloseEvent* event) {
  if (KernelFile& kernel = parts_->panels.kernelFile(); kernel.modified()) {
    event->ignore();
    mayClose_ = false;
    kernel.unlessChangesAreLost([this] { close(); });
    return;
  }
  const std::vector<BoardPage*> pages = tabs_->pages();
  if (!mayClose_ && std::ranges::any_of(pages, &BoardPage::atStake)) {
    event->ignore();
    parts_->files.unlessEditsAreLost([this] {
      mayClose_ = true;
      close();
    });
    return;
  }
  for (BoardPage* page : pages) page->recovery().discard();
  Settings().setWindow(saveGeometry(), saveState());
}

}  // namespace lifescope::ui
