#pragma once

#include <QString>

#include "core/session/pace.hpp"

namespace lifescope::ui {

/// The generations in a step, as a power of a base.
struct StepSize {
  Generation base = 2;
  int exponent = 0;

  Generation generations() const;
  /// By so many powers, as far as a step can be.
  StepSize raised(int powers) const;
  /// "30", "8^3"
  QString text() const;
  /// From such a text, or as in "1e6". A step of 1 keeps this one's base. Throws Error.
  StepSize changedTo(const QString& typed) const;

  friend bool operator==(const StepSize&, const StepSize&) = default;
};

}  // namespace lifescope::ui
