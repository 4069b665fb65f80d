#pragma once

#include <optional>

#include "core/devices/report.hpp"
#include "core/formats/json_document.hpp"

namespace lifescope::devices {

/// The field "life_speed", which reports and records share. It is null until one is measured.

inline formats::Json jsonOf(const std::optional<LifeSpeed>& speed) {
  if (!speed) return nullptr;
  return {{"cells_per_second", speed->cellsPerSecond}, {"size", speed->side}};
}

inline std::optional<LifeSpeed> speedIn(const formats::Json& owner) {
  const formats::Json speed = owner.value("life_speed", formats::Json());
  if (speed.is_null()) return std::nullopt;
  return LifeSpeed{formats::amountIn(speed, "cells_per_second"),
                   static_cast<std::int64_t>(formats::amountIn(speed, "size", 1))};
}

}  // namespace lifescope::devices
