#include "app/shell/run_controls.hpp"

#include "app/settings/settings.hpp"
#include "app/shell/dialogs/go_to_dialog.hpp"
#include "app/shell/dialogs/memory_dialog.hpp"
#include "app/theme/icons.hpp"
#include "app/widgets/menu_button.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {

RunControls::RunControls(QWidget& window, BoardTabs& tabs, Jobs& jobs, QMenu* menu)
    : window_(window), tabs_(tabs), jobs_(jobs) {
  addRunActions(menu);
  addPaceActions(menu);
  addEngineActions(menu);

  connect(&tabs, &BoardTabs::changed, this, &RunControls::refresh);
  refresh();
}

void RunControls::addRunActions(QMenu* menu) {
  run_ = addAction(menu,
                   {"run", Tr::tr("&Run"), "Return; Enter",
                    Tr::tr("Run or stop; or land the paste, if one floats"), "run"},
                   [this] {
                     if (tabs_.view().paste() != nullptr) {
                       tabs_.view().dropPaste({});
                     } else {
                       tabs_.document().toggleRunning(Motion::Forwards);
                     }
                   });
  addAction(menu,
            {"stop-or-cancel", Tr::tr("Stop or &Cancel"), "Esc",
             Tr::tr("Drop a paste; or else stop the run; or else cancel work in progress")},
            [this] { cancel(); });
  addAction(menu,
            {"next-generation", Tr::tr("Next &Generation"), "Space",
             Tr::tr("Advance one generation: the paste, if one floats")},
            [this] {
              FloatingPaste* paste = tabs_.view().paste();
              paste != nullptr ? paste->step() : tabs_.document().step(1);
            });
  addAction(menu,
            {"previous-generation", Tr::tr("Pre&vious Generation"), "B",
             Tr::tr("Go back one generation")},
            [this] { tabs_.document().stepBack(1); });
  step_ = addAction(menu,
                    {"step-forwards", Tr::tr("&Step Forwards"), "Shift+Space",
                     Tr::tr("Advance by the size of a step"), "step"},
                    [this] {
                      FloatingPaste* paste = tabs_.view().paste();
                      paste != nullptr
                          ? paste->step()
                          : tabs_.document().step(tabs_.document().stepSize().generations());
                    });
  step_->setIconText(Tr::tr("Step"));
  back_ =
      addAction(menu,
                {"step-back", Tr::tr("Step B&ack"), "Ctrl+B",
                 Tr::tr("Go back by the size of a step"), "back"},
                [this] { tabs_.document().stepBack(tabs_.document().stepSize().generations()); });
  back_->setIconText(Tr::tr("Back"));
  addAction(menu,
            {"run-backwards", Tr::tr("Run Bac&kwards"), "Shift+B",
             Tr::tr("Play the timeline backwards, or stop")},
            [this] { tabs_.document().toggleRunning(Motion::Backwards); });
  addAction(menu,
            {"go-to-generation", Tr::tr("G&o to Generation…"), "Ctrl+G",
             Tr::tr("Go forwards or backwards to any generation")},
            [this] {
              Document& document = tabs_.document();
              askForGeneration(window_, document, document.status().generation,
                               document.status().time.first,
                               std::bind_front(&Document::goTo, &document));
            });
  QAction* stride = addAction(
      menu,
      {"next-frame", Tr::tr("Nex&t Frame"), "Tab",
       Tr::tr("Advance by a step or, if that is 1, by as much as one frame does at this speed")},
      [this] {
        Document& document = tabs_.document();
        const Generation step = document.stepSize().generations();
        document.step(step > 1 ? step : strideAt(document.speed()));
      });
  // Anywhere but on the board, Tab moves the focus.
  stride->setShortcutContext(Qt::WidgetShortcut);
  tabs_.view().addAction(stride);
  connect(&tabs_, &BoardTabs::added, this,
          [stride](BoardPage* page) { page->view().addAction(stride); });
  reset_ = addAction(menu,
                     {"reset", Tr::tr("R&eset"), "Ctrl+R",
                      Tr::tr("Go back to the board as it was before it ran"), "reset"},
                     [this] { tabs_.document().reset(); });
}

