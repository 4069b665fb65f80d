#include "app/shell/main_window.hpp"

#include <QApplication>
#include <QCloseEvent>
#include <QMessageBox>
#include <QScreen>
#include <QToolBar>

#include "app/manual/manual_dialog.hpp"
#include "app/settings/settings.hpp"
#include "app/shell/board_controls.hpp"
#include "app/shell/board_menu.hpp"
#include "app/shell/commands/export_commands.hpp"
#include "app/shell/commands/file_commands.hpp"
#include "app/shell/commands/view_commands.hpp"
#include "app/shell/dialogs/log_viewer.hpp"
#include "app/shell/keys/command_palette.hpp"
#include "app/shell/keys/key_reference.hpp"
#include "app/shell/notice_overlay.hpp"
#include "app/shell/panels.hpp"
#include "app/shell/recovery_offer.hpp"
#include "app/shell/reload_offer.hpp"
#include "app/shell/status_bar.hpp"
#include "app/shell/tab_keeper.hpp"
#include "app/shell/tool_palette.hpp"
#include "app/theme/icons.hpp"
#include "app/widgets/translation.hpp"

#include "app/shell/rule_reloading.hpp"

namespace lifescope::ui {

namespace {

QAction* addNewBoard(QMenu* menu) {
  return addAction(menu, {"new-board", Tr::tr("&New Board"), "Ctrl+N; Ctrl+T",
                          Tr::tr("Start an empty board with the same rule and grid"), "new"});
}

}  // namespace

/// Each adds its actions to the menus as it is made, so their order is that of the menus.
struct MainWindow::Parts {
  MainWindow& window;
  const Launch& launch;  // only while they are being made
  Discovery discovery{launch.findDevices};
  Menus menus{*window.menuBar()};
  QAction* newBoard = addNewBoard(menus.file);
  BoardTabs& tabs = *new BoardTabs(discovery.setupWith(launch.engine, Settings().budget()),
                                   SpeedControl::kFirstSpeed, newBoard);
  OpenCommands open{window, tabs, window.jobs_, menus.file, newBoard};
  QMenu* scriptMenu = addSubmenu(menus.file, Tr::tr("Scr&ipts"));
  FileCommands files{window, tabs, menus.file};
  ReloadOffer reloads{tabs, window.jobs_};
  RuleReloading ruleReloads{tabs};
  EditCommands edit{window, tabs, menus};
  ToolPalette tools{tabs, menus, edit};
  BoardControls board{window, tabs, menus.edit};
  RunControls run{window, tabs, window.jobs_, menus.run};
  ExportCommands exports{window, tabs, menus};
  ViewCommands view{window, tabs, menus.view};
  ScriptCommands scripts{{window, tabs, menus, open, tools}, *scriptMenu, window.jobs_};
  Panels panels{window, tabs, menus, open, run, tools, scripts, window.jobs_, discovery};
  TabKeeper keeper{tabs, window.jobs_};
  std::optional<KeyBindings> keys{};  // once the menus are whole
};

MainWindow::MainWindow(const Launch& launch) {
  const QString damage = Settings().rescueIfDamaged();
  applyAppearance(Settings().appearance());
  setWindowIcon(icon("lifescope"));
  setAcceptDrops(true);
  parts_ = std::make_unique<Parts>(*this, launch);
  tabs_ = &parts_->tabs;
  arrange();
  addWindowActions();
  addHelp();
  // They are the window's too, so that their keys work while the menus are hidden.
  for (const Command& command : parts_->keys.emplace(*menuBar()).commands())
    addAction(command.action);
  offerBoardMenus(*tabs_, *menuBar());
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
  ControlBar& bar = *new ControlBar(Tr::tr("Controls"));
  bar.setObjectName("Controls");
  controls_ = &bar;
  addToolBar(&bar);
  parts_->run.addRunningTo(bar);
  bar.addSeparator();
  parts_->board.addTo(bar);
  parts_->run.addEngineTo(bar);
  connect(qApp, &QApplication::focusChanged, &bar, [this, &bar](QWidget* /*old*/, QWidget* now) {
    // A key may move the focus to a field, which must then be seen.
    if (isFullScreen() && isAncestorOf(now)) bar.setVisible(bar.isAncestorOf(now));
  });

  tabs_->addUnderTabs(parts_->scripts.bar());
  Workspaces& workspaces = parts_->panels.workspaces();
  menuBar()->setCornerWidget(workspaces.makeSwitch());
  auto* notices = new NoticeOverlay(workspaces, *tabs_);
  connect(
      &workspaces, &Workspaces::rearranged, notices,
      [notices] {
        notices->place();
        notices->raise();
      },
      Qt::QueuedConnection);

  constexpr QSize kFrame(8, 40);  // not known until the window is shown
  resize(QSize(1440, 900).boundedTo(screen()->availableSize() - kFrame));
  const Settings settings;
  restoreGeometry(settings.geometry());
  setWindowState(windowState() & ~Qt::WindowFullScreen);
  if (const auto arrangement = settings.arrangement()) workspaces.arrange(*arrangement);
}

void MainWindow::addWindowActions() {
  QMenu* view = parts_->menus.view;
  ui::addAction(view,
                {"full-screen", Tr::tr("F&ull Screen"), "F11",
                 Tr::tr("Give the whole screen to the board, or take it back")},
                [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); })
      ->setCheckable(true);
  ui::addAction(view,
                {"command-palette", Tr::tr("Command Pale&tte…"), "Ctrl+Shift+A; /",
                 Tr::tr("Find any command by a few letters")},
                [this] { (new CommandPalette(*this, parts_->keys->commands()))->show(); });
}

