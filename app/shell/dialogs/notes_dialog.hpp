#pragma once

#include "app/widgets/form_dialog.hpp"
#include "core/formats/pattern_file.hpp"

namespace lifescope::ui {

void askForNotes(QWidget& window, const QObject& context, const formats::Notes& notes,
                 const std::function<void(const formats::Notes&)>& chosen);

}  // namespace lifescope::ui
