#include "app/shell/dialogs/log_viewer.hpp"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QVBoxLayout>

#include "app/widgets/text.hpp"
#include "core/log/log.hpp"

namespace lifescope::ui {

void showLog(QWidget& parent) {
  auto* dialog = new QDialog(&parent);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(Tr::tr("Log"));
  QFile file(qtPath(log::file()));
  auto* text = new QPlainTextEdit(
      file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll())
                                 : Tr::tr("The log cannot be read: %1").arg(file.errorString()));
  text->setAccessibleName(Tr::tr("Log"));
  text->setReadOnly(true);
  text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
  QLabel* place = plainLabel(file.fileName());
  place->setTextInteractionFlags(Qt::TextSelectableByMouse);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::close);
  auto* layout = new QVBoxLayout(dialog);
  for (QWidget* part : std::initializer_list<QWidget*>{text, place, buttons})
    layout->addWidget(part);
  dialog->resize(parent.size() * 3 / 4);
  dialog->show();
  text->moveCursor(QTextCursor::End);
}

}  // namespace lifescope::ui
