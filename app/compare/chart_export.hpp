#pragma once

#include <QByteArray>
#include <QWidget>
#include <memory>

namespace lifescope::ui {

/// A chart that is to stand alone.
struct Figure {
  std::unique_ptr<QWidget> widget;  ///< It is not on screen.
  QSize size;                       ///< The widget's, unless it needs to be taller.
  QString title;
  QStringList notes;  ///< Paragraphs under the title, in plain text.
};

/// At twice the figure's size.
QImage imageOf(const Figure& figure);
QByteArray pngOf(const Figure& figure);
QByteArray svgOf(const Figure& figure);

}  // namespace lifescope::ui
