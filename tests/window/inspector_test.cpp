#include <gmock/gmock.h>

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QTest>
#include <QTextBrowser>
#include <QTreeView>

#include "app/inspector/notes_markup.hpp"
#include "core/analysis/cells.hpp"
#include "tests/window/window_test.hpp"

namespace lifescope::test {
namespace {

using testing::HasSubstr;

class InspectorTest : public WindowTest {
 protected:
  void awaitText(const QString& label, const std::string& text) {
    waitUntil([&] { return textOf(label) == text; });
  }

  std::string column(int number) {
    const QAbstractItemModel& model = *find<QTreeView>("Census").model();
    QStringList all;
    for (int row = 0; row < model.rowCount(); ++row)
      all << model.index(row, number).data().toString();
    return all.join('|').toStdString();
  }
};

TEST_F(InspectorTest, ItFollowsTheSelectionAndCanFollowASpaceship) {
  launchWith({{}, cells(kGlider).united(cells("2o$2o!", {-9, 9}))});
  press("F6");
  settle();
  EXPECT_THAT(textOf("Kind"), HasSubstr("does not repeat itself"));
  window_->document().select(Pattern::filled({0, 0, 3, 3}));
  awaitText("Name", "Glider");
  QTest::qWait(1);
  EXPECT_EQ(textOf("Kind") + textOf("Period") + textOf("Speed") + textOf("apgcode"),
            "Spaceship4c/4 diagonalxq4_153");
  EXPECT_FALSE(find<QLabel>("Picture").pixmap().isNull());
  EXPECT_EQ(notices(), "");
  clickButton("Copy apgcode");
  EXPECT_EQ(QApplication::clipboard()->text(), "xq4_153");
  clickButton("Follow it");
  window_->document().goTo(4'000'000'000);
  settle();
  const Point middle{1'000'000'001, 1'000'000'001};
  const ui::Camera& camera = window_->board().camera();
  EXPECT_TRUE(Rect::at(middle, 1, 1).grown(2).contains(camera.cellAt(camera.middle())));
  EXPECT_EQ(status().frame.at(middle + Point{1, 0}), 1);
}

TEST_F(InspectorTest, AGunHasItsPeriodAndEachTabItsOwnFindings) {
  launchWith({{}, cells(kGosperGun)});
  press("F6");
  settle();
  press("Ctrl+N");
  awaitText("Name", "Untitled");
  press("Ctrl+Tab");
  QTest::qWait(1);
  EXPECT_EQ(textOf("Kind") + textOf("Period") + textOf("Cells"), "Gun3036");
  EXPECT_EQ(find<QTextBrowser>("Notes").toPlainText(), "By Author\nComment");
}

TEST(Notes, AddressesBecomeLinksAndAllElseStaysText) {
  const formats::Notes notes{
      "", "", {"<img src=x> [[ ZOOM 2 ]]", "(see www.a.org/w/Eater_(1)?a=1&b=2). file:///etc"}};
  EXPECT_EQ(ui::markupOf(notes).toStdString(),
            "&lt;img src=x&gt;<br>(see <a "
            "href=\"https://www.a.org/w/Eater_(1)?a=1&amp;b=2\">www.a.org/w/Eater_(1)?a=1&amp;b=2</"
            "a>). file:///etc");
}

TEST_F(InspectorTest, TheCensusSortsCopiesAndShowsItsObjects) {
  launchWith({{}, cells(kRPentomino)});
  press("Shift+F6");
  const Board settled = board();
  EXPECT_EQ(settled.generation, 1103U);
  EXPECT_EQ(column(1), "8|6|4|4|1|1|1");
  auto& table = find<QTreeView>("Census");
  table.sortByColumn(0, Qt::AscendingOrder);
  EXPECT_EQ(column(0), "Beehive|Blinker|Block|Boat|Glider|Loaf|Ship");
  press("Ctrl+R");
  settle();
  const QModelIndex boat = table.model()->index(3, 0);
  EXPECT_FALSE(boat.data(Qt::DecorationRole).value<QIcon>().isNull());
  table.scrollTo(boat);
  QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(boat).center());
  EXPECT_EQ(board(), settled);
  int marked = 0;
  const Rect view = window_->board().camera().viewport().cells();
  for (const analysis::Cell& cell : analysis::cellsOf(settled.pattern.clipped(view.grown(-1))))
    marked += colourAt(cell.place()) == window_->board().theme().ghost ? 1 : 0;
  EXPECT_EQ(marked, 5);
  press("Ctrl+C");
  EXPECT_EQ(QApplication::clipboard()->text(), "Boat\t1\tStill life\t1\t5\txs5_253\n");
  clickButton("Copy CSV");
  EXPECT_THAT(QApplication::clipboard()->text().toStdString(),
              HasSubstr("\r\nGlider,6,xq4_153\r\n"));
  drag(view.topLeft() + Point{5, 5}, view.topLeft() + Point{6, 5});
  settle();
  EXPECT_THAT(textOf("Summary of the census"), HasSubstr("edited since"));
}

}  // namespace
}  // namespace lifescope::test
