#pragma once

#include <optional>

#include "core/devices/report.hpp"
#include "core/formats/json_document.hpp"

namespace lifescope::devices {

/// The fields "life_speed" and "ceilings", which reports and records share. Each is null until it
/// is measured.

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

inline formats::Json jsonOf(const std::optional<opencl::Ceilings>& ceilings) {
  if (!ceilings) return nullptr;
  return {{"bytes_per_second", ceilings->bytesPerSecond},
          {"gates_per_second", ceilings->gatesPerSecond},
          {"launch_seconds", ceilings->launchSeconds}};
}

inline std::optional<opencl::Ceilings> ceilingsIn(const formats::Json& owner) {
  const formats::Json json = owner.value("ceilings", formats::Json());
  if (json.is_null()) return std::nullopt;
  return opencl::Ceilings{formats::amountIn(json, "bytes_per_second"),
                          formats::amountIn(json, "gates_per_second"),
                          formats::amountIn(json, "launch_seconds")};
}

}  // namespace lifescope::devices
