#include <QFile>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTreeWidget>

#include "app/manual/manual_browser.hpp"
#include "tests/window/window_test.hpp"

namespace lifescope::test {
namespace {

using ManualTest = WindowTest;

bool showsAnchor(const ui::ManualBrowser& browser, const QString& name) {
  for (QTextBlock block = browser.document()->begin(); block.isValid(); block = block.next()) {
    if (!block.begin().atEnd() &&
        block.begin().fragment().charFormat().anchorNames().contains(name))
      return true;
  }
  return false;
}

TEST_F(ManualTest, EveryLinkAndPictureLeadsSomewhere) {
  ui::ManualBrowser browser;
  const QRegularExpression link(R"(\]\((?!http)([^) ]+)\))");
  ASSERT_GT(ui::manualPages().size(), 15);
  for (const QUrl& page : ui::manualPages()) {
    for (const QRegularExpressionMatch& match : link.globalMatch(ui::markdownOf(page))) {
      const QUrl target = page.resolved(match.captured(1));
      SCOPED_TRACE((page.fileName() + " -> " + match.captured(1)).toStdString());
      EXPECT_TRUE(QFileInfo(':' + target.path()).isFile());
      if (!target.hasFragment()) continue;
      browser.setSource(target);
      EXPECT_TRUE(showsAnchor(browser, target.fragment()));
    }
  }
}

TEST_F(ManualTest, HelpOpensTheTourAndASearchFindsItsPage) {
  launchWith({{}, cells(kGlider)});
  press("Shift+F1");
  const auto* dialog = window_->findChild<QDialog*>("manual");
  ASSERT_NE(dialog, nullptr);
  const auto* browser = dialog->findChild<QTextBrowser*>();
  EXPECT_EQ(browser->source().fileName(), "tour.md");
  dialog->findChild<QLineEdit*>()->setText("lifescope.ini.damaged");
  EXPECT_EQ(browser->textCursor().selectedText(), "lifescope.ini.damaged");
  EXPECT_EQ(dialog->findChild<QListWidget*>()->currentItem()->text(), "The window");
}

QString rowOf(const QTreeWidgetItem& item) {
  const QString keys = item.text(0).replace(QRegularExpression(R"(([\\`*_<>\[\]|]))"), R"(\\1)");
  return QString("| %1 | %2 | %3 |\n").arg(item.text(1), keys, item.text(2));
}

TEST_F(ManualTest, ThePageOfKeysIsWhatTheWindowLists) {
  launchWith({{}, cells(kGlider)});
  press("F1");
  const auto* tree = awaitDialog().findChild<QTreeWidget*>();
  QString page =
      "# Keys and commands\n\n"
      "These are the usual keys. F1 shows the same list in the window, where you can [change "
      "them](window.md#keys).\nA command with no key is in the menu that its heading names.\n\n"
      "<!-- ManualTest writes this page; see CONTRIBUTING.md. -->\n";
  for (int index = 0; index < tree->topLevelItemCount(); ++index) {
    const QTreeWidgetItem* group = tree->topLevelItem(index);
    page += "\n## " + group->text(0) + "\n\n| Action | Keys | What it does |\n|---|---|---|\n";
    for (int row = 0; row < group->childCount(); ++row) page += rowOf(*group->child(row));
  }
  QFile file(KEYS_PAGE);
  if (qEnvironmentVariableIsSet("LIFESCOPE_WRITE_KEYS") && file.open(QFile::WriteOnly)) {
    file.write(page.toUtf8());
    file.close();
  }
  ASSERT_TRUE(file.open(QFile::ReadOnly));
  EXPECT_EQ(file.readAll().toStdString(), page.toStdString()) << "LIFESCOPE_WRITE_KEYS=1 writes it";
}

}  // namespace
}  // namespace lifescope::test
