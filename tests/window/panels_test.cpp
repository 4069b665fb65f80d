#include <QChartView>
#include <QLineSeries>
#include <QTreeView>
#include <thread>

#include "app/compare/step_time_panel.hpp"
#include "app/widgets/text.hpp"
#include "tests/window/window_test.hpp"

namespace lifescope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class PanelsTest : public WindowTest {
 protected:
  /// The points of each line of the chart.
  std::map<std::string, int> points() {
    std::map<std::string, int> counts;
    for (QAbstractSeries* series :
         window_->findChild<ui::StepTimePanel*>()->findChild<QChartView*>()->chart()->series()) {
      counts[series->name().toStdString()] = qobject_cast<QLineSeries*>(series)->count();
    }
    return counts;
  }

  QModelIndexList rowsWith(const QString& text) {
    const QAbstractItemModel& model = *find<QTreeView>("Devices").model();
    return model.match(model.index(0, 0), Qt::DisplayRole, text, -1,
                       Qt::MatchContains | Qt::MatchRecursive);
  }

  const drivers::Device best_ = survey().inventory.find("");
  const std::string bestLabel_ = ui::nameOf(EngineId::on(best_)).toStdString();
};

TEST_F(PanelsTest, TheFirstLaunchRunsOnOpenClWithTheTreeOpenAndTheChartFilling) {
  launch({.findDevices = survey});
  EXPECT_TRUE(status().running);
  waitUntil([&] { return textOf("Engine at work") == bestLabel_; });
  waitUntil([&] { return points()["CPU"] >= 2 && points()[bestLabel_] >= 2; });
  EXPECT_THAT(textOf("Verdict"), HasSubstr(bestLabel_));
  EXPECT_THAT(textOf("Legend"), AllOf(HasSubstr("CPU"), HasSubstr("s</b>")));
  const QModelIndexList inUse = rowsWith("in use");
  ASSERT_EQ(inUse.size(), 1);
  EXPECT_TRUE(find<QTreeView>("Devices").isExpanded(inUse.front()));
  EXPECT_TRUE(find<QTreeView>("Devices").visualRect(rowsWith("Global memory").front()).isEmpty());
  EXPECT_FALSE(find<QTreeView>("Devices").visualRect(inUse.front()).isEmpty());
  EXPECT_GE(status().laws.grid.area().width(), 4096);
  const QSize board = window_->board().size();
  EXPECT_GE(board.width() * board.height(), 0.55 * 1280 * 720);
  EXPECT_GE(find<QChartView>("Chart of step times").chart()->plotArea().height(), 180);
  EXPECT_EQ(notices(), "");
}

TEST_F(PanelsTest, TheTreeShowsPropertiesAndRunsTheBoardOnADevice) {
  launchWith({{}, cells(kGlider)});
  waitUntil([&] { return !rowsWith("Compute units").empty(); });
  EXPECT_EQ(rowsWith("Compute units").size(), survey().inventory.usable.size());
  EXPECT_EQ(rowsWith("Global memory").front().siblingAtColumn(1).data().toString().toStdString(),
            formatBytes(survey().inventory.platforms.front().devices.front().facts().memoryBytes));
  EXPECT_TRUE(rowsWith("in use").empty());
  clickButton("Run here");
  settle();
  EXPECT_TRUE(status().running);
  EXPECT_EQ(status().engine, EngineId::on(best_));
  EXPECT_EQ(rowsWith("in use").size(), 1);
}

TEST_F(PanelsTest, WithSamplingOffOnlyTheDriverIsCharted) {
  launchWith({{}, cells(kGlider)});
  clickButton("Sample other engines");
  press("Return");
  waitUntil([&] { return points()["At work: CPU"] >= 4; });
  EXPECT_EQ(points().size(), 1U);
}

TEST_F(PanelsTest, ASmallBoardGetsNoVerdictButAButtonForALargerOne) {
  launchWith({{}, cells(kGosperGun)});
  window_->document().setEngine({EngineKind::HashLife});
  press("Return");
  waitUntil([&] { return textOf("Verdict").find("too small") != std::string::npos; });
  waitUntil([&] { return textOf("Legend").find("At work: HashLife") != std::string::npos; });
  clickButton("Try a Larger Board");
  waitUntil([&] { return textOf("Verdict").find("Still measuring") != std::string::npos; });
  EXPECT_GE(status().laws.grid.area().width(), 4096);
}

TEST_F(PanelsTest, AMismatchIsShownLoudlyAndNotCharted) {
  launchWith({{}, cells(kGlider)});
  Q_EMIT window_->document().timed({EngineId::on(best_), 1e-6, 1234, true});
  EXPECT_THAT(notices(), AllOf(HasSubstr("Mismatch"), HasSubstr("1,234"), HasSubstr(bestLabel_)));
  EXPECT_THAT(textOf("Mismatch"), HasSubstr("1,234"));
  EXPECT_TRUE(points().empty());
}

TEST_F(PanelsTest, WithNoDriverItRunsOnTheCpuAndSaysWhatToInstall) {
  launch({.findDevices = [](const std::stop_token&) {
    return devices::Survey{{}, {.alarms = {"Install PoCL."}}};
  }});
  waitUntil([&] { return status().generation > 3; });
  EXPECT_EQ(textOf("Engine at work"), "CPU");
  EXPECT_THAT(notices(), HasSubstr("Install PoCL"));
}

TEST_F(PanelsTest, TheWelcomeMovesAndTakesCommandsWhileNoDriverAnswers) {
  launch({.findDevices = [](const std::stop_token& stop) {
    while (!stop.stop_requested()) std::this_thread::sleep_for(std::chrono::milliseconds(5));
    return devices::Survey{};
  }});
  waitUntil([&] { return status().generation > 3; });
  press("Ctrl+N");
  settle();
  drag({0, 0}, {2, 0});
  press("F6");
  settle();
  EXPECT_EQ(textOf("Name"), "Blinker");
  EXPECT_TRUE(status().laws.grid.unbounded());
}

}  // namespace
}  // namespace lifescope::test
