#include "shell/file_commands.hpp"

#include <QFileInfo>
#include <QMessageBox>

#include "shell/settings.hpp"
#include "shell/soup_dialog.hpp"

namespace lifescope::ui {
namespace {

bool namesAFormat(const QString& path) {
  try {
    formats::FileType::of(path.toStdString());
    return true;
  } catch (const Error&) {
    return false;
  }
}

/// "rle" for "RLE (*.rle)".
QString suffixOf(const QString& filter) {
  return filter.section("*.", 1, 1).chopped(1);
}

}  // namespace

void FileCommands::unlessEditsAreLost(const std::function<void()>& proceed) {
  if (document_.saving()) {
    // The answer depends on how that ends.
    connect(
        &document_.tasks(), &Tasks::becameIdle, this,
        [this, proceed] { unlessEditsAreLost(proceed); }, Qt::SingleShotConnection);
    return;
  }
  if (!document_.modified()) {
    proceed();
    return;
  }
  auto* question =
      new QMessageBox(QMessageBox::Question, "Unsaved Edits",
                      QString("Save your edits to %1?").arg(document_.title()),
                      QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
  question->setTextFormat(Qt::PlainText);
  question->setAttribute(Qt::WA_DeleteOnClose);
  question->setDefaultButton(QMessageBox::Save);
  connect(
      question, &QDialog::finished, this,
      [this, proceed](int answer) {
        if (answer == QMessageBox::Save) save(proceed);
        if (answer == QMessageBox::Discard) proceed();
      },
      Qt::QueuedConnection);
  question->open();
}

QFileDialog* FileCommands::askForFile(const QString& title, QFileDialog::AcceptMode mode,
                                      const QStringList& filters,
                                      const std::function<void(const QString&)>& chosen) {
  auto* dialog = new QFileDialog(&window_, title, Settings().folder());
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setAcceptMode(mode);
  dialog->setNameFilters(filters);
  if (mode == QFileDialog::AcceptOpen) {
    dialog->setFileMode(QFileDialog::ExistingFile);
  } else {
    dialog->setDefaultSuffix(suffixOf(filters.front()));
    connect(dialog, &QFileDialog::filterSelected, dialog,
            [dialog](const QString& filter) { dialog->setDefaultSuffix(suffixOf(filter)); });
  }
  connect(
      dialog, &QFileDialog::fileSelected, this,
      [chosen](const QString& path) {
        Settings().setFolder(QFileInfo(path).absolutePath());
        chosen(path);
      },
      Qt::QueuedConnection);
  dialog->open();
  return dialog;
}

void FileCommands::newBoard() {
  unlessEditsAreLost([this] { document_.show({.board = {document_.status().laws, {}}}); });
}

void FileCommands::newSoup() {
  unlessEditsAreLost([this] {
    const Laws laws = document_.status().laws;
    auto* dialog = new SoupDialog(&window_, laws.grid);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, laws] { document_.makeSoup(dialog->soup(), laws); });
    dialog->open();
  });
}

void FileCommands::open() {
  unlessEditsAreLost([this] {
    askForFile("Open a Pattern", QFileDialog::AcceptOpen,
               {"Patterns (*.rle *.mc *.gz *.txt)", "All files (*)"},
               [this](const QString& path) { document_.open(path); });
  });
}

void FileCommands::save(const std::function<void()>& then) {
  namesAFormat(document_.path()) ? document_.save(document_.path(), then) : saveAs(then);
}

void FileCommands::saveAs(const std::function<void()>& then) {
  QFileDialog* dialog =
      askForFile("Save the Board", QFileDialog::AcceptSave,
                 {"RLE (*.rle)", "Compressed RLE (*.rle.gz)", "Macrocell (*.mc)",
                  "Compressed macrocell (*.mc.gz)"},
                 [this, then](const QString& path) { document_.save(path, then); });
  // With no extension, the name takes that of whichever format is chosen.
  dialog->selectFile(document_.title().section('.', 0, 0).replace('/', '-'));
}

}  // namespace lifescope::ui