void MainWindow::changeEvent(QEvent* event) {
  QMainWindow::changeEvent(event);
  if (event->type() != QEvent::WindowStateChange || !parts_ || !parts_->keys) return;
  const bool full = isFullScreen();
  if (full == menuBar()->isHidden()) return;
  QAction* toggle = commandNamed(*menuBar(), "full-screen");
  toggle->setChecked(full);
  for (QWidget* bar : std::initializer_list<QWidget*>{menuBar(), controls_}) bar->setVisible(!full);
  tabs_->showOnlyTheBoard(full);
  parts_->panels.workspaces().showOnlyTheBoard(full);
  const QString key = toggle->shortcut().toString(QKeySequence::NativeText);
  constexpr int kLongEnoughToRead = 2000;
  full ? statusBar()->showMessage(Tr::tr("%1 leaves the full screen.").arg(key), kLongEnoughToRead)
       : statusBar()->clearMessage();
}

void MainWindow::addHelp() {
  ui::addAction(parts_->menus.help,
                {"manual", Tr::tr("&Manual"), "Shift+F1",
                 Tr::tr("Read the manual, which begins with a short tour")},
                [this] { showManual(*this); });
  ui::addAction(parts_->menus.help,
                {"keys", Tr::tr("&Keys…"), "F1",
                 Tr::tr("See and change every key, and see what the mouse does")},
                [this] { (new KeyReference(this, *parts_->keys))->show(); });
  ui::addAction(parts_->menus.help,
                {"show-log", Tr::tr("Show the &Log"), "",
                 Tr::tr("What Lifescope has done and met, for a report of a fault")},
                [this] { showLog(*this); });
  ui::addAction(
      parts_->menus.help,
      {"about-lifescope", Tr::tr("&About Lifescope"), "", Tr::tr("The version and the licence")},
      [this] {
        auto* box =
            new QMessageBox(QMessageBox::NoIcon, Tr::tr("About Lifescope"),
                            QString("<h3>Lifescope " LIFESCOPE_VERSION "</h3><p>%1</p><p>%2</p>")
                                .arg(Tr::tr("A workbench for the Game of Life on OpenCL."),
                                     Tr::tr("It uses Qt Charts, so builds of it are distributed "
                                            "under the GNU GPL, version 3.")),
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
    const QString own = parts_->scripts.runner().title();
    setWindowTitle(QString(own.isEmpty() ? document().title() : own).replace("[*]", "[*][*]") +
                   "[*] – Lifescope");
    setWindowModified(document().modified());
  };
  connect(tabs_, &BoardTabs::changed, this, refresh);
  connect(&parts_->scripts.runner(), &ScriptRunner::changed, this, refresh);
  refresh();
}

void MainWindow::start(const Launch& launch) {
  const auto then = [run = launch.run](Document& opened) {
    if (run) opened.setRunning(true);
  };
  const Job reopening = parts_->keeper.reopen(launch.files.empty() && !launch.soup && !launch.laws);
  parts_->open.openAfter(reopening);
  if (!launch.files.empty()) {
    parts_->open.openFiles(launch.files, launch.laws, then);
  } else if (launch.soup) {
    parts_->open.makeSoup({.soup = *launch.soup, .laws = launch.laws.value_or(Laws{})}, then);
  } else {
    whenFinished(reopening, *this, [this, then, laws = launch.laws] {
      then(laws ? tabs_->open({{.board = {*laws, {}}}}, BoardPage::Origin::Blank).document()
                : document());
    });
  }
}

void MainWindow::remember() {
  parts_->keeper.keep();
  Settings settings;
  settings.setGeometry(saveGeometry());
  settings.setArrangement(parts_->panels.workspaces().arrangement());
}

void MainWindow::keepEdits(const std::function<void()>& then) {
  setEnabled(false);
  remember();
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
  tabs_->notices().add(
      {Notice::Severity::Warning, Tr::tr("%1 cannot be written, so changes to the settings and the "
                                         "kernel editor's draft will last only until you quit.")
                                      .arg(Settings().fileName())});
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
  parts_->open.openOffer(Offer::of(event->mimeData()), Tr::tr("The dropped text"));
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
    parts_->files.unlessEditsAreLost([this, current = QPointer(&tabs_->current())] {
      if (current) tabs_->bringForward(*current);  // the questions showed other tabs

      mayClose_ = true;
      close();
    });
    return;
  }
  for (BoardPage* page : pages) page->recovery().discard();
  remember();
}

}  // namespace lifescope::ui
