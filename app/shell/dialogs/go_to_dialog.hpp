#pragma once

#include <QLineEdit>

#include "app/widgets/form_dialog.hpp"
#include "core/life/numbers.hpp"

namespace lifescope::ui {

/// As parseGenerationFrom(), and also throws Error for one before the timeline's first.
Generation generationIn(const QLineEdit& field, Generation now, Generation first);

void askForGeneration(QWidget& window, const QObject& context, Generation now, Generation first,
                      const std::function<void(Generation)>& chosen);

}  // namespace lifescope::ui
