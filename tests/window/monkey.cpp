#include "tests/window/monkey.hpp"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QSplitter>
#include <QTabBar>
#include <QTest>
#include <QToolButton>
#include <array>
#include <fstream>

#include "app/time/timeline_bar.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::test {
namespace {

constexpr std::array kTexts{"B3/S23",
                            "B36/S23",
                            "B3/S23:T300,200",
                            "B3/S23:K64*,40",
                            "345/2/4",
                            "B2/S34H",
                            "LifeHistory",
                            "B03/S23",
                            "R2,C0,M1,S5..9,B6..8,NM:T90,90",
                            "B9",
                            "gli",
                            "12",
                            "700",
                            ""};
constexpr std::array kFiles{"gun.rle",     "bad.rle",     "größe 1.mc.gz",
                            "saved.cells", "report.json", "none/x.rle"};

std::string nameOf(const QWidget& widget) {
  const auto* button = qobject_cast<const QAbstractButton*>(&widget);
  return widget.metaObject()->className() +
         (" " + (button != nullptr ? button->text() : widget.accessibleName()).toStdString());
}

template <typename... Kinds>
bool isOneOf(const QWidget* widget) {
  return ((dynamic_cast<const Kinds*>(widget) != nullptr) || ...);
}

QWidget* frontDialog() {
  if (QWidget* modal = QApplication::activeModalWidget()) return modal;
  for (QWidget* widget : QApplication::topLevelWidgets()) {
    if (widget->isVisible() && isOneOf<QDialog>(widget)) return widget;
  }
  return nullptr;
}

}  // namespace

Monkey::Monkey(unsigned seed, std::filesystem::path folder)
    : random_(seed), folder_(std::move(folder)) {
  std::ofstream(folder_ / "gun.rle") << "x = 3, y = 3\nb2o$2o$bo!\n";
  std::ofstream(folder_ / "bad.rle") << "x = 3, y = 3\nb2?";
}

std::string Monkey::move(ui::MainWindow& window) {
  if (QWidget* popup = QApplication::activePopupWidget()) {
    popup->close();
    return "close a popup";
  }
  if (QWidget* dialog = frontDialog()) return answer(*dialog);
  window.activateWindow();  // there is no window manager to do it
  const int kind = below(200);
  if (kind < 15) return rearrange(window);
  if (kind < 80) return triggerAction(window);
  if (kind < 140) return useBoard(window.board());
  if (kind < 190) return useControl(window);
  if (kind < 198) {
    window.document().setRunning(true);
    return "run";
  }
  window.resize(700 + below(900), 500 + below(500));
  return "resize";
}

std::string Monkey::answer(QWidget& dialog) {
  if (auto* files = qobject_cast<QFileDialog*>(&dialog)) {
    const std::string name = oneOf(kFiles);
    // Its own warnings would each start an event loop.
    const bool opens = files->acceptMode() == QFileDialog::AcceptOpen;
    if (chance(20) || files->fileMode() == QFileDialog::Directory ||
        (opens && !exists(folder_ / name))) {
      files->reject();
      return "cancel a file dialog";
    }
    files->setOption(QFileDialog::DontConfirmOverwrite);
    files->findChild<QLineEdit*>("fileNameEdit")->setText(ui::qtPath(folder_ / name));
    static_cast<QDialog*>(files)->accept();
    return "choose " + name;
  }
  if (chance(60)) return useControl(dialog);
  const auto* box = dialog.findChild<QDialogButtonBox*>();
  if (box != nullptr && !box->buttons().empty() && chance(80))
    return operate(*oneOf(box->buttons()));
  dialog.close();
  return "close " + dialog.windowTitle().toStdString();
}

std::string Monkey::triggerAction(QWidget& window) {
  QList<QAction*> actions;
  for (QMenu* menu : window.findChildren<QMenu*>()) {
    Q_EMIT menu->aboutToShow();  // some fill themselves then
    for (QAction* action : menu->actions()) {
      if (action->isEnabled() && action->isVisible() && !action->isSeparator()) actions << action;
    }
  }
  QAction* action = oneOf(actions);
  std::string name = action->text().toStdString();
  action->trigger();
  return name;
}

