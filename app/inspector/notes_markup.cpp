#include "app/inspector/notes_markup.hpp"

#include <QRegularExpression>
#include <QUrl>

#include "app/widgets/text.hpp"
#include "core/formats/viewer_commands.hpp"

namespace lifescope::ui {
namespace {

QString withLinks(const QString& text) {
  static const QRegularExpression kAddress(
      R"(\b(https?://|www\.)[^\s<>"]*([^\s<>".,;:!?'()\[\]]|\([^\s()]*\)))");
  QString markup;
  qsizetype done = 0;
  for (const QRegularExpressionMatch& found : kAddress.globalMatch(text)) {
    const QUrl url((found.captured(1) == "www." ? "https://" : "") + found.captured());
    markup += text.mid(done, found.capturedStart() - done).toHtmlEscaped() +
              QString("<a href=\"%1\">%2</a>")
                  .arg(url.toString(QUrl::FullyEncoded).toHtmlEscaped(),
                       found.captured().toHtmlEscaped());
    done = found.capturedEnd();
  }
  return markup + text.mid(done).toHtmlEscaped();
}

}  // namespace

QString markupOf(const formats::Notes& notes) {
  constexpr qsizetype kLongest = 20'000;  // the dialog for notes has the rest
  constexpr qsizetype kWrappedLine = 55;
  QString text = notes.author.empty() ? "" : Tr::tr("By %1").arg(qt(notes.author)) + '\n';
  for (const std::string& comment : formats::ViewerCommands::in(notes.comments).prose) {
    const QString line = qt(comment).trimmed();
    // Files break their paragraphs at about 70 columns, which the panel is too narrow for.
    if (line.isEmpty() && text.endsWith(' ')) text += '\n';
    text += line + (line.size() >= kWrappedLine && !line.contains("://") ? ' ' : '\n');
    if (text.size() > kLongest) break;
  }
  if (text.size() > kLongest) text = text.left(kLongest) + "…";
  return withLinks(text.trimmed()).replace('\n', "<br>");
}

}  // namespace lifescope::ui
