#pragma once

#include <QFileDialog>
#include <QMessageBox>
#include <functional>

/// Dialogs that return at once. Their answers are dropped if `context` has gone by then.
namespace lifescope::ui {

/// Calls `answered` with the button that was chosen.
QMessageBox* ask(QWidget& window, const QObject& context, const QString& title,
                 const QString& question, QMessageBox::StandardButtons buttons,
                 const std::function<void(int)>& answered);

/// These start in the folder that was last used. A filter is as in "RLE (*.rle)".
QFileDialog* askForFiles(QWidget& window, const QObject& context, const QString& title,
                         const QStringList& filters, QFileDialog::FileMode mode,
                         const std::function<void(const QStringList&)>& chosen);
/// A name with no extension takes that of whichever filter is chosen.
QFileDialog* askWhereToSave(QWidget& window, const QObject& context, const QString& title,
                            const QStringList& filters, const QString& name,
                            const std::function<void(const QString&)>& chosen);

}  // namespace lifescope::ui
