#include "app/widgets/questions.hpp"

#include <QFileInfo>

#include "app/settings/settings.hpp"

namespace lifescope::ui {
namespace {

/// "rle" for "RLE (*.rle)".
QString suffixOf(const QString& filter) {
  return filter.section("*.", 1, 1).chopped(1);
}

QFileDialog* makeFileDialog(QWidget& window, const QObject& context, const QString& title,
                            const QStringList& filters,
                            const std::function<void(const QStringList&)>& chosen) {
  auto* dialog = new QFileDialog(&window, title, Settings().folder());
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setNameFilters(filters);
  const auto remember = [chosen](const QStringList& paths) {
    if (paths.empty()) return;
    Settings().setFolder(QFileInfo(paths.front()).absolutePath());
    chosen(paths);
  };
  QObject::connect(dialog, &QFileDialog::filesSelected, &context, remember, Qt::QueuedConnection);
  return dialog;
}

}  // namespace

QMessageBox* ask(QWidget& window, const QObject& context, const QString& title,
                 const QString& question, QMessageBox::StandardButtons buttons,
                 const std::function<void(int)>& answered) {
  auto* box = new QMessageBox(QMessageBox::NoIcon, title, question, buttons, &window);
  box->setTextFormat(Qt::PlainText);
  box->setAttribute(Qt::WA_DeleteOnClose);
  QObject::connect(box, &QDialog::finished, &context, answered, Qt::QueuedConnection);
  box->open();
  return box;
}

QFileDialog* askForFiles(QWidget& window, const QObject& context, const QString& title,
                         const QStringList& filters, QFileDialog::FileMode mode,
                         const std::function<void(const QStringList&)>& chosen) {
  QFileDialog* dialog = makeFileDialog(window, context, title, filters, chosen);
  dialog->setFileMode(mode);
  dialog->open();
  return dialog;
}

QFileDialog* askWhereToSave(QWidget& window, const QObject& context, const QString& title,
                            const QStringList& filters, const QString& name,
                            const std::function<void(const QString&)>& chosen) {
  QFileDialog* dialog =
      makeFileDialog(window, context, title, filters,
                     [chosen](const QStringList& paths) { chosen(paths.front()); });
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->selectFile(name.section('.', 0, 0).replace('/', '-'));
  dialog->setDefaultSuffix(suffixOf(filters.front()));
  QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                   [dialog](const QString& filter) { dialog->setDefaultSuffix(suffixOf(filter)); });
  dialog->open();
  return dialog;
}

}  // namespace lifescope::ui
