#include <QChartView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTextBlock>

#include "app/lab/draft_slot.hpp"
#include "app/widgets/text.hpp"
#include "tests/support/kernels.hpp"
#include "tests/window/window_test.hpp"

#include <QTreeWidget>
#include "app/lab/lab_panel.hpp"

namespace lifescope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class LabTest : public WindowTest {
 protected:
  void SetUp() override { openLab(); }

  void openLab() {
    launchWith({{}, cells(kGlider)});
    press("Ctrl+4");
    waitUntil([&] { return find<QComboBox>("Lab device").count() > 0; });
    press("Ctrl+F7");
    awaitDialog();
    find<QLineEdit>("Board").setText("128");
    clickButton("Keep the Settings");
    awaitNoDialog();
  }
  QPlainTextEdit& editor() { return find<QPlainTextEdit>("Kernel source"); }
  std::string resultOf(const char* keys) {
    press(keys);
    settle();
    return find<QPlainTextEdit>("Result").toPlainText().toStdString();
  }
  void write(const std::string& source) {
    editor().selectAll();
    editor().insertPlainText(ui::qt(source));
  }
  qsizetype linesOf(const QString& chart) {
    for (const QChartView* view : window_->findChildren<QChartView*>()) {
      if (view->accessibleName() == chart) return view->chart()->series().size();
    }
    return -1;
  }
};

TEST_F(LabTest, TheFirstExampleIsCheckedTimedAndSwept) {
  EXPECT_THAT(resultOf("F7"),
              AllOf(HasSubstr("Correct, with wrapped edges"), HasSubstr("With read-back")));
  EXPECT_EQ(linesOf("Times by size"), 5);
  press("Shift+F7");
  settle();
  EXPECT_THAT(textOf("Times by local size legend"), HasSubstr("Fastest"));
  EXPECT_EQ(linesOf("Times by local size"), 1);
}

TEST_F(LabTest, AClickOnAnErrorGoesToItsLine) {
  write(kernelWith("misspelt = 1;"));
  EXPECT_THAT(resultOf("F7"), HasSubstr("Build failed"));
  editor().moveCursor(QTextCursor::Start);
  auto& result = find<QPlainTextEdit>("Result");
  QTest::mouseClick(result.viewport(), Qt::LeftButton, {},
                    result.cursorRect(result.document()->find("1-ints.cl:")).center());
  EXPECT_THAT(editor().textCursor().block().text().toStdString(), HasSubstr("misspelt"));
  EXPECT_TRUE(editor().hasFocus());
  const int line = editor().textCursor().blockNumber() + 1;
  editor().moveCursor(QTextCursor::Start);
  press("Return");
  EXPECT_TRUE(dynamic_cast<ui::CodeEditor&>(editor()).remarksOn(line + 1).contains("misspelt"));
}

TEST_F(LabTest, ATemplateBecomesAKernelWhoseArgumentsAndVersionsAreKept) {
  const auto turnTo = [&](int page) {
    window_->findChild<ui::LabPanel*>()->results()->setProperty("currentIndex", page);
  };
  trigger("New Kernel");
  EXPECT_THAT(resultOf("F7"), HasSubstr("Every cell dies"));
  EXPECT_TRUE(find<QWidget>("Map of the wrong cells").isVisible());
  const QString first = editor().toPlainText();

  editor().setFocus();
  press("Ctrl+H");
  type("neighbours = 0;");
  find<QLineEdit>("Replace with")
      .setText(
          "neighbours = -alive; for (int i = 0; i < 9; ++i) neighbours += cells[(y + i / 3 - 1 + "
          "height) % height * width + (x + i % 3 - 1 + width) % width];");
  clickButton("Replace All");
  press("Esc");
  EXPECT_THAT(resultOf("F7"), AllOf(HasSubstr("Correct"), HasSubstr("from cells to next"),
                                    HasSubstr("Private memory")));
  EXPECT_TRUE(editor().toPlainText().contains(
      "2: inferred dimensions=2 name=life args=in,out,width,height"));

  turnTo(1);
  pick(find<QComboBox>("Role of height"), "cells");
  EXPECT_TRUE(editor().toPlainText().contains("2: dimensions=2 name=life args=in,out,width,cells"));
  EXPECT_THAT(resultOf("F7"), Not(HasSubstr("Correct")));
  turnTo(1);
  clickButton("Infer Again");
  settle();
  turnTo(4);
  clickButton("Measure the Ceilings");
  settle();
  EXPECT_THAT(textOf("Place on the roofline"), HasSubstr("% of what the device's"));

  openLab();
  turnTo(5);
  auto& versions = find<QTreeWidget>("Versions");
  ASSERT_EQ(versions.topLevelItemCount(), 4);
  EXPECT_EQ(linesOf("Times by version"), 4);
  versions.setCurrentItem(versions.topLevelItem(2));
  clickButton("Show the Changes");
  QDialog& changes = awaitDialog();
  EXPECT_TRUE(
      find<QPlainTextEdit>("Differences").toPlainText().contains("-   int neighbours = 0;"));
  changes.close();
  awaitNoDialog();
  versions.setCurrentItem(versions.topLevelItem(3));
  clickButton("Go Back to It");
  EXPECT_EQ(editor().toPlainText(), first);
}

