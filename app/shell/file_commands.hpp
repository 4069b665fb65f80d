#pragma once

#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QObject>
#include <functional>

#include "document/document.hpp"
#include "shell/actions.hpp"

namespace lifescope::ui {

/// The File menu's questions and what follows from their answers. None blocks the window.
class FileCommands : public QObject {
 public:
  /// `view` is the widget that "Export the View" takes a picture of.
  FileCommands(QWidget& window, QWidget& view, Document& document, const Actions& actions);

  /// Opens the file, or failing that the text, of a drop or the clipboard, which `source` names.
  void openData(const QMimeData& data, const QString& source);

  /// Calls `proceed` unless there are unsaved edits and the user wants neither to save nor to lose
  /// them.
  void unlessEditsAreLost(const std::function<void()>& proceed);

 private:
  using Then = std::function<void()>;

  void newSoup();
  void editNotes();
  void listRecentFiles(QMenu& menu);
  /// In these three, `then` is called only if the file was written.
  void save(const Then& then);
  void saveAs(const Then& then, const QString& name = {});
  void saveUnlessLossy(const QString& path, const Then& then);
  void exportView(QWidget& view);
  void exportPattern();

  /// Calls `answered` with the button that was chosen.
  QMessageBox* ask(const QString& title, const QString& question,
                   QMessageBox::StandardButtons buttons, const std::function<void(int)>& answered);
  /// Shows a file dialog, in the folder last used, and calls `chosen` with its answer.
  QFileDialog* askForFile(const QString& title, QFileDialog::AcceptMode mode,
                          const QStringList& filters,
                          const std::function<void(const QString&)>& chosen);

  QWidget& window_;
  Document& document_;
};

}  // namespace lifescope::ui
