#include "shell/file_commands.hpp"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QPushButton>

#include "board/picture_export.hpp"
#include "shell/notes_dialog.hpp"
#include "shell/settings.hpp"
#include "shell/soup_dialog.hpp"
#include "style/text.hpp"

namespace lifescope::ui {
namespace {

std::optional<formats::Format> formatOf(const QString& path) {
  try {
    return formats::FileType::of(path.toStdString()).format;
  } catch (const Error&) {
    return std::nullopt;
  }
}

QStringList readableFilters() {
  return {"Patterns (*.rle *.mc *.cells *.lif *.life *.mcl *.gz *.txt)", "All files (*)"};
}

/// "rle" for "RLE (*.rle)".
QString suffixOf(const QString& filter) {
  return filter.section("*.", 1, 1).chopped(1);
}

}  // namespace

FileCommands::FileCommands(QWidget& window, QWidget& view, Document& document,
                           const Actions& actions)
    : window_(window), document_(document) {
  const auto on = [this](const QAction* action, const auto& act) {
    connect(action, &QAction::triggered, this, act);
  };
  on(actions.newBoard,
     [this] { unlessEditsAreLost([this] { document_.show({.board = {document_.laws(), {}}}); }); });
  on(actions.soup, [this] { unlessEditsAreLost([this] { newSoup(); }); });
  on(actions.open, [this] {
    unlessEditsAreLost([this] {
      askForFile("Open a Pattern", QFileDialog::AcceptOpen, readableFilters(),
                 [this](const QString& path) { document_.open(path); });
    });
  });
  on(actions.openClipboard, [this] {
    const QMimeData* data = QApplication::clipboard()->mimeData();
    const QMimeData nothing;
    openData(data != nullptr ? *data : nothing, "The clipboard");
  });
  on(actions.merge, [this] {
    askForFile("Merge a Pattern", QFileDialog::AcceptOpen, readableFilters(),
               [this](const QString& path) { document_.merge(path); });
  });
  on(actions.save, [this] { save({}); });
  on(actions.saveAs, [this] { saveAs({}); });
  on(actions.exportView, [this, &view] { exportView(view); });
  on(actions.exportPattern, [this] { exportPattern(); });
  on(actions.notes, [this] { editNotes(); });
  connect(actions.recent, &QMenu::aboutToShow, this,
          [this, menu = actions.recent] { listRecentFiles(*menu); });
  connect(&document, &Document::fileUsed, this,
          [](const QString& path) { Settings().addRecentFile(path); });
}

QMessageBox* FileCommands::ask(const QString& title, const QString& question,
                               QMessageBox::StandardButtons buttons,
                               const std::function<void(int)>& answered) {
  auto* box = new QMessageBox(QMessageBox::NoIcon, title, question, buttons, &window_);
  box->setTextFormat(Qt::PlainText);
  box->setAttribute(Qt::WA_DeleteOnClose);
  connect(box, &QDialog::finished, this, answered, Qt::QueuedConnection);
  box->open();
  return box;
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
    // With no extension, the name takes that of whichever format is chosen.
    dialog->selectFile(document_.title().section('.', 0, 0).replace('/', '-'));
    dialog->setDefaultSuffix(suffixOf(filters.front()));
    connect(dialog, &QFileDialog::filterSelected, dialog,
            [dialog](const QString& filter) { dialog->setDefaultSuffix(suffixOf(filter)); });
  }
  const auto remember = [chosen](const QString& path) {
    Settings().setFolder(QFileInfo(path).absolutePath());
    chosen(path);
  };
  connect(dialog, &QFileDialog::fileSelected, this, remember, Qt::QueuedConnection);
  dialog->open();
  return dialog;
}

void FileCommands::unlessEditsAreLost(const Then& proceed) {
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
  const auto answered = [this, proceed](int answer) {
    if (answer == QMessageBox::Save) save(proceed);
    if (answer == QMessageBox::Discard) proceed();
  };
  ask("Unsaved Edits", QString("Save your edits to %1?").arg(document_.title()),
      QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, answered)
      ->setDefaultButton(QMessageBox::Save);
}

void FileCommands::newSoup() {
  const Laws laws = document_.laws();
  auto* dialog = new SoupDialog(&window_, laws.grid);
  connect(dialog, &QDialog::accepted, this,
          [this, dialog, laws] { document_.makeSoup(dialog->soup(), laws); });
  dialog->open();
}

