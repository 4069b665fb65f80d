#include "app/lab/highlighter.hpp"

#include <array>
#include <utility>

namespace lifescope::ui {
namespace {

struct Kind {
  const char* pattern;  // with no capturing group of its own
  QRgb onLight;
  QRgb onDark;
};

constexpr auto kKinds = std::to_array<Kind>({
    {R"(//.*|/\*.*?(?:\*/|$))", 0x667085, 0x8b96a8},
    {R"("(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?|\b\d[\w.]*)", 0xa84a00, 0xf0b64a},
    {R"(^\s*#\s*\w+|\b(?:(?:__)?(?:kernel|global|local|constant|private|read_only|write_only)|__attribute__|)"
     R"(break|case|const|continue|default|do|else|enum|false|for|goto|if|inline|restrict|return|sizeof|)"
     R"(static|struct|switch|true|typedef|union|volatile|while)\b)",
     0x7b3fc4, 0xc49bf7},
    {R"(\b(?:(?:u?(?:char|short|int|long)|half|float|double)(?:2|3|4|8|16)?|void|bool|size_t|signed|unsigned)\b)",
     0x0066a3, 0x6cbcf5},
    {R"(\b(?:get_(?:global|local|group|num|work)_\w+|barrier|mem_fence|min|max|clamp|select|bitselect|)"
     R"(popcount|rotate|printf|atomic_\w+|v(?:load|store)\d+|CLK_\w+)\b)",
     0x00795a, 0x4fd6a8},
});

constexpr int kInComment = 1;

}  // namespace

Highlighter::Highlighter(QTextDocument* document) : QSyntaxHighlighter(document) {
  QStringList groups;
  for (const Kind& kind : kKinds) groups << QString("(%1)").arg(kind.pattern);
  token_.setPattern(groups.join('|'));
}

void Highlighter::setDark(bool dark) {
  if (std::exchange(dark_, dark) != dark) rehighlight();
}

void Highlighter::highlightBlock(const QString& text) {
  // A comment that is still open is carried into the line by opening it again.
  const QString opening = previousBlockState() == kInComment ? "/*" : "";
  setCurrentBlockState(0);
  for (const QRegularExpressionMatch& match : token_.globalMatch(opening + text)) {
    const Kind& kind = kKinds.at(match.lastCapturedIndex() - 1);
    const qsizetype start = std::max<qsizetype>(0, match.capturedStart() - opening.size());
    setFormat(static_cast<int>(start),
              static_cast<int>(match.capturedEnd() - opening.size() - start),
              QColor(dark_ ? kind.onDark : kind.onLight));
    const QStringView token = match.capturedView();
    if (token.startsWith(u"/*") && !token.mid(2).endsWith(u"*/")) setCurrentBlockState(kInComment);
  }
}

}  // namespace lifescope::ui
