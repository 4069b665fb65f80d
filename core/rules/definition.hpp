#pragma once

#include <cstdint>
#include <string_view>
#include <variant>
#include <vector>

#include "core/life/tile.hpp"
#include "core/rules/conditions.hpp"

namespace lifescope {

/// As 0xAARRGGBB, to be laid over a dark board and over a light one. 0 is the colour of live cells.
struct Shade {
  std::uint32_t onDark = 0;
  std::uint32_t onLight = 0;
};

struct StateMeaning {
  std::string_view name;
  bool alive = false;  ///< Whether it counts as a neighbour.
  State ifLives = 1;
  State otherwise = 0;
  Shade shade{};
};

/// What a family makes of a rule, which is all that engines, the editor and the view know of it.
struct Definition {
  static constexpr int kMostStates = 256;

  std::variant<NearTable, WideCounts> conditions;
  std::vector<StateMeaning> states;
  State wall = 0;  ///< The state that kills the live cells beside it, or 0 for none.
};

}  // namespace lifescope
