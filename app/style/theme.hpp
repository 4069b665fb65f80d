#pragma once

#include <QColor>
#include <QPalette>

#include "lifescope/engines/catalogue.hpp"

namespace lifescope::ui {

enum class Appearance { System, Light, Dark };

/// Sets the application's style and palette. Widgets follow through their palette change events.
void applyAppearance(Appearance appearance);

/// The colours that Qt's palette has no role for.
struct Theme {
  QColor board;
  QColor cell;
  QColor outsideGrid;
  QColor line;  ///< Grid lines and the rules of charts.
  QColor faintText;
  QColor warning;
  QColor error;

  static Theme of(const QPalette& palette);
};

/// The same for an engine in every chart, from a set that colour-blind people can tell apart.
QColor colourOf(const EngineId& engine);

/// `share` of the way from one colour to the other.
QColor mixed(const QColor& from, const QColor& to, double share);

}  // namespace lifescope::ui
