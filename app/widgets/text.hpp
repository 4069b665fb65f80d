#pragma once

#include <QFile>
#include <QLabel>
#include <QString>
#include <QTextDocument>
#include <filesystem>
#include <string_view>

#include "app/widgets/translation.hpp"
#include "core/life/geometry.hpp"

namespace lifescope::ui {

inline QString qt(std::string_view utf8) {
  return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

inline std::filesystem::path nativePath(const QString& path) {
  return QFile::encodeName(path).toStdString();
}
inline QString qtPath(const std::filesystem::path& path) {
  return QFile::decodeName(path.c_str());
}

/// Qt takes text that looks like markup for markup. These keep text from files and drivers plain.
inline QLabel* plainLabel(const QString& text = {}) {
  auto* label = new QLabel(text);
  label->setTextFormat(Qt::PlainText);
  return label;
}
inline QString plainToolTip(const QString& text) {
  return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}
inline QString plainMenuText(QString text) {
  return text.replace('&', "&&");
}

/// What goes before a control in a toolbar.
inline QLabel* caption(const QString& text) {
  QLabel* label = plainLabel(text);
  label->setContentsMargins(8, 0, 5, 0);
  return label;
}

/// "36 × 9"
inline QString sizeText(const Rect& box) {
  return qt(formatSigned(box.width()) + " × " + formatSigned(box.height()));
}

inline QFont headingFont(QFont font) {
  font.setBold(true);
  font.setPointSizeF(QFontInfo(font).pointSizeF() * 1.25);
  return font;
}

/// A core message, which starts in lower case and has no full stop, as a sentence.
inline QString sentence(std::string_view message) {
  const QString text = qt(message);
  return text.left(1).toUpper() + text.mid(1) + (text.endsWith('.') ? "" : ".");
}

}  // namespace lifescope::ui
