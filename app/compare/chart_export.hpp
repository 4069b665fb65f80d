#pragma once

#include <QByteArray>
#include <QWidget>
#include <memory>

namespace lifescope::ui {

/// A chart that is to stand alone.
struct Illustration {
  std::unique_ptr<QWidget> widget;  ///< It is not on screen.
  QSize size;                       ///< The widget's, unless it needs to be taller.
  QString title;
  QStringList notes;  ///< Paragraphs under the title, in plain text.
};

/// At twice the illustration's size.
QImage imageOf(const Illustration& illustration);
QByteArray pngOf(const Illustration& illustration);
QByteArray svgOf(const Illustration& illustration);

}  // namespace lifescope::ui
