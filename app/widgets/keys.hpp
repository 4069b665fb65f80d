#pragma once

#include <QComboBox>
#include <QKeyEvent>
#include <functional>

namespace lifescope::ui {

using KeyTest = std::function<bool(const QKeyEvent&)>;

bool isReturn(const QKeyEvent& key);

/// While the widget has the focus, these keys go to it and not to the window's actions.
void keepKeys(QWidget& widget, KeyTest kept);
/// The same for all keys in a list that is open, where the Return that picks an item would also run
/// the board.
void keepPopupKeys(const QComboBox& box);

}  // namespace lifescope::ui
