#include <gmock/gmock.h>

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QMenu>
#include <QTest>
#include <QTreeWidget>

#include "tests/window/window_test.hpp"

namespace lifescope::test {
namespace {

using testing::HasSubstr;

class KeysTest : public WindowTest {
 protected:
  void offerKey(const QString& action, const char* key) {
    auto& tree = find<QTreeWidget>("Keys");
    tree.setCurrentItem(tree.findItems(action, Qt::MatchRecursive, 1).front());
    find<QLineEdit>("New key").setFocus();
    press(key);
  }

  static void chooseFromMenu(const QString& text) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    ASSERT_NE(menu, nullptr);
    const QList<QAction*> actions = menu->actions();
    const auto found = std::ranges::find(actions, text, &QAction::iconText);
    ASSERT_NE(found, actions.end());
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
  }
};

TEST_F(KeysTest, AKeyIsReboundWithItsConflictShownAndIsRemembered) {
  launchWith({{}, cells(kGlider)});
  press("F1");
  QDialog& dialog = awaitDialog();
  offerKey("Next Generation", "Left");
  EXPECT_THAT(textOf("Conflict"), HasSubstr("needed by the board"));
  offerKey("Next Generation", "B");
  EXPECT_THAT(textOf("Conflict"), HasSubstr("B is a key of Previous Generation"));
  clickButton("Replace");
  dialog.close();
  launchWith({{}, cells(kGlider)});
  for (const char* key : {"B", "B", "Space"}) press(key);
  EXPECT_EQ(board().generation, 2U);
  press("F1");
  QDialog& again = awaitDialog();
  clickButton("Reset All");
  again.close();
  awaitNoDialog();
  press("B");
  EXPECT_EQ(board().generation, 1U);
}

TEST_F(KeysTest, ThePaletteFindsAndRunsACommand) {
  launchWith({{}, cells(kGlider)});
  press("Ctrl+Shift+A");
  waitUntil([] { return QApplication::activePopupWidget() != nullptr; });
  QWidget* field = QApplication::activePopupWidget()->focusWidget();
  QTest::keyClicks(field, "gen next");
  QTest::keyClick(field, Qt::Key_Return);
  EXPECT_EQ(board(), advanced({{}, cells(kGlider)}, 1));
  EXPECT_FALSE(status().running);
}

TEST_F(KeysTest, ARightClickOpensAMenuAndARightDragPans) {
  launchWith({{}, cells(kGlider)});
  const QPoint before = positionOf({});
  drag({0, 0}, {3, 0}, Qt::RightButton);
  EXPECT_EQ(QApplication::activePopupWidget(), nullptr);
  EXPECT_GT(positionOf({}).x(), before.x());
  for (const char* command : {"Select All", "Clear Inside"}) {
    drag({1, 1}, {1, 1}, Qt::RightButton);
    chooseFromMenu(command);
    settle();
  }
  EXPECT_EQ(board(), Board{});
}

TEST_F(KeysTest, CopyKeepsTheNotesOnlyForTheWholePatternAndCopyImageGivesAPicture) {
  launchWith({{}, cells(kGlider)});
  const auto copied = [&] {
    press("Ctrl+C");
    settle();
    return QApplication::clipboard()->text().toStdString();
  };
  press("A");
  EXPECT_THAT(copied(), testing::StartsWith("#N Name\n#O Author\n#C Comment\nx = 3"));
  window_->document().select(Pattern::filled({0, 2, 3, 3}));
  EXPECT_THAT(copied(), testing::StartsWith("x = 3, y = 1"));
  press("Ctrl+Shift+C");
  settle();
  EXPECT_EQ(QApplication::clipboard()->image().size(), QSize(80, 48));
  press("K");
  settle();
  press("Ctrl+Shift+C");
  EXPECT_EQ(QApplication::clipboard()->image().size(), window_->board().size());
}

TEST_F(KeysTest, OneKeyGivesTheNextSoupInTheSameTabWithItsSymmetry) {
  launchWith({Laws::parse("B36/S23"), {}});
  window_->findChild<QAction*>("soup-symmetry-4")->trigger();
  std::vector<Pattern> soups;
  for (int soup = 0; soup < 2; ++soup) {
    press("D");
    settle();
    EXPECT_TRUE(status().running);
    press("Ctrl+R");
    soups.push_back(board().pattern);
    EXPECT_EQ(turned(soups.back(), kHalfTurn, soups.back().bounds()), soups.back());
  }
  EXPECT_NE(soups[0], soups[1]);
  EXPECT_EQ(titles(), "start.rle|Soup");
  EXPECT_EQ(status().laws, Laws::parse("B36/S23"));
}

TEST_F(KeysTest, AnApgcodeTakesTheBoardsRuleUnlessItComesWithOne) {
  launchWith({Laws::parse("B36/S23"), {}});
  for (const auto& [text, rule] :
       {std::pair("xq4_153", "B36/S23"), {"xq4_153/b3s238", "B3/S238"}, {"3o!", "B3/S23"}}) {
    QApplication::clipboard()->setText(text);
    press("Ctrl+Shift+O");
    EXPECT_EQ(board().laws.rule, Rule::parse(rule)) << text;
  }
}

}  // namespace
}  // namespace lifescope::test
