#include "app/shell/controls/state_picker.hpp"

#include <QPixmap>
#include <QSignalBlocker>

#include "app/widgets/keys.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {

StatePicker::StatePicker() {
  setAccessibleName("State");
  setToolTip("The state that the tools draw in (N and Shift+N)");
  setFocusPolicy(Qt::TabFocus);
  setSizeAdjustPolicy(AdjustToContents);
  setMaxVisibleItems(24);
  keepPopupKeys(*this);
}

void StatePicker::setRule(const Rule& rule, const Theme& theme) {
  const StateColours colours = stateColours(rule, theme);
  if (std::exchange(colours_, colours) == colours) return;
  const int chosen = currentIndex();
  {
    const QSignalBlocker quiet(this);
    clear();
    for (int state = 1; state < rule.states(); ++state) {
      QPixmap swatch(QSize(12, 12) * devicePixelRatio());
      swatch.fill(colours[state]);
      addItem(swatch,
              QString("%1  %2").arg(state).arg(qt(rule.meaningOf(static_cast<State>(state)).name)));
    }
    setCurrentIndex(-1);
  }
  setCurrentIndex(chosen > 0 && chosen < count() ? chosen : 0);
}

void StatePicker::advance(int states) {
  setCurrentIndex((currentIndex() + states + count()) % count());
}

}  // namespace lifescope::ui