TEST_F(LabTest, ACrashLeavesTheBoardAloneAndCannotDriveIt) {
  write(kernelWith(kWildWrite));
  EXPECT_THAT(resultOf("F8"), HasSubstr("Crashed"));
  EXPECT_EQ(board(), (Board{{}, cells(kGlider)}));
  EXPECT_EQ(textOf("Engine at work"), "CPU");
}

TEST_F(LabTest, EscCancelsAnEndlessKernel) {
  write(kernelWith(kEndlessLoop));
  press("F7");
  EXPECT_THAT(resultOf("Esc"), HasSubstr("Cancelled"));
}

TEST_F(LabTest, AKernelThatPassesDrivesTheBoardAndIsCharted) {
  press("F8");
  waitUntil([&] { return status().generation > 8; });
  EXPECT_EQ(textOf("Engine at work"), "Lab: gameOfLifeKernel");
  const Board now = board();
  EXPECT_EQ(now, advanced({Laws::parse("B3/S23:T128,128"), cells(kGlider)}, now.generation));
  press("Ctrl+2");
  waitUntil([&] { return textOf("Legend").find("Lab: gameOfLifeKernel") != std::string::npos; });
}

TEST_F(LabTest, TypingStaysInTheEditorAndIsHighlighted) {
  editor().setFocus();
  press("Ctrl+A");
  type("if (a) {");
  press("Return");
  type("x >= Z; // for");
  EXPECT_EQ(editor().toPlainText(), "if (a) {\n  x >= Z; // for");
  EXPECT_FALSE(status().running);
  const auto formats = editor().document()->lastBlock().layout()->formats();
  ASSERT_EQ(formats.size(), 1);
  EXPECT_EQ(formats.front().length, 6);
}

TEST_F(LabTest, KeysGoBackToTheBoardWhenTheEditorIsOutOfSight) {
  QPlainTextEdit& source = editor();
  const QString text = source.toPlainText();
  for (const char* keys : {"Alt+1", "Ctrl+4"}) {
    trigger("Lab");
    waitUntil([&] { return !source.visibleRegion().isEmpty(); });
    press(keys);
    press("Space");
  }
  EXPECT_EQ(board().generation, 2U);
  EXPECT_EQ(source.toPlainText(), text);
}

TEST_F(LabTest, TheEditorKeepsTheFocusWhileTheWindowIsMinimised) {
  editor().setFocus();
  window_->showMinimized();
  settle();
  window_->showNormal();
  settle();
  EXPECT_EQ(window_->focusWidget(), &editor());
}

TEST_F(LabTest, WindowsThatAreOpenAtOnceEachKeepTheirOwnDraft) {
  std::optional<ui::DraftSlot> other(std::in_place);
  other->keep({"the other's", "other.cl"});
  write("ours");
  window_.reset();
  other.reset();
  const ui::DraftSlot first;
  const ui::DraftSlot second;
  EXPECT_EQ(first.draft().text, "ours");
  EXPECT_EQ(second.draft().text, "the other's");
}

TEST_F(LabTest, SettingsGoIntoTheSourceWhichIsSavedOpenedAndNeverLost) {
  press("Ctrl+F7");
  awaitDialog();
  find<QLineEdit>("Local size").setText("64");
  clickButton("Keep the Settings");
  awaitNoDialog();
  EXPECT_THAT(editor().toPlainText().toStdString(), HasSubstr("local=64"));
  openLab();
  EXPECT_EQ(textOf("Kernel name"), "1-ints.cl *");
  trigger("Example 3: One bit a cell");
  awaitDialog();
  clickButton("Save");
  answerWithFile(folder_ / "mine");
  awaitNoDialog();
  EXPECT_EQ(textOf("Kernel name"), "3-bits.cl");
  editor().setFocus();
  press("Ctrl+O");
  answerWithFile(folder_ / "mine.cl");
  awaitNoDialog();
  EXPECT_THAT(editor().toPlainText().toStdString(), HasSubstr("local=64"));
}

TEST_F(LabTest, NeitherAnotherProgramsChangesNorOursAreLostUnasked) {
  trigger("Open a Kernel or Binary…");
  answerWithFile(folder_.write("k.cl", "// first\r\n"));
  awaitNoDialog();
  folder_.write("k.cl", "// second\n");
  openLab();
  EXPECT_EQ(editor().toPlainText(), "// second\n");
  write("// mine\n");
  folder_.write("k.cl", "// third\n");
  trigger("Save the Kernel");
  EXPECT_THAT(dynamic_cast<QMessageBox&>(awaitDialog()).text().toStdString(),
              HasSubstr("Another program"));
  clickButton("Cancel");
  awaitNoDialog();
  press("Ctrl+Q");
  awaitDialog();
  clickButton("Discard");
  waitUntil([&] { return !window_->isVisible(); });
  EXPECT_EQ(contentsOf(folder_ / "k.cl"), "// third\n");
}

TEST_F(LabTest, ABinaryIsSavedLoadedAndChecked) {
  trigger("Example 3: One bit a cell");
  trigger("Save the Binary…");
  answerWithFile(folder_ / "built");
  awaitNoDialog();
  trigger("Open a Kernel or Binary…");
  answerWithFile(folder_ / "built.bin");
  awaitNoDialog();
  EXPECT_EQ(textOf("Kernel name"), "built.bin");
  EXPECT_THAT(resultOf("F7"), HasSubstr("Correct"));
}

}  // namespace
}  // namespace lifescope::test
