#include <QChartView>
#include <QDockWidget>
#include <QLineSeries>
#include <QTreeView>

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
    for (QAbstractSeries* series : window_->findChild<QDockWidget*>("Step Times")
                                       ->findChild<QChartView*>()
                                       ->chart()
                                       ->series()) {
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
  const std::string bestLabel_ = EngineId::on(best_).label();
};

TEST_F(PanelsTest, TheFirstLaunchRunsOnOpenClWithTheTreeOpenAndTheChartFilling) {
  launch({.findDevices = survey});
  EXPECT_TRUE(status().running);
  EXPECT_EQ(textOf("Engine at work"), bestLabel_);
  waitUntil([&] { return points()["CPU"] >= 2 && points()[bestLabel_] >= 2; });
  EXPECT_THAT(textOf("Verdict"), HasSubstr("the CPU on this board"));
  EXPECT_THAT(textOf("Legend"), AllOf(HasSubstr("CPU"), HasSubstr("s</b>")));
  const QModelIndexList inUse = rowsWith("(in use)");
  ASSERT_EQ(inUse.size(), 1);
  EXPECT_TRUE(find<QTreeView>("Devices").isExpanded(inUse.front()));
  EXPECT_EQ(notices(), "");
}

TEST_F(PanelsTest, TheTreeShowsPropertiesAndRunsTheBoardOnADevice) {
  launchWith({{}, cells(kGlider)});
  waitUntil([&] { return !rowsWith("Compute units").empty(); });
  EXPECT_EQ(rowsWith("Compute units").size(), survey().inventory.usable.size());
  EXPECT_EQ(rowsWith("Global memory").front().siblingAtColumn(1).data().toString().toStdString(),
            formatBytes(survey().inventory.platforms.front().devices.front().facts().memoryBytes));
  EXPECT_TRUE(rowsWith("(in use)").empty());
  clickButton("Run here");
  settle();
  EXPECT_TRUE(status().running);
  EXPECT_EQ(status().engine, EngineId::on(best_));
  EXPECT_EQ(rowsWith("(in use)").size(), 1);
}

TEST_F(PanelsTest, WithSamplingOffOnlyTheDriverIsCharted) {
  launchWith({{}, cells(kGlider)});
  clickButton("Sample other engines");
  press("Return");
  waitUntil([&] { return points()["CPU"] >= 4; });
  EXPECT_EQ(points().size(), 1U);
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

TEST_F(PanelsTest, TheBoardGetsItsSizeBackAfterATallPanelAndAfterAReset) {
  launchWith({});
  const QSize first = window_->board().size();
  for (const bool reset : {false, true}) {
    press("Ctrl+4");
    waitUntil([&] { return window_->board().height() < first.height(); });
    reset ? trigger("Reset Layout") : press("Ctrl+2");
    waitUntil([&] { return window_->board().size() == first; });
    settle();
    EXPECT_EQ(window_->board().size(), first);
  }
}

TEST_F(PanelsTest, TheLayoutAndAppearanceAreRememberedAndCanBeReset) {
  const auto panelShows = [&] {
    return window_->findChild<QDockWidget*>("Step Times")->isVisible();
  };
  launchWith({});
  press("Ctrl+2");
  trigger("Dark");
  window_->close();
  launchWith({});
  EXPECT_FALSE(panelShows());
  EXPECT_LT(colourAt({0, 0}).lightness(), 50);
  trigger("Reset Layout");
  EXPECT_TRUE(panelShows());
}

}  // namespace
}  // namespace lifescope::test
