#include "app/shell/dialogs/notes_dialog.hpp"

#include <QFontDatabase>

#include "app/widgets/text.hpp"

namespace lifescope::ui {

NotesDialog::NotesDialog(QWidget* parent, const formats::Notes& notes)
    : FormDialog(parent, "Pattern Notes", "Keep the Notes"),
      name_(addField("&Name", new QLineEdit(qt(notes.name)))),
      author_(addField("&Author", new QLineEdit(qt(notes.author)))),
      comments_(addField("&Comments", new QPlainTextEdit)) {
  QStringList lines;
  for (const std::string& comment : notes.comments) lines << qt(comment);
  comments_->setPlainText(lines.join('\n'));
  comments_->setTabChangesFocus(true);
  // Comments are often laid out in columns, 80 characters wide.
  comments_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
  const QFontMetrics metrics(comments_->font());
  comments_->setMinimumSize(metrics.horizontalAdvance('m') * 85, metrics.lineSpacing() * 16);
}

formats::Notes NotesDialog::notes() const {
  formats::Notes notes{
      name_->text().trimmed().toStdString(), author_->text().trimmed().toStdString(), {}};
  const QString text = comments_->toPlainText();
  if (text.isEmpty()) return notes;
  for (const QString& line : text.split('\n')) notes.comments.push_back(line.toStdString());
  return notes;
}

}  // namespace lifescope::ui
