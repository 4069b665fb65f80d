#pragma once

#include <gmock/gmock.h>

#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QTest>
#include <functional>
#include <memory>

#include "app/shell/main_window.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/shell.hpp"
#include "tests/support/survey.hpp"

namespace lifescope::test {

/// Drives a real window with the mouse and the keys, and reads back its cells, text and pixels.
/// A wait that runs out throws, which fails the test.
class WindowTest : public testing::Test {
 protected:
  WindowTest();

  void launch(const ui::Launch& options);
  /// Opens a window on a file that holds the board.
  void launchWith(const Board& start, const EngineChoice& engine = {EngineKind::Cpu});

  static void waitUntil(const std::function<bool()>& done);
  /// Waits for all that was asked so far to be done and shown.
  void settle();
  const BoardStatus& status() { return window_->document().status(); }
  Board board();

  /// Keys go to whichever widget has the focus.
  static void press(const char* keys);
  static void type(const QString& text);
  QPoint positionOf(Point cell);
  void drag(Point from, Point to, Qt::MouseButton button = Qt::LeftButton,
            Qt::KeyboardModifiers keys = {});
  /// The parts of a drag.
  void hold(Point cell);
  void hover(Point cell);
  void letGo(Point cell);
  /// Those of the tabs, as in "a.rle|Untitled *".
  std::string titles();
  QColor colourAt(Point cell);

  /// The modal dialog, or with none the window.
  QWidget& front();
  /// By accessible name, among those showing.
  template <typename Widget>
  Widget& find(const QString& name) {
    for (Widget* widget : front().findChildren<Widget*>()) {
      if (widget->accessibleName() == name && widget->isVisible()) return *widget;
    }
    throw std::runtime_error("no widget is named " + name.toStdString());
  }
  std::string textOf(const QString& label) { return find<QLabel>(label).text().toStdString(); }
  std::string notices();
  void clickButton(const QString& text);
  /// Picks a list's item by the start of its text, with the mouse.
  static void pick(QComboBox& list, const QString& start);
  void setNumber(const QString& field, int value);
  void trigger(const QString& menuText);
  /// Opens a window on a file of any text.
  void launchWithText(std::string_view text);
  static QDialog& awaitDialog();
  void awaitNoDialog();
  /// Types a path into the file dialog that is opening, and accepts it.
  static void answerWithFile(const std::filesystem::path& path);

  Scratch folder_;
  std::unique_ptr<ui::MainWindow> window_;
  Qt::MouseButton held_ = Qt::NoButton;
};

}  // namespace lifescope::test
