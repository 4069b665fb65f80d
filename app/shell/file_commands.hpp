#pragma once

#include <QFileDialog>
#include <QObject>
#include <functional>

#include "document/document.hpp"

namespace lifescope::ui {

/// The File menu's questions and what follows from their answers. None blocks the window.
class FileCommands : public QObject {
 public:
  FileCommands(QWidget& window, Document& document) : window_(window), document_(document) {}

  void newBoard();
  void newSoup();
  void open();
  /// `then` is called only if the file was written.
  void save(const std::function<void()>& then = {});
  void saveAs(const std::function<void()>& then = {});

  /// Calls `proceed` unless there are unsaved edits and the user wants neither to save nor to lose
  /// them.
  void unlessEditsAreLost(const std::function<void()>& proceed);

 private:
  /// Shows a file dialog, in the folder last used, and calls `chosen` with its answer.
  QFileDialog* askForFile(const QString& title, QFileDialog::AcceptMode mode,
                          const QStringList& filters,
                          const std::function<void(const QString&)>& chosen);

  QWidget& window_;
  Document& document_;
};

}  // namespace lifescope::ui
