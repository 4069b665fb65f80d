#pragma once

#include "app/widgets/form_dialog.hpp"
#include "core/lab/spec.hpp"

namespace lifescope::ui {

/// What the lab tries a kernel under, which is not the kernel's own business.
struct LabConditions {
  std::optional<lab::Size> size;  ///< Empty for what suits the device.
  int timeoutSeconds = 10;
};

void askForLaunch(QWidget& parent, const lab::Settings& settings, const LabConditions& conditions,
                  const std::function<void(const lab::Settings&, const LabConditions&)>& chosen);

}  // namespace lifescope::ui
