#include "app/theme/state_colours.hpp"

#include <algorithm>

namespace lifescope::ui {

StateColours stateColours(const Rule& rule, const Theme& theme) {
  const bool dark = theme.board.lightness() < 128;
  StateColours colours;
  colours.fill(theme.cell.rgb());
  colours[0] = theme.board.rgb();
  if (rule.history) {
    colours[2] = mixed(theme.board, QColor(0x3c5ae0), dark ? 0.55 : 0.25).rgb();
    colours[3] = QColor(dark ? 0xd8ffd8 : 0x1a9850).rgb();
    colours[4] = QColor(dark ? 0xd8453a : 0xf08a80).rgb();
    colours[5] = QColor(dark ? 0xffe14d : 0xc79a00).rgb();
    colours[Rule::kWall] = QColor(0x808080).rgb();
    return colours;
  }
  const QColor hot(dark ? 0xffb454 : 0xe8702a);
  const QColor warm(dark ? 0xe0506e : 0xe0709a);
  const QColor cold = mixed(theme.board, QColor(0x8a4fd8), dark ? 0.45 : 0.3);
  for (int state = 2; state < rule.states; ++state) {
    const double age = 2.0 * (state - 2) / std::max(2, rule.states - 3);
    colours[state] = (age < 1 ? mixed(hot, warm, age) : mixed(warm, cold, age - 1)).rgb();
  }
  return colours;
}

}  // namespace lifescope::ui
