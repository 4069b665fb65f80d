#pragma once

#include <span>

#include "core/rules/conditions.hpp"

/// Hensel's notation names the 51 arrangements of neighbours that differ however they are turned.
namespace lifescope::hensel {

struct Condition {
  char letter;  ///< 0 for no neighbours and for all eight.
  Cells3x3 example;

  int count() const { return std::popcount(example); }
};

/// By count, and then by letter.
std::span<const Condition> conditions();
/// The centre is ignored.
const Condition& conditionOf(Cells3x3 square);
/// Whether the transitions are the same in all eight orientations.
bool isIsotropic(const Transitions& transitions);

}  // namespace lifescope::hensel
