#pragma once

#include <string_view>

namespace lifescope::lab {

/// What people usually mean by the name of an argument, a macro or a constant.
enum class Meaning {
  Unknown,
  Width,
  Height,
  Side,
  Cells,
  Words,
  Pitch,
  GroupWidth,
  GroupHeight,
  Steps,
  Births,
  Survivals,
  Alive,
  Dead,
  Input,
  Output
};

Meaning meaningOf(std::string_view name);

/// What a kernel's name says of its job.
enum class Job { Stepping, Unknown, FillingTheRim, Other };

Job jobOf(std::string_view kernel);

}  // namespace lifescope::lab
