#pragma once

#include <QColor>
#include <QPalette>
#include <optional>

#include "core/engines/catalogue.hpp"

namespace lifescope::ui {

enum class Appearance { System, Light, Dark };
/// The first is light or dark as the window is.
enum class BoardTheme { Window, Paper, Phosphor, Blueprint, Trails };

bool isDark(const QPalette& palette);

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
  QColor selection;
  QColor ghost;                 ///< Cells that are about to be drawn or pasted.
  std::optional<QColor> trail;  ///< Set if cells that have just changed glow.

  static Theme of(const QPalette& palette, BoardTheme board = BoardTheme::Window);
};

inline constexpr QRgb kLabColour = 0x9b6bdf;
inline constexpr QRgb kCudaColour = 0xcc79a7;  ///< HashLife's, which shares no chart with it.

/// The same for an engine in every chart, from a set that colour-blind people can tell apart.
QColor colourOf(const EngineId& engine);
QColor deviceColour(std::size_t ordinal);

/// `share` of the way from one colour to the other.
QColor mixed(const QColor& from, const QColor& to, double share);

}  // namespace lifescope::ui
