#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QTreeView>

#include "tests/window/window_test.hpp"

namespace lifescope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class DevicesTest : public WindowTest {
 protected:
  /// This machine, with one more device that has failed its self-test.
  static devices::Survey withAnOddDevice(const std::stop_token& /*stop*/) {
    devices::Survey all = survey();
    const devices::DeviceReport odd{
        "9:0",
        "<b>Odd</b>",
        {{"CL_DEVICE_MAX_COMPUTE_UNITS", std::uint64_t{7777}}, {"CL_DEVICE_UUID_KHR", "feedface"}},
        {devices::SelfTest::Outcome::Failed, "no"}};
    all.report.platforms.push_back({"Other", "", {}, {odd}});
    return all;
  }

  void SetUp() override {
    launch({.laws = Laws{}, .engine = {EngineKind::Cpu}, .findDevices = withAnOddDevice});
    waitUntil([&] { return tree().model()->rowCount() > 0; });
  }

  QTreeView& tree(const QString& name = "Devices") { return find<QTreeView>(name); }
  static QModelIndexList rowsWith(const QTreeView& view, const QString& text) {
    return view.model()->match(view.model()->index(0, 0), Qt::DisplayRole, text, -1,
                               Qt::MatchContains | Qt::MatchRecursive);
  }
  void click(const QModelIndex& row, Qt::KeyboardModifiers keys = {}) {
    tree().scrollTo(row);
    QTest::mouseClick(tree().viewport(), Qt::LeftButton, keys, tree().visualRect(row).center());
  }
  void search(const QString& text) { find<QLineEdit>("Search all devices").setText(text); }
  void exportTo(const char* name) {
    trigger("Export a Report…");
    answerWithFile(folder_ / name);
    awaitNoDialog();
  }
};

TEST_F(DevicesTest, TheModelsHoldUpWhileSearchingImportingAndRemoving) {
  auto* proxy = qobject_cast<QSortFilterProxyModel*>(tree().model());
  const QAbstractItemModelTester source(proxy->sourceModel(),
                                        QAbstractItemModelTester::FailureReportingMode::Fatal);
  const int rows = proxy->rowCount();
  const devices::Report small{{{"Far", "", {}, {{"0:0", "Far GPU"}}}}, {"A problem."}};
  trigger("Import a Report…");
  answerWithFile(folder_.write("far.json", small.toJson()));
  awaitDialog().close();
  awaitNoDialog();
  search("far");
  const QAbstractItemModelTester filtered(proxy,
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
  click(rowsWith(tree(), "far.json").front());
  trigger("Remove the Imported Report");
  EXPECT_THAT(rowsWith(tree(), "Far GPU"), testing::IsEmpty());
  EXPECT_EQ(proxy->sourceModel()->rowCount(), rows);
}

TEST_F(DevicesTest, OneSearchFindsLabelsSymbolsAndValuesOnEveryDevice) {
  const auto devices = std::ssize(survey().inventory.usable) + 1;
  for (const char* text : {"compute units", "MAX_COMPUTE_UNITS"}) {
    search(text);
    const QModelIndexList rows = rowsWith(tree(), "Compute units");
    ASSERT_EQ(rows.size(), devices);
    EXPECT_FALSE(tree().visualRect(rows.back()).isEmpty());
    EXPECT_THAT(rowsWith(tree(), "Clock"), testing::IsEmpty());
  }
  search("7,777");
  EXPECT_EQ(rowsWith(tree(), "Compute units").size(), 1);
  search("no such thing");
  EXPECT_THAT(textOf("Details"), HasSubstr("No property"));
}

TEST_F(DevicesTest, ARowIsExplainedAndCopied) {
  search("7,777");
  click(rowsWith(tree(), "Compute units").front());
  EXPECT_THAT(textOf("Details"),
              AllOf(HasSubstr("multiprocessors"), HasSubstr("CL_DEVICE_MAX_COMPUTE_UNITS = 7777")));
  press("Ctrl+C");
  EXPECT_EQ(QApplication::clipboard()->text(),
            "Compute units\t7,777\tCL_DEVICE_MAX_COMPUTE_UNITS\t7777\n");
  EXPECT_FALSE(find<QAbstractButton>("Run here").isEnabled());
}

TEST_F(DevicesTest, SelectedDevicesAreComparedAndDifferencesPickedOut) {
  click(rowsWith(tree(), "<b>Odd").front(), Qt::ControlModifier);
  clickButton("Compare");
  awaitDialog();
  const QTreeView& table = tree("Comparison");
  ASSERT_EQ(table.model()->columnCount(), 3);
  EXPECT_EQ(rowsWith(table, "Compute units").front().siblingAtColumn(2).data(), "7,777");
  EXPECT_EQ(rowsWith(table, "Life speed").size(), 1);
  clickButton("Differences only");
  EXPECT_THAT(rowsWith(table, "Life speed"), testing::IsEmpty());
  clickButton("Copy as Markdown");
  EXPECT_THAT(QApplication::clipboard()->text().toStdString(),
              AllOf(HasSubstr("7,777"), Not(HasSubstr("feedface"))));
}

TEST_F(DevicesTest, AnExportLeavesOutIdentifiersUnlessAskedAndComesBackAsAnImport) {
  for (const char* name : {"a.json", "a.md", "a.csv"}) {
    exportTo(name);
    EXPECT_THAT(contentsOf(folder_ / name), AllOf(HasSubstr("777"), Not(HasSubstr("feedface"))));
  }
  trigger("Export UUIDs and Bus Addresses");
  exportTo("b.json");
  EXPECT_THAT(contentsOf(folder_ / "b.json"), HasSubstr("feedface"));
  trigger("Import a Report…");
  answerWithFile(folder_ / "a.json");
  awaitDialog();
  EXPECT_EQ(tree("Comparison").model()->columnCount(), std::ssize(survey().inventory.usable) + 3);
}

TEST_F(DevicesTest, ABadReportIsExplained) {
  trigger("Import a Report…");
  answerWithFile(folder_.write("bad.json", "{\"a\": 1}"));
  awaitNoDialog();
  EXPECT_THAT(notices(), HasSubstr("bad.json: it is not a report"));
}

TEST_F(DevicesTest, TheRecordedH100IsThereToCompareWith) {
  trigger("Compare with the Recorded H100");
  const QAbstractItemModel& model = *tree().model();
  EXPECT_EQ(model
                .match(model.index(0, 0), Qt::DisplayRole, "H100", 1,
                       Qt::MatchStartsWith | Qt::MatchRecursive)
                .size(),
            1);
  EXPECT_NE(window_->findChild<QDialog*>(), nullptr);
}

TEST_F(DevicesTest, MeasuringFillsInTheSpeed) {
  trigger("Measure");
  settle();
  EXPECT_THAT(textOf("Details"), HasSubstr("cells/s"));
  const QModelIndex speed =
      tree()
          .model()
          ->match(tree().model()->index(0, 0, tree().currentIndex()), Qt::DisplayRole, "Life speed")
          .front();
  EXPECT_THAT(speed.siblingAtColumn(1).data().toString().toStdString(), HasSubstr("cells/s at"));
  press("Alt+2");
  QStringList card;
  for (const QLabel* label : find<QWidget>("Device card").findChildren<QLabel*>())
    card << label->text();
  EXPECT_EQ(card.filter("op/s").size(), 2);
  EXPECT_EQ(card.filter("than the recorded H100").size(), 1);
  EXPECT_EQ(notices(), "");
}

}  // namespace
}  // namespace lifescope::test
