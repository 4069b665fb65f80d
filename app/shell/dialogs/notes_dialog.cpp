#include "app/shell/dialogs/notes_dialog.hpp"

#include <QFontDatabase>
#include <QLineEdit>
#include <QPlainTextEdit>

#include "app/widgets/text.hpp"

namespace lifescope::ui {

void askForNotes(QWidget& window, const QObject& context, const formats::Notes& notes,
                 const std::function<void(const formats::Notes&)>& chosen) {
  auto* dialog = new FormDialog(&window, Tr::tr("Pattern Notes"), Tr::tr("Keep the Notes"));
  const QLineEdit* name = dialog->addField(Tr::tr("&Name"), new QLineEdit(qt(notes.name)));
  const QLineEdit* author = dialog->addField(Tr::tr("&Author"), new QLineEdit(qt(notes.author)));
  QPlainTextEdit* comments = dialog->addField(Tr::tr("&Comments"), new QPlainTextEdit);
  QStringList lines;
  for (const std::string& comment : notes.comments) lines << qt(comment);
  comments->setPlainText(lines.join('\n'));
  comments->setTabChangesFocus(true);
  // Comments are often laid out in columns, 80 characters wide.
  comments->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
  const QFontMetrics metrics(comments->font());
  comments->setMinimumSize(metrics.horizontalAdvance('m') * 85, metrics.lineSpacing() * 16);
  dialog->ask(context, [=] {
    formats::Notes edited{
        name->text().trimmed().toStdString(), author->text().trimmed().toStdString(), {}};
    if (const QString text = comments->toPlainText(); !text.isEmpty()) {
      for (const QString& line : text.split('\n')) edited.comments.push_back(line.toStdString());
    }
    chosen(edited);
  });
}

}  // namespace lifescope::ui
