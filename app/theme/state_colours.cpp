#include "app/theme/state_colours.hpp"

namespace lifescope::ui {

StateColours stateColours(const Rule& rule, const Theme& theme) {
  const bool dark = theme.board.lightness() < 128;
  StateColours colours;
  colours.fill(theme.cell.rgb());
  colours[0] = theme.board.rgb();
  for (int state = 1; state < rule.states(); ++state) {
    const Shade shade = rule.meaningOf(static_cast<State>(state)).shade;
    if (const QRgb own = dark ? shade.onDark : shade.onLight; own != 0)
      colours[state] = mixed(theme.board, QColor(own), qAlpha(own) / 255.0).rgb();
  }
  for (const auto& [state, colour] : theme.own) colours[state] = colour;
  return colours;
}

}  // namespace lifescope::ui
