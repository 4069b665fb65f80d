#pragma once

#include "app/widgets/translation.hpp"
#include "core/life/drift.hpp"

namespace lifescope::ui {

/// What something is that repeats itself in this way.
inline QString kindText(const Drift& drift) {
  if (drift.shift != Point{}) return Tr::tr("Spaceship");
  return drift.period == 1 ? Tr::tr("Still life") : Tr::tr("Oscillator");
}

}  // namespace lifescope::ui
