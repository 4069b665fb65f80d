#include <QAbstractItemModelTester>

#include "app/library/library_panel.hpp"
#include "app/library/pattern_delegate.hpp"
#include "app/widgets/text.hpp"
#include "tests/window/window_test.hpp"

namespace lifescope::test {
namespace {

using testing::HasSubstr;

class LibraryTest : public WindowTest {
 protected:
  QTreeView& list() { return find<QTreeView>("Patterns"); }
  static void search(const QString& words) {
    press("Ctrl+F");
    type(words);
    QTest::qWait(20);  // for the list's layout
  }
  QPoint first() { return list().visualRect(list().model()->index(0, 0)).center(); }
  QPoint over(Point cell) {
    return list().viewport()->mapFromGlobal(window_->board().mapToGlobal(positionOf(cell)));
  }
  QModelIndex row(const QString& title) {
    QModelIndexList rows;
    waitUntil([&] {
      rows = list().model()->match(list().model()->index(0, 0), Qt::DisplayRole, title, 1,
                                   Qt::MatchExactly | Qt::MatchRecursive);
      return !rows.empty();
    });
    return rows.front();
  }

  void click(const QString& title) {
    list().scrollTo(row(title));
    QTest::mouseClick(list().viewport(), Qt::LeftButton, {},
                      list().visualRect(row(title)).center());
  }

  std::string shownUnder(const QModelIndex& folder) {
    QStringList names;
    for (int place = 0; place < list().model()->rowCount(folder); ++place)
      names << list().model()->index(place, 0, folder).data().toString();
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
  EXPECT_EQ(window_->findChild<ui::PatternTree*>()->model()->rowCount(), 0);
  press("Ctrl+3");
  EXPECT_THAT(shownUnder(row("Breeders")), HasSubstr("breeder.lif"));
  EXPECT_EQ(row("Breeders").parent().data(), "Life");
  const QAbstractItemModelTester tester(list().model(),
                                        QAbstractItemModelTester::FailureReportingMode::Fatal);
  EXPECT_EQ(shownUnder({}), "Favourites|Recent files|Classics|Golly's collection");
  click("Guns");
  EXPECT_TRUE(list().isExpanded(row("Guns")));
  EXPECT_EQ(shownUnder(row("Guns")), "Gosper glider gun|New gun 1|Simkin glider gun");
}

TEST_F(LibraryTest, FavouritesAndRecentFilesAreListedAndRemembered) {
  launchWith({});
  search("pulsar");
  const QRect star = ui::PatternDelegate::starIn(list().visualRect(list().currentIndex()));
  QTest::mouseClick(list().viewport(), Qt::LeftButton, {}, star.center());
  EXPECT_EQ(titles(), "start.rle");
  launchWith({});
  press("Ctrl+3");
  EXPECT_EQ(shownUnder(row("Favourites")), "Pulsar");
  click("Recent files");
  click("start.rle");
  settle();
  press("Ctrl+Shift+F");
  EXPECT_EQ(shownUnder(row("Favourites")), "Pulsar|start.rle");
  EXPECT_TRUE(list().isExpanded(row("Recent files")));
  press("Ctrl+Shift+S");
  answerWithFile(folder_ / "copy.rle");
  awaitNoDialog();
  waitUntil([&] { return shownUnder(row("Recent files")) == "copy.rle|start.rle"; });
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
  EXPECT_EQ(shownUnder(row("ships")), "zebra.rle");
  click("mine");
  trigger("Remove the Chosen Folder");
  EXPECT_THAT(shownUnder({}), testing::Not(HasSubstr("mine")));
  EXPECT_TRUE(std::filesystem::exists(folder_ / "mine/ships/zebra.rle"));
}

TEST_F(LibraryTest, APreviewHasTheCellsAndALineOrTheReasonForNone) {
  ui::Previews previews(40);
  const auto previewOf = [&](const char* name, const char* text) {
    const ui::LibraryEntry entry{name, "", "", ui::qtPath(folder_.write(name, text))};
    waitUntil([&] { return previews.of(entry) != nullptr; });
    return *previews.of(entry);
  };
  const ui::Preview good = previewOf("good.rle", "#C Hello [[ ZOOM 3 ]]\nobo!");
  EXPECT_THAT(good.frame.bytes, testing::ElementsAre(1, 0, 1));
  EXPECT_EQ(good.line, "Hello");
  EXPECT_THAT(previewOf("bad.rle", "x = 1, y = 1\no%!").line.toStdString(),
              HasSubstr("unexpected"));
}

}  // namespace
}  // namespace lifescope::test