void FileCommands::editNotes() {
  auto* dialog = new NotesDialog(&window_, document_.notes());
  connect(dialog, &QDialog::accepted, this,
          [this, dialog] { document_.setNotes(dialog->notes()); });
  dialog->open();
}

void FileCommands::openData(const QMimeData& data, const QString& source) {
  const QList<QUrl> urls = data.urls();
  if (urls.empty() || !urls.front().isLocalFile()) {
    unlessEditsAreLost([this, source, text = data.text()] { document_.openText(text, source); });
    return;
  }
  const auto mentionOthers = [this, count = urls.size()] {
    if (count > 1)
      Q_EMIT document_.noticed({Notice::Severity::Information,
                                QString("Only the first of the %1 files was opened.").arg(count)});
  };
  unlessEditsAreLost([this, mentionOthers, path = urls.front().toLocalFile()] {
    document_.open(path, {}, mentionOthers);
  });
}

void FileCommands::listRecentFiles(QMenu& menu) {
  menu.clear();
  for (const QString& path : Settings().recentFiles()) {
    QAction* action = menu.addAction(plainMenuText(QFileInfo(path).fileName()));
    action->setToolTip(plainToolTip(path));
    connect(action, &QAction::triggered, this,
            [this, path] { unlessEditsAreLost([this, path] { document_.open(path); }); });
  }
  if (menu.isEmpty()) menu.addAction("No files yet")->setEnabled(false);
}

void FileCommands::save(const Then& then) {
  formatOf(document_.path()) && !document_.partlyRead() ? saveUnlessLossy(document_.path(), then)
                                                        : saveAs(then);
}

void FileCommands::saveAs(const Then& then, const QString& name) {
  QFileDialog* dialog =
      askForFile("Save the Board", QFileDialog::AcceptSave,
                 {"RLE (*.rle)", "Macrocell (*.mc)", "Plaintext (*.cells)", "Life 1.06 (*.lif)",
                  "Compressed RLE (*.rle.gz)", "Compressed macrocell (*.mc.gz)",
                  "Compressed plaintext (*.cells.gz)", "Compressed Life 1.06 (*.lif.gz)"},
                 [this, then](const QString& path) { saveUnlessLossy(path, then); });
  if (!name.isEmpty()) dialog->selectFile(name);
}

void FileCommands::saveUnlessLossy(const QString& path, const Then& then) {
  const BoardStatus& status = document_.status();
  // Only the corner of the pattern matters here, and a running board has left generation 0.
  const Board outline{document_.laws(), Pattern::filled(status.census.bounds),
                      status.generation + (status.running ? 1 : 0)};
  const std::string loss = formats::lossOf(formatOf(path).value_or(formats::Format::Rle), outline);
  if (loss.empty()) {
    document_.save(path, then);
    return;
  }
  const auto answered = [this, path, then](int answer) {
    if (answer == QMessageBox::Save) document_.save(path, then);
    if (answer == QMessageBox::Retry) saveAs(then, QFileInfo(path).baseName());
  };
  QMessageBox* box = ask("Not Everything Fits This Format",
                         QString("Saving as %1 loses %2. RLE and macrocell keep everything.")
                             .arg(QFileInfo(path).fileName(), qt(loss)),
                         QMessageBox::Save | QMessageBox::Retry | QMessageBox::Cancel, answered);
  box->button(QMessageBox::Save)->setText("&Save Anyway");
  box->button(QMessageBox::Retry)->setText("Choose Another &Format…");
  box->setDefaultButton(QMessageBox::Retry);
}

void FileCommands::exportView(QWidget& view) {
  askForFile("Export the View", QFileDialog::AcceptSave, {"PNG (*.png)"},
             [this, picture = view.grab().toImage()](const QString& path) {
               document_.tasks().start("Exporting", [picture, path](const Progress& /*progress*/) {
                 savePng(picture, path);
                 return nullptr;
               });
             });
}

void FileCommands::exportPattern() {
  askForFile(
      "Export the Pattern", QFileDialog::AcceptSave, {"PNG (*.png)"}, [this](const QString& path) {
        document_.withBoard("Exporting", [path, theme = Theme::of(window_.palette())](
                                             const Board& board, const Progress& /*progress*/) {
          savePng(pictureOf(board.pattern, theme), path);
          return nullptr;
        });
      });
}

}  // namespace lifescope::ui
