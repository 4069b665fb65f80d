#include <QAbstractItemModelTester>

#include "app/library/library_panel.hpp"
#include "app/widgets/text.hpp"
#include "tests/window/window_test.hpp"

namespace lifescope::test {
namespace {

using testing::HasSubstr;

class LibraryTest : public WindowTest {
 protected:
  QListView& list() { return find<QListView>("Patterns"); }
  static void search(const QString& words) {
    press("Ctrl+F");
    type(words);
    QTest::qWait(20);  // for the list's layout
  }
  QPoint first() { return list().visualRect(list().model()->index(0, 0)).center(); }
  QPoint over(Point cell) {
    return list().viewport()->mapFromGlobal(window_->board().mapToGlobal(positionOf(cell)));
  }
  std::string shown() {
    QStringList names;
    for (int row = 0; row < list().model()->rowCount(); ++row)
      names << list().model()->index(row, 0).data().toString();
    return names.join('|').toStdString();
  }
};

TEST_F(LibraryTest, AClickOpensAndTheNextTakesItsTabUnlessItWasEdited) {
  launchWith({});
  for (const char* name : {"acorn", "pulsar", "toad"}) {
    search(name);
    QTest::mouseClick(list().viewport(), Qt::LeftButton, {}, first());
    settle();
    if (name[0] == 'p') drag({-3, -3}, {-3, -3});
  }
  EXPECT_EQ(titles(), "start.rle|Pulsar *|Toad");
  EXPECT_EQ(board().pattern, cells("b3o$3o!"));
  search("gosper gun");
  press("Return");
  EXPECT_EQ(board().pattern, cells(kGosperGun));
  EXPECT_FALSE(status().running);
}

TEST_F(LibraryTest, ADragStampsAndCanBeTurnedOnTheWay) {
  launchWith({});
  search("glider");
  QTest::mousePress(list().viewport(), Qt::LeftButton, {}, first());
  QTest::mouseMove(list().viewport(), over({0, 0}));
  settle();
  press("X");
  QTest::mouseMove(list().viewport(), over({6, 3}));
  QTest::mouseRelease(list().viewport(), Qt::LeftButton, {}, over({6, 3}));
  EXPECT_EQ(board().pattern, cells("bo$o$3o!", {5, 2}));
  EXPECT_EQ(titles(), "start.rle *");
}

TEST_F(LibraryTest, ADragThatEndsElsewhereDoesNothing) {
  launchWith({});
  search("glider");
  QTest::mousePress(list().viewport(), Qt::LeftButton, {}, first());
  QTest::mouseMove(list().viewport(), first() + QPoint(0, 90));
  QTest::mouseRelease(list().viewport(), Qt::LeftButton, {}, first() + QPoint(0, 90));
  EXPECT_EQ(board(), Board{});
  EXPECT_EQ(window_->board().paste(), nullptr);
}

TEST_F(LibraryTest, CategoriesAndGollysCollectionAppearOnceItIsShown) {
  launchWith({});
  EXPECT_EQ(window_->findChild<ui::PatternList*>()->model()->rowCount(), 0);
  press("Ctrl+3");
  waitUntil([&] { return list().model()->rowCount() > 300; });
  const QAbstractItemModelTester tester(list().model(),
                                        QAbstractItemModelTester::FailureReportingMode::Fatal);
  pick(find<QComboBox>("Category"), "    Guns");
  EXPECT_EQ(shown(), "Gosper glider gun|New gun 1|Simkin glider gun");
  pick(find<QComboBox>("Category"), "    HashLife");
  EXPECT_THAT(shown(), HasSubstr("metapixel-galaxy"));
}

TEST_F(LibraryTest, AFolderIsAddedRememberedAndRemoved) {
  std::filesystem::create_directories(folder_ / "mine/ships");
  folder_.write("mine/ships/zebra.rle", "3o!");
  launchWith({});
  trigger("Add a Folder…");
  answerWithFile(folder_ / "mine");
  awaitNoDialog();
  launchWith({});
  press("Ctrl+3");
  pick(find<QComboBox>("Category"), "mine (1)");
  EXPECT_EQ(shown(), "zebra.rle");
  trigger("Remove the Chosen Folder");
  EXPECT_THAT(shown(), testing::Not(HasSubstr("zebra.rle")));
  EXPECT_TRUE(std::filesystem::exists(folder_ / "mine/ships/zebra.rle"));
}

TEST_F(LibraryTest, APreviewHasTheCellsAndALineOrTheReasonForNone) {
  ui::Previews previews;
  const auto previewOf = [&](const char* name, const char* text) {
    const ui::LibraryEntry entry{name, "", "", ui::qtPath(folder_.write(name, text))};
    waitUntil([&] { return previews.of(entry) != nullptr; });
    return *previews.of(entry);
  };
  const ui::Preview good = previewOf("good.rle", "#C Hello\nobo!");
  EXPECT_THAT(good.frame.bytes, testing::ElementsAre(1, 0, 1));
  EXPECT_EQ(good.line, "Hello");
  EXPECT_THAT(previewOf("bad.rle", "x = 1, y = 1\no%!").line.toStdString(),
              HasSubstr("unexpected"));
}

}  // namespace
}  // namespace lifescope::test