void RunControls::addPaceActions(QMenu* menu) {
  menu->addSeparator();
  addAction(menu, {"faster", Tr::tr("&Faster"), "+; =", Tr::tr("Run faster")},
            [this] { speed_->nudge(1); });
  addAction(menu, {"slower", Tr::tr("S&lower"), "-", Tr::tr("Run slower")},
            [this] { speed_->nudge(-1); });
  QMenu* steps = addSubmenu(menu, Tr::tr("Step Si&ze"));
  addAction(steps,
            {"step-size", Tr::tr("&Type a Step Size"), "Ctrl+Shift+T",
             Tr::tr("Type the generations in a step")},
            [this] {
              stepSize_->setFocus();
              stepSize_->selectAll();
            });
  addAction(steps,
            {"larger-step", Tr::tr("&Larger Step"), "}", Tr::tr("Multiply the step by its base")},
            [this] { stepSize_->stepBy(1); });
  addAction(steps,
            {"smaller-step", Tr::tr("&Smaller Step"), "{", Tr::tr("Divide the step by its base")},
            [this] { stepSize_->stepBy(-1); });
  hyperspeed_ = addAction(steps,
                          {"hyperspeed", Tr::tr("&Hyperspeed"), "Shift+H",
                           Tr::tr("Make the step larger after every 64 steps of a run")},
                          [this] { tabs_.document().setHyperspeed(hyperspeed_->isChecked()); });
  hyperspeed_->setCheckable(true);
  connect(speed_, &SpeedControl::chosen, this,
          [this](Speed speed) { tabs_.document().setSpeed(speed); });
  connect(stepSize_, &StepControl::chosen, this,
          [this](StepSize size) { tabs_.document().setStepSize(size); });
  connect(stepSize_, &StepControl::refused, this, [this](const QString& reason) {
    tabs_.notices().add(Notice{Notice::Severity::Error, reason}.about("step"));
  });
  connect(stepSize_, &StepControl::finished, this, [this] {
    tabs_.notices().dismiss("step");
    tabs_.view().setFocus();
  });
}

void RunControls::addEngineActions(QMenu* menu) {
  menu->addSeparator();
  addAction(menu, {"engine", Tr::tr("E&ngine"), "Ctrl+E", Tr::tr("Choose what steps the board")},
            [this] { engine_->showPopup(); });
  connect(engine_, &EngineControl::chosen, this, [this](const EngineChoice& choice) {
    tabs_.document().setEngine(choice);
    tabs_.view().setFocus();
  });
  addAction(menu,
            {"memory-budget", Tr::tr("Memory &Budget…"), "",
             Tr::tr("Set how much memory an engine, and undo, may take")},
            [this] {
              askForBudget(window_, Settings().budget(), [this](const MemoryBudget& budget) {
                Settings().setBudget(budget);
                tabs_.setBudget(budget);
              });
            });
}

void RunControls::addRunningTo(ControlBar& bar) {
  bar.addLabelled(run_, Tr::tr("&Stop").remove('&'));
  for (QAction* action : {back_, step_, reset_}) bar.addLabelled(action);
  bar.addSeparator();
  bar.addCaptioned(Tr::tr("Speed"), speed_);
  bar.addCaptioned(Tr::tr("Step"), stepSize_);
  QAction* sign = bar.addWidget(actionButton(hyperspeed_));
  sign->setVisible(false);
  connect(hyperspeed_, &QAction::toggled, sign, &QAction::setVisible);
}

void RunControls::addEngineTo(ControlBar& bar) {
  bar.addCaptioned(Tr::tr("On"), engine_);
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
  if (const QString text = document.running() ? Tr::tr("&Stop") : Tr::tr("&Run");
      run_->text() != text) {
    run_->setText(text);
    run_->setIcon(icon(document.running() ? "stop" : "run"));
  }
  speed_->showPace({document.speed(), document.stepSize().generations()});
  stepSize_->showSize(document.stepSize());
  hyperspeed_->setChecked(document.hyperspeed());
  if (!status.preparing) engine_->showChoice(status.choice, status.engine);
}

}  // namespace lifescope::ui
