#include <QSvgRenderer>
#include <QToolButton>
#include <QXYSeries>

#include "app/compare/compare_panel.hpp"
#include "tests/window/window_test.hpp"

#include <QClipboard>
#include <QLegendMarker>
#include "app/theme/theme.hpp"

namespace lifescope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class CompareTest : public WindowTest {
 protected:
  CompareTest() { launchWith({{}, cells(kGlider)}); }

  /// Of the series whose names have the text.
  int points(const QString& name) {
    int count = 0;
    for (QAbstractSeries* series : window_->findChild<ui::SweepChart*>()->chart()->series()) {
      if (series->name().contains(name)) count += qobject_cast<QXYSeries*>(series)->count();
    }
    return count;
  }

  void produce(const QString& command, const std::string& name) {
    trigger(command);
    answerWithFile(folder_ / name);
    waitUntil([&] { return std::filesystem::exists(folder_ / name); });
  }

  void open(const std::filesystem::path& path) {
    trigger("Open a Report…");
    answerWithFile(path);
  }

  void showPage(int index) { find<QTabBar>("Comparison pages").setCurrentIndex(index); }
};

TEST_F(CompareTest, ASweepPausesTheBoardShowsPointsAsTheyComeAndCanBeCancelled) {
  press("Return");
  press("Ctrl+6");
  EXPECT_THAT(textOf("Race method"), HasSubstr("F9"));
  waitUntil([&] { return find<QToolButton>("Sweep").isEnabled(); });
  press("F9");
  waitUntil([&] { return points("read-back") >= 1; });
  const Generation held = status().generation;
  waitUntil([&] { return points("Plain CPU loop") >= 3; });
  EXPECT_EQ(status().generation, held);
  EXPECT_THAT(textOf("Comparison status"), HasSubstr("Timing Life, B3/S23"));
  press("Esc");
  waitUntil([&] { return status().generation > held && !window_->jobs().busy(); });
  EXPECT_THAT(notices(), HasSubstr("cancelled"));
  EXPECT_THAT(find<QChartView>("Sweep chart").chart()->title().toStdString(), HasSubstr("the CPU"));

  trigger("Add the Last Results");
  waitUntil([&] { return points("Recorded: CPU") >= 2; });
  trigger("Close the Recorded Reports");
  produce("Save the Report…", "mine.json");
  open(folder_ / "mine.json");
  waitUntil([&] { return points("Recorded: CPU") >= 2; });
}

TEST_F(CompareTest, TheSampleIsLabelledChartedListedAndExported) {
  trigger("Add the Recorded H100");
  waitUntil([&] { return points("Recorded: H100") > 10; });
  EXPECT_GE(points("crossover"), 1);
  Q_EMIT window_->findChild<ui::SweepChart*>()->legendClicked("Recorded: CPU");
  EXPECT_EQ(points("Recorded: CPU"), 0);
  trigger("Cells per Second");
  produce("Export…", "sweep.svg");
  EXPECT_THAT(contentsOf(folder_ / "sweep.svg"),
              AllOf(HasSubstr("Tcells/s"), HasSubstr("H100"), HasSubstr("With read-back"),
                    HasSubstr("by the size of the board"), HasSubstr(", 2026-")));
  EXPECT_TRUE(QSvgRenderer(QString::fromStdString(folder_ / "sweep.svg")).isValid());

  showPage(3);
  EXPECT_EQ(find<QWidget>("Bar charts").findChildren<QChartView*>().size(), 10);
  produce("Export…", "bars.png");
  EXPECT_EQ(QImage(QString::fromStdString(folder_ / "bars.png")).width(), 2400);

  showPage(4);
  const QAbstractItemModel& table = *find<QTreeView>("Table of results").model();
  EXPECT_THAT(table.index(0, 0).data().toString().toStdString(), HasSubstr("Recorded on 20"));
  produce("Export…", "all.csv");
  EXPECT_EQ(std::ranges::count(contentsOf(folder_ / "all.csv"), '\n'),
            1 + table.rowCount(table.index(0, 0)));
}

TEST_F(CompareTest, ARaceEndsWithItsCellsComparedAndCanBeCopied) {
  press("Ctrl+6");
  waitUntil([&] { return find<QToolButton>("Race").isEnabled(); });
  find<QComboBox>("Board of the race").setCurrentIndex(1);
  press("F12");
  waitUntil(
      [&] { return textOf("Race headline").find("All made the same cells") != std::string::npos; });
  trigger("Copy the Picture");
  const QImage picture = QApplication::clipboard()->image();
  std::set<QRgb> colours;
  for (int x = 0; x < picture.width(); ++x) colours.insert(picture.pixel(x, picture.height() / 2));
  EXPECT_TRUE(colours.contains(ui::colourOf({EngineKind::Cpu}).rgb()));
  EXPECT_TRUE(colours.contains(ui::deviceColour(0).rgb()));
}

TEST_F(CompareTest, TheRecordedH100IsExplainedAndExportedAsOnePage) {
  trigger("Add the Recorded H100");
  waitUntil([&] { return points("Recorded: H100") > 10; });
  showPage(2);
  EXPECT_THAT(textOf("Explanation"), AllOf(HasSubstr("% of the time is"), HasSubstr("wins from")));
  EXPECT_EQ(find<QChartView>("Shares of the time").chart()->legend()->markers().size(), 3);
  EXPECT_EQ(find<QChartView>("Roofline").chart()->series().size(), 3);
  produce("Export a Web Page…", "all.html");
  const QString page = QString::fromStdString(contentsOf(folder_ / "all.html"));
  EXPECT_EQ(page.count("src=\"data:image/png"), 5);
  EXPECT_EQ(page.count("src="), 5);
  EXPECT_TRUE(page.contains("<td>16,384²</td>"));
}

TEST_F(CompareTest, WrongResultsAreMarkedNamesStayTextAndBadFilesAreRefused) {
  bench::Report report = bench::Report::begin({});
  const bench::Contender card{"opencl", "<b>Card", "0:0"};
  report.results = {{{{}, card, 64, {}, "B2/S:T64,64"}, {1, 1, 1}, 4096, 0, 8, false},
                    {{{}, card, 128, {}, "B2/S:T128,128"}, {1, 1, 1}, 16384, 0, 8, true}};
  open(folder_.write("odd.json", report.toJson()));
  waitUntil([&] { return points("wrong") == 1; });
  EXPECT_EQ(points("&lt;b&gt;Card"), 1);
  produce("Export a Web Page…", "odd.html");
  EXPECT_THAT(contentsOf(folder_ / "odd.html"),
              AllOf(HasSubstr("&lt;b&gt;Card"), Not(HasSubstr("<b>"))));
  open(folder_.write("cut.json", report.toJson().substr(0, 99)));
  waitUntil([&] { return !notices().empty(); });
  EXPECT_THAT(notices(), HasSubstr("cut.json: it is not a whole report"));
  EXPECT_EQ(points("wrong"), 1);
}

}  // namespace
}  // namespace lifescope::test
