#include "tests/window/window_test.hpp"

#include <QAbstractItemView>
#include <QApplication>
#include <QSettings>
#include <QSpinBox>
#include <QToolButton>

#include "app/widgets/text.hpp"

namespace lifescope::test {

WindowTest::WindowTest() {
  qputenv("XDG_DATA_HOME", (folder_ / "data").c_str());
  QSettings::setPath(QSettings::IniFormat, QSettings::UserScope,
                     ui::qt((folder_ / "settings").string()));
}

void WindowTest::launch(const ui::Launch& options) {
  window_.reset();
  survey();  // or `auto` would start without the devices
  window_ = std::make_unique<ui::MainWindow>(options);
  window_->resize(1280, 720);
  window_->show();
  waitUntil([&] { return window_->isActiveWindow(); });
  settle();
}

void WindowTest::launchWith(const Board& start, const EngineChoice& engine) {
  formats::writeFile(folder_ / "start.rle", start, {"Name", "Author", {"Comment"}});
  launch({.files = {ui::qtPath(folder_ / "start.rle")}, .engine = engine, .findDevices = survey});
}

void WindowTest::launchWithText(std::string_view text) {
  launch({.files = {ui::qtPath(folder_.write("start.rle", text))},
          .engine = {EngineKind::Cpu},
          .findDevices = survey});
}

void WindowTest::waitUntil(const std::function<bool()>& done) {
  if (!QTest::qWaitFor(done, 120'000)) throw std::runtime_error("the window never got there");
}

void WindowTest::settle() {
  QTest::qWait(1);
  waitUntil([&] { return !window_->jobs().busy() && !window_->document().jobs().busy(); });
  const Ticket ticket =
      window_->document().runner().post([](Session& session) { session.board().board(); });
  waitUntil(
      [&] { return status().acknowledged >= ticket && !status().stepping && !status().preparing; });
}

Board WindowTest::board() {
  settle();
  return window_->document().runner().snapshot().get().sheet.board;
}

void WindowTest::press(const char* keys) {
  QWidget* focus = QApplication::focusWidget();
  QTest::keySequence(focus != nullptr ? focus : QApplication::activeWindow(), QKeySequence(keys));
}

void WindowTest::type(const QString& text) {
  QTest::keyClicks(QApplication::focusWidget(), text);
}

QPoint WindowTest::positionOf(Point cell) {
  const ui::Camera& camera = window_->board().camera();
  return (camera.centreOf(cell) / window_->devicePixelRatio()).toPoint();
}

void WindowTest::drag(Point from, Point to, Qt::MouseButton button, Qt::KeyboardModifiers keys) {
  const QPoint end = positionOf(to);
  QTest::mousePress(&window_->board(), button, keys, positionOf(from));
  // QTest::mouseMove() takes no modifiers.
  QMouseEvent move(QEvent::MouseMove, end, end, Qt::NoButton, button, keys);
  QApplication::sendEvent(&window_->board(), &move);
  QTest::mouseRelease(&window_->board(), button, keys, end);
}

void WindowTest::hold(Point cell) {
  held_ = Qt::LeftButton;
  QTest::mousePress(&window_->board(), Qt::LeftButton, {}, positionOf(cell));
}

void WindowTest::hover(Point cell) {
  // With no button down, QTest::mouseMove() moves the cursor, which misses on a scaled screen.
  const QPoint at = positionOf(cell);
  QMouseEvent move(QEvent::MouseMove, at, at, Qt::NoButton, held_, {});
  QApplication::sendEvent(&window_->board(), &move);
}

void WindowTest::letGo(Point cell) {
  held_ = Qt::NoButton;
  QTest::mouseRelease(&window_->board(), Qt::LeftButton, {}, positionOf(cell));
}

std::string WindowTest::titles() {
  settle();
  const QTabBar& bar = *window_->tabs().findChild<QTabBar*>();
  QStringList all;
  for (int index = 0; index < bar.count(); ++index) all << bar.tabText(index);
  return all.join('|').toStdString();
}

QColor WindowTest::colourAt(Point cell) {
  return window_->board().grab().toImage().pixelColor(positionOf(cell) *
                                                      window_->devicePixelRatio());
}

std::string WindowTest::notices() {
  settle();
  QTest::qWait(1);  // the newest status can overtake a notice that was sent before it
  std::string all;
  for (const ui::NoticeBar* bar :
       {&window_->tabs().notices(), &window_->tabs().current().notices()}) {
    for (const QLabel* label : bar->findChildren<QLabel*>()) {
      if (label->isVisible()) all += label->text().toStdString();
    }
  }
  return all;
}

QWidget& WindowTest::front() {
  QWidget* dialog = QApplication::activeModalWidget();
  return dialog != nullptr ? *dialog : *window_;
}

void WindowTest::clickButton(const QString& text) {
  QAbstractButton* found = nullptr;
  waitUntil([&] {
    for (QAbstractButton* button : front().findChildren<QAbstractButton*>()) {
      const auto* tool = qobject_cast<QToolButton*>(button);
      const bool showsText = tool == nullptr || tool->icon().isNull() ||
                             tool->toolButtonStyle() != Qt::ToolButtonIconOnly;
      if (showsText && button->isVisible() && button->text().remove('&').contains(text))
        found = button;
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);  // it may have no size yet
    return found != nullptr;
  });
  QTest::mouseClick(found, Qt::LeftButton, {}, QPoint(8, found->height() / 2));
}

void WindowTest::pick(QComboBox& list, const QString& start) {
  waitUntil([&] { return list.findText(start, Qt::MatchStartsWith) >= 0; });
  list.showPopup();
  QAbstractItemView& view = *list.view();
  const QModelIndex item = view.model()->index(list.findText(start, Qt::MatchStartsWith), 0);
  view.scrollTo(item);
  // A list ignores a release that follows its opening too soon, unless the mouse has moved.
  QTest::mouseMove(view.viewport(), view.visualRect(item).center());
  QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(item).center());
  waitUntil([&] { return !view.isVisible(); });
}

void WindowTest::setNumber(const QString& field, int value) {
  auto& box = find<QSpinBox>(field);
  box.selectAll();
  QTest::keyClicks(&box, QString::number(value));
}

void WindowTest::trigger(const QString& menuText) {
  for (const QMenu* menu : window_->findChildren<QMenu*>()) {
    for (QAction* action : menu->actions()) {
      if (action->text().remove('&') != menuText) continue;
      action->trigger();
      return;
    }
  }
  throw std::runtime_error("no menu has " + menuText.toStdString());
}

QDialog& WindowTest::awaitDialog() {
  waitUntil([] {
    return qobject_cast<QDialog*>(QApplication::activeWindow()) != nullptr &&
           QApplication::activeWindow()->isVisible();
  });
  return *qobject_cast<QDialog*>(QApplication::activeWindow());
}

void WindowTest::awaitNoDialog() {
  waitUntil([] { return QApplication::activeModalWidget() == nullptr; });
  window_->activateWindow();  // there is no window manager to do it
  waitUntil([&] { return window_->isActiveWindow(); });
  settle();
}

void WindowTest::answerWithFile(const std::filesystem::path& path) {
  waitUntil([] { return qobject_cast<QFileDialog*>(QApplication::activeWindow()) != nullptr; });
  QWidget* field = QApplication::focusWidget();
  press("Ctrl+A");
  QTest::keyClicks(field, ui::qt(path.string()));
  if (QWidget* completions = QApplication::activePopupWidget()) completions->close();
  QTest::keyClick(field, Qt::Key_Return);
  waitUntil(
      [] { return qobject_cast<QFileDialog*>(QApplication::activeModalWidget()) == nullptr; });
  QTest::qWait(1);
}

}  // namespace lifescope::test
