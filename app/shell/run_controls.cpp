#include "app/shell/run_controls.hpp"

#include "app/settings/settings.hpp"
#include "app/shell/dialogs/go_to_dialog.hpp"
#include "app/shell/dialogs/memory_dialog.hpp"
#include "app/theme/icons.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {

RunControls::RunControls(QWidget& window, BoardTabs& tabs, Jobs& jobs, QMenu* menu)
    : window_(window), tabs_(tabs), jobs_(jobs) {
  addRunActions(menu);
  addEngineActions(menu);

  connect(&tabs, &BoardTabs::changed, this, &RunControls::refresh);
  connect(&tabs, &BoardTabs::currentChanged, this,
          [this] { speed_->setSpeed(tabs_.document().speed()); });
  refresh();
}

void RunControls::addRunActions(QMenu* menu) {
  run_ = addAction(
      menu, {"&Run", "Return; Enter", "Run or stop; or land the paste, if one floats", "run"},
      [this] {
        if (tabs_.view().paste() != nullptr) {
          tabs_.view().dropPaste({});
        } else {
          tabs_.document().toggleRunning(Motion::Forwards);
        }
      });
  addAction(menu,
            {"Stop or &Cancel", "Esc",
             "Drop a paste; or else stop the run; or else cancel work in progress"},
            [this] { cancel(); });
  step_ = addAction(
      menu,
      {"Next &Generation", "Space", "Advance one generation: the paste, if one floats", "step"},
      [this] {
        FloatingPaste* paste = tabs_.view().paste();
        paste != nullptr ? paste->step() : tabs_.document().step(1);
      });
  back_ = addAction(menu, {"Pre&vious Generation", "B", "Go back one generation", "back"},
                    [this] { tabs_.document().stepBack(1); });
  addAction(menu, {"Run Bac&kwards", "Shift+B", "Play the timeline backwards, or stop"},
            [this] { tabs_.document().toggleRunning(Motion::Backwards); });
  addAction(
      menu, {"G&o to Generation…", "Ctrl+G", "Go forwards or backwards to any generation"}, [this] {
        Document& document = tabs_.document();
        askForGeneration(window_, document, document.status().generation,
                         document.status().time.first, std::bind_front(&Document::goTo, &document));
      });
  QAction* stride =
      addAction(menu, {"Next S&tep", "Tab", "Advance by as much as one frame does at this speed"},
                [this] { tabs_.document().step(strideAt(speed_->speed())); });
  // Anywhere but on the board, Tab moves the focus.
  stride->setShortcutContext(Qt::WidgetShortcut);
  tabs_.view().addAction(stride);
  connect(&tabs_, &BoardTabs::added, this,
          [stride](BoardPage* page) { page->view().addAction(stride); });
  reset_ =
      addAction(menu, {"R&eset", "Ctrl+R", "Go back to the board as it was before it ran", "reset"},
                [this] { tabs_.document().reset(); });
  menu->addSeparator();
  addAction(menu, {"&Faster", "+; =", "Run faster"}, [this] { speed_->nudge(1); });
  addAction(menu, {"S&lower", "-", "Run slower"}, [this] { speed_->nudge(-1); });
  connect(speed_, &SpeedControl::changed, this,
          [this] { tabs_.document().setSpeed(speed_->speed()); });
}

void RunControls::addEngineActions(QMenu* menu) {
  menu->addSeparator();
  addAction(menu, {"E&ngine", "Ctrl+E", "Choose what steps the board"},
            [this] { engine_->showPopup(); });
  connect(engine_, &EngineControl::chosen, this, [this](const EngineChoice& choice) {
    tabs_.document().setEngine(choice);
    tabs_.view().setFocus();
  });
  addAction(menu, {"Memory &Budget…", "", "Set how much memory an engine, and undo, may take"},
            [this] {
              askForBudget(window_, Settings().budget(), [this](const MemoryBudget& budget) {
                Settings().setBudget(budget);
                tabs_.setBudget(budget);
              });
            });
}

void RunControls::addRunningTo(QToolBar& bar) {
  bar.addActions({run_, back_, step_, reset_});
  bar.addWidget(speed_);
}

void RunControls::addEngineTo(QToolBar& bar) {
  bar.addWidget(caption("Engine"));
  bar.addWidget(engine_);
}

void RunControls::setDevices(const std::vector<drivers::Device>& devices) {
  engine_->setDevices(devices);
  refresh();
}

void RunControls::cancel() {
  // One press does one thing, so that stopping a run never cancels a save.
  if (tabs_.view().cancel()) return;
  Document& document = tabs_.document();
  if (((document.running() || document.status().time.target) && !tabs_.holding()) ||
      !(document.jobs().busy() || jobs_.busy())) {
    document.setRunning(false);
    tabs_.view().setFocus();
  } else {
    Job own = document.jobs().foremost();
    (tabs_.holding() || own.isFinished() ? jobs_.foremost() : own).cancel();
  }
}

void RunControls::refresh() {
  const Document& document = tabs_.document();
  const BoardStatus& status = document.status();
  if (const QString text = document.running() ? "&Stop" : "&Run"; run_->text() != text) {
    run_->setText(text);
    run_->setIcon(icon(document.running() ? "stop" : "run"));
  }
  if (!status.preparing) engine_->showChoice(status.choice, status.engine);
}

}  // namespace lifescope::ui
