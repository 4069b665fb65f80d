#include <QMenuBar>
#include <QToolBar>

#include "app/settings/settings.hpp"
#include "tests/window/window_test.hpp"

namespace lifescope::test {
namespace {

using testing::HasSubstr;
using ControlsTest = WindowTest;

TEST_F(ControlsTest, ARuleIsTypedOrPickedAndKeepsTheGrid) {
  launchWith({Laws::parse("B3/S23:T30,20"), cells(kGlider)});
  press("Ctrl+L");
  type("23/36");
  press("Return");
  EXPECT_EQ(board(), (Board{Laws::parse("B36/S23:T30,20"), cells(kGlider)}));
  EXPECT_FALSE(status().running);
  EXPECT_TRUE(window_->board().hasFocus());
  pick(find<QComboBox>("Rule"), "Seeds");
  EXPECT_EQ(board().laws.text(), "B2/S:T30,20");
  EXPECT_EQ(find<QComboBox>("Rule").currentText(), "B2/S");
}

TEST_F(ControlsTest, AWrongRuleIsExplainedAndChangesNothing) {
  launchWith({{}, cells(kGlider)});
  press("Ctrl+L");
  type("B39/S23");
  press("Return");
  EXPECT_THAT(notices(), HasSubstr("count 9"));
  press("Esc");
  EXPECT_EQ(find<QComboBox>("Rule").currentText(), "B3/S23");
  EXPECT_EQ(notices(), "");
  EXPECT_EQ(board().laws, Laws{});
}

TEST_F(ControlsTest, TheGridDialogOffersEveryGrid) {
  launchWith({{}, cells(kGlider)});
  const std::vector<std::pair<QString, std::string>> shapes{{"Torus", ":T40+1,30"},
                                                            {"Bounded", ":P40,30"},
                                                            {"Horizontal tube", ":T0,30"},
                                                            {"Vertical tube", ":T40,0"},
                                                            {"Horizontal strip", ":P0,30"},
                                                            {"Vertical strip", ":P40,0"},
                                                            {"Klein", ":K40*+1,30"},
                                                            {"Cross", ":C40,30"},
                                                            {"Sphere", ":S40"},
                                                            {"Unbounded", ""}};
  for (const auto& [shape, suffix] : shapes) {
    QTest::mouseClick(&find<QPushButton>("Grid"), Qt::LeftButton);
    awaitDialog();
    pick(find<QComboBox>("Shape"), shape);
    setNumber("Width", 40);
    setNumber("Height", 30);
    setNumber("Shift", 1);
    clickButton("Change the Grid");
    awaitNoDialog();
    EXPECT_EQ(board(), (Board{Laws::parse("B3/S23" + suffix), cells(kGlider)}));
  }
}

TEST_F(ControlsTest, AGridTooSmallForTheCellsAsksFirst) {
  launchWith({{}, cells("9o!")});
  press("Ctrl+L");
  type("B3/S23:P4,4");
  press("Return");
  EXPECT_THAT(notices(), HasSubstr("7 cells"));
  EXPECT_EQ(board().pattern, cells("9o!"));
  clickButton("Remove them");
  EXPECT_EQ(board(), (Board{Laws::parse("B3/S23:P4,4"), cells("2o!")}));
}

TEST_F(ControlsTest, TheEngineChangesInTheMiddleOfARun) {
  const Board start{{}, soup(60, 40)};
  launchWith(start);
  press("Return");
  const QString device = ui::nameOf(EngineId::on(survey().inventory.find("")));
  for (const QString& engine : QStringList{device, "HashLife", "Reference", "CPU"}) {
    pick(find<QComboBox>("Engine"), engine);
    settle();
    EXPECT_THAT(textOf("Engine at work"), HasSubstr(engine.toStdString()));
    waitUntil([&, from = status().generation] { return status().generation > from + 2; });
  }
  const Board end = board();
  EXPECT_EQ(end, advanced(start, end.generation));
}

TEST_F(ControlsTest, TheReturnThatPicksAnEngineDoesNotRunTheBoard) {
  launchWith({{}, cells(kGlider)});
  press("Ctrl+E");
  QTest::keyClick(window_->windowHandle(), Qt::Key_Down);
  QTest::keyClick(window_->windowHandle(), Qt::Key_Return);
  settle();
  EXPECT_EQ(status().choice.kind, EngineKind::HashLife);
  EXPECT_FALSE(status().running);
}

TEST_F(ControlsTest, AnUnfitEngineSaysWhyAndOffersAuto) {
  launchWith({Laws::parse("B3/S23:T30,20"), cells(kGlider)}, {EngineKind::HashLife});
  EXPECT_THAT(notices(), HasSubstr("unbounded plane"));
  clickButton("automatically");
  window_->board().setFocus();
  press("Space");
  EXPECT_EQ(board().generation, 1U);
}

TEST_F(ControlsTest, TheSpeedRunsFromOneToFlatOut) {
  launchWith({{}, cells(kGlider)});
  for (int notch = 0; notch < 30; ++notch) press("-");
  EXPECT_EQ(window_->document().speed(), 1);
  for (int notch = 0; notch < 30; ++notch) press("=");
  EXPECT_EQ(window_->document().speed(), std::nullopt);
  press("Return");
  waitUntil([&] { return status().generation > 100'000; });
}

TEST_F(ControlsTest, TheMemoryBudgetStopsARunAndIsRemembered) {
  launchWith({Laws::parse("B2/S"), soup(20, 20)});
  trigger("Memory Budget…");
  awaitDialog();
  setNumber("On the computer", 1);
  clickButton("Set the Budget");
  awaitNoDialog();
  window_->document().runner().step(100'000);
  EXPECT_THAT(notices(), HasSubstr("memory budget of 1 MiB"));
  EXPECT_FALSE(board().pattern.empty());
  EXPECT_EQ(ui::Settings().budget().host, 1U << 20);
}

TEST_F(ControlsTest, EverythingFitsAndHasATooltipAndAKeyOfItsOwn) {
  launchWith({Laws::parse("B3/S23:T65536,65536"), cells(kGlider)});
  EXPECT_EQ(window_->size(), QSize(1280, 720));
  EXPECT_LE(window_->findChild<QToolBar*>("Controls")->sizeHint().width(), 1280);
  QSet<QKeySequence> keys;
  for (const QMenu* menu : window_->menuBar()->findChildren<QMenu*>()) {
    QSet<QKeySequence> letters;
    for (const QAction* action : menu->actions()) {
      if (const QKeySequence letter = QKeySequence::mnemonic(action->text()); !letter.isEmpty()) {
        EXPECT_FALSE(letters.contains(letter)) << action->text().toStdString();
        letters.insert(letter);
      }
      if (action->isSeparator() || action->menu() != nullptr) continue;
      EXPECT_NE(action->toolTip(), action->iconText()) << action->text().toStdString();
      for (const QKeySequence& key : action->shortcuts()) {
        EXPECT_FALSE(keys.contains(key) || key.isEmpty()) << action->text().toStdString();
        keys.insert(key);
      }
    }
  }
}

}  // namespace
}  // namespace lifescope::test
