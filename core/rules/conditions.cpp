#include "core/rules/conditions.hpp"

#include <algorithm>
#include <cmath>

namespace lifescope {

bool WideCounts::lives(bool alive, int neighbours) const {
  const int count = neighbours + (alive && countsCentre ? 1 : 0);
  return std::ranges::any_of(alive ? survival : birth, [count](Interval interval) {
    return count >= interval.low && count <= interval.high;
  });
}

Transitions NearTable::ofLife() {
  static const Transitions kLife = [] {
    Transitions life;
    for (Cells3x3 square = 0; square < kArrangements; ++square)
      life[square] = std::popcount(square) == 3 || std::popcount(square & ~kCentre) == 3;
    return life;
  }();
  return kLife;
}

int WideCounts::halfWidth(int dy) const {
  if (std::abs(dy) > range) return -1;
  if (neighbourhood == Neighbourhood::VonNeumann) return range - std::abs(dy);
  if (neighbourhood != Neighbourhood::Circular) return range;
  return static_cast<int>(std::sqrt(range * range + range - dy * dy));  // within range + 1/2
}

int WideCounts::neighbourCount() const {
  int count = -1;
  for (int dy = -range; dy <= range; ++dy) count += 2 * halfWidth(dy) + 1;
  return count;
}

bool NearTable::isTotalistic() const {
  const Cells3x3 neighbours = neighboursIn(neighbourhood);
  for (Cells3x3 square = 0; square < kArrangements; ++square) {
    // Any two squares of a count are linked by moving one neighbour at a time.
    const Cells3x3 alive = square & neighbours;
    const Cells3x3 dead = ~square & neighbours;
    const Cells3x3 firstDead = dead & -dead;
    if (firstDead != 0 && firstDead < alive &&
        transitions[square] != transitions[square ^ firstDead ^ std::bit_floor(alive)])
      return false;
  }
  return true;
}

}  // namespace lifescope
