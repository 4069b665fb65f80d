#include <QImageReader>
#include <QLineEdit>
#include <QMovie>

#include "app/time/population_chart.hpp"
#include "core/formats/text_file.hpp"
#include "tests/window/window_test.hpp"

namespace lifescope::test {
namespace {

using testing::HasSubstr;

class TimeTest : public WindowTest {
 protected:
  void goTo(const QString& text) {
    press("Ctrl+G");
    awaitDialog();
    find<QLineEdit>("Generation").setText(text);
    clickButton("Go");
    awaitNoDialog();
    settle();
  }
};

TEST_F(TimeTest, GoesToAGenerationHoweverItIsTyped) {
  const Board start{{}, cells(kGlider)};
  launchWith(start);
  const std::vector<std::pair<QString, Generation>> typed{{"1,000,000", 1'000'000},
                                                          {"+500", 1'000'500},
                                                          {"2^20", 1 << 20},
                                                          {"-576", 1'048'000},
                                                          {"1e3", 1000}};
  for (const auto& [text, generation] : typed) {
    goTo(text);
    EXPECT_EQ(board(), advanced(start, generation, {EngineKind::HashLife}));
  }
  press("B");
  press("B");
  EXPECT_EQ(board(), advanced(start, 998));
}

TEST_F(TimeTest, AHopelessJourneySaysHowLongItWouldTake) {
  launchWith({Laws::parse("B2/S:T300,300"), soup(300, 300)});
  window_->document().goTo(kLastGeneration);
  waitUntil([&] { return status().time.secondsLeft.has_value(); });
  EXPECT_THAT(textOf("Time left"), testing::EndsWith(" years left"));
  press("Esc");
  settle();
  EXPECT_THROW(textOf("Time left"), std::runtime_error);
}

TEST_F(TimeTest, AStepBackFromTheStartSaysWhyNothingHappens) {
  launchWith({{}, cells(kRPentomino)});
  press("B");
  settle();
  EXPECT_THAT(notices(), testing::HasSubstr("first generation"));
}

TEST_F(TimeTest, TheTimelineAndTheChartAreClicked) {
  const Board start{{}, cells(kRPentomino)};
  launchWith(start);
  goTo("400");
  auto& track = find<QWidget>("Timeline");
  QTest::mouseClick(&track, Qt::LeftButton, {}, track.rect().center());
  const Board middle = board();
  EXPECT_NEAR(middle.generation, 200, 2);
  EXPECT_EQ(middle, advanced(start, middle.generation));
  press("Ctrl+7");
  waitUntil([&] { return textOf("Range of the population").starts_with("Counted 5 to"); });
  QTest::qWait(50);  // for the chart's layout
  auto& chart = dynamic_cast<ui::PopulationChart&>(find<QChartView>("Chart of the population"));
  const QPointF place(chart.chart()->mapToPosition({100, 0}).x(),
                      chart.chart()->plotArea().center().y());
  QTest::mouseClick(chart.viewport(), Qt::LeftButton, {},
                    chart.mapFromScene(chart.chart()->mapToScene(place)));
  EXPECT_NEAR(board().generation, 100, 2);
  press("Ctrl+Alt+P");
  answerWithFile(folder_ / "p.csv");
  awaitNoDialog();
  settle();
  EXPECT_THAT(formats::readBytes(folder_ / "p.csv", 1 << 20),
              testing::StartsWith("generation,population\r\n0,5\r\n8,18\r\n"));
}

TEST_F(TimeTest, TheTimelineZoomsInOnWhatALongJumpSqueezed) {
  launchWith({{}, cells(kGlider)});
  goTo("1e9");
  auto& track = find<QWidget>("Timeline");
  QWheelEvent wheel({0, 5}, {}, {}, {0, 120 * 23}, {}, {}, Qt::NoScrollPhase, false);
  QApplication::sendEvent(&track, &wheel);
  EXPECT_EQ(textOf("End of the timeline"), "119");
  QTest::mouseClick(&track, Qt::LeftButton, {}, track.rect().center());
  EXPECT_NEAR(board().generation, 60, 1);
  goTo("5000");
  EXPECT_EQ(textOf("End of the timeline"), "5,000");
  clickButton("All");
  EXPECT_EQ(textOf("End of the timeline"), "1,000,000,000");
}

TEST_F(TimeTest, ExportsOnePeriodAsAGif) {
  launchWith({{}, cells("3o!")});
  press("Ctrl+Shift+G");
  awaitDialog();
  setNumber("Pixels a side, at most", 80);
  waitUntil([&] { return textOf("Size of the GIF").starts_with("80 × 80 pixels"); });
  EXPECT_EQ(find<QLabel>("Preview").movie()->frameCount(), 2);
  clickButton("Export…");
  answerWithFile(folder_ / "a.gif");
  awaitNoDialog();
  settle();
  QImageReader gif(QString::fromStdString(folder_ / "a.gif"));
  ASSERT_EQ(gif.imageCount(), 2);
  EXPECT_EQ(gif.loopCount(), -1);
  const ui::Theme theme = window_->board().theme();
  for (const QColor& left : {theme.cell, theme.board}) {
    const QImage frame = gif.read();
    EXPECT_EQ(frame.size(), QSize(80, 80));
    EXPECT_EQ(frame.pixelColor(24, 40), left);
    EXPECT_EQ(frame.pixelColor(40, 40), theme.cell);
  }
}

}  // namespace
}  // namespace lifescope::test