std::string Monkey::rearrange(QWidget& window) {
  QSplitter* splitter = oneOf(window.findChildren<QSplitter*>());
  splitter->setSizes({below(900), below(900), below(900)});
  return "rearrange " + splitter->objectName().toStdString();
}

std::string Monkey::useBoard(ui::BoardView& board) {
  const auto keys = oneOf(std::array{Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier,
                                     Qt::ControlModifier, Qt::AltModifier});
  const QPoint place = placeIn(board);
  const int kind = below(10);
  if (kind == 0) {
    QWheelEvent wheel(place, place, {}, {0, 120 * (below(9) - 4)}, {}, keys, Qt::NoScrollPhase,
                      false);
    QApplication::sendEvent(&board, &wheel);
    return "turn the wheel";
  }
  if (kind == 1) {
    QTest::keyClick(&board, oneOf(std::array{Qt::Key_Left, Qt::Key_Down, Qt::Key_Escape}), keys);
    return "press a key";
  }
  const Qt::MouseButton button = kind == 2 ? Qt::RightButton : Qt::LeftButton;
  const auto send = [&](QEvent::Type type, QPoint at, Qt::MouseButtons held) {
    QMouseEvent event(type, at, at, type == QEvent::MouseMove ? Qt::NoButton : button, held, keys);
    QApplication::sendEvent(&board, &event);
  };
  send(QEvent::MouseButtonPress, place, button);
  for (int moves = below(4); moves > 0; --moves) send(QEvent::MouseMove, placeIn(board), button);
  if (chance(15)) return "leave a drag unfinished";
  send(QEvent::MouseButtonRelease, place, Qt::NoButton);
  return "drag";
}

std::string Monkey::useControl(QWidget& parent) {
  QList<QWidget*> controls = parent.findChildren<QWidget*>();
  controls.removeIf([&](const QWidget* widget) {
    return !widget->isVisible() || !widget->isEnabled() || widget->window() != &parent ||
           isOneOf<QAbstractSpinBox>(widget->parentWidget()) ||
           !isOneOf<QAbstractButton, QComboBox, QAbstractSpinBox, QAbstractSlider, QLineEdit,
                    QPlainTextEdit, QTabBar, QAbstractItemView, ui::TimelineBar>(widget);
  });
  return controls.empty() ? "find no control" : operate(*oneOf(controls));
}

std::string Monkey::operate(QWidget& control) {
  std::string name = nameOf(control);  // it may go when it is used
  if (auto* button = qobject_cast<QAbstractButton*>(&control)) {
    // A button's menu would start an event loop, and triggerAction() reaches it anyway.
    const auto* tool = qobject_cast<QToolButton*>(button);
    const auto* push = qobject_cast<QPushButton*>(button);
    const bool hasMenu = (tool != nullptr && (tool->menu() != nullptr ||
                                              tool->popupMode() == QToolButton::InstantPopup)) ||
                         (push != nullptr && push->menu() != nullptr);
    if (!hasMenu) button->click();
  } else if (isOneOf<QComboBox, QAbstractSpinBox, QAbstractSlider>(&control)) {
    QTest::keyClick(&control,
                    oneOf(std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}));
  } else if (auto* field = qobject_cast<QLineEdit*>(&control)) {
    field->selectAll();
    field->insert(oneOf(kTexts));
    name += " " + field->text().toStdString();
    QTest::keyClick(field, Qt::Key_Return);
  } else if (auto* editor = qobject_cast<QPlainTextEdit*>(&control)) {
    QTest::keyClick(editor, oneOf(std::array{Qt::Key_Space, Qt::Key_Down}));
  } else {
    const auto* view = qobject_cast<QAbstractItemView*>(&control);
    QWidget* target = view != nullptr ? view->viewport() : &control;
    const QPoint place = placeIn(*target);
    QTest::mouseClick(target, Qt::LeftButton, {}, place);
    if (view != nullptr && chance(30)) QTest::mouseDClick(target, Qt::LeftButton, {}, place);
  }
  return name;
}

}  // namespace lifescope::test
