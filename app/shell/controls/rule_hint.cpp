#include "app/shell/controls/rule_hint.hpp"

#include <QFontDatabase>
#include <algorithm>

#include "app/theme/theme.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {

RuleHint::RuleHint(QWidget& field) : QLabel(field.window()), field_(field) {
  setAccessibleName(Tr::tr("What the rule means"));
  setTextFormat(Qt::RichText);
  setWordWrap(true);
  setMargin(8);
  setFrameShape(Box);
  setFrameShadow(Sunken);
  setAutoFillBackground(true);
  setBackgroundRole(QPalette::Base);
  setAttribute(Qt::WA_TransparentForMouseEvents);
}

void RuleHint::explain(const Rule& rule, const QString& heading) {
  hang((heading.isEmpty() ? "" : "<b>" + heading.toHtmlEscaped() + "</b><br>") +
       qt(rule.explanation()).toHtmlEscaped());
}

void RuleHint::complain(const QString& reason, const QString& text,
                        std::optional<qsizetype> place) {
  constexpr qsizetype kContext = 20;
  const QString alarm = Theme::of(palette()).error.name();
  QString markup;
  if (place) {
    const QString before = (*place > kContext ? "…" : "") + text.left(*place).right(kContext);
    markup = QString(
                 "<pre style='font-family:\"%1\"; margin-bottom:0'>%2<b "
                 "style='color:%3'>%4</b>%5\n%6<b style='color:%3'>^</b></pre>")
                 .arg(QFontDatabase::systemFont(QFontDatabase::FixedFont).family(),
                      before.toHtmlEscaped(), alarm, text.mid(*place, 1).toHtmlEscaped(),
                      text.mid(*place + 1, kContext).toHtmlEscaped(), QString(before.size(), ' '));
  }
  hang(markup + QString("<div style='color:%1'>%2</div>").arg(alarm, reason.toHtmlEscaped()));
}

void RuleHint::hang(const QString& markup) {
  setText(markup);
  const int room = parentWidget()->width();
  const int wide = std::min(fontMetrics().averageCharWidth() * 60, room);
  const QPoint corner = field_.mapTo(parentWidget(), field_.rect().bottomLeft());
  setGeometry(std::min(corner.x(), room - wide), corner.y() + 4, wide, heightForWidth(wide));
  raise();
  show();
}

}  // namespace lifescope::ui
