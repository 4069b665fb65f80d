#include "core/rules/rule.hpp"

#include <algorithm>
#include <cmath>

namespace lifescope {

bool WideRule::lives(bool alive, int neighbours) const {
  const int count = neighbours + (alive && notation == Notation::WithCentre ? 1 : 0);
  return std::ranges::any_of(alive ? survival : birth, [count](Interval interval) {
    return count >= interval.low && count <= interval.high;
  });
}

Transitions Rule::lifeTransitions() {
  static const Transitions kLife = [] {
    Transitions life;
    for (Cells3x3 square = 0; square < kArrangements; ++square)
      life[square] = std::popcount(square) == 3 || std::popcount(square & ~kCentre) == 3;
    return life;
  }();
  return kLife;
}

int Rule::halfWidth(int dy) const {
  const int reach = range();
  if (std::abs(dy) > reach) return -1;
  if (neighbourhood == Neighbourhood::VonNeumann) return reach - std::abs(dy);
  if (neighbourhood != Neighbourhood::Circular) return reach;
  return static_cast<int>(std::sqrt(reach * reach + reach - dy * dy));  // within reach + 1/2
}

int Rule::neighbourCount() const {
  if (!wide) return std::popcount(neighboursIn(neighbourhood));
  int count = -1;
  for (int dy = -range(); dy <= range(); ++dy) count += 2 * halfWidth(dy) + 1;
  return count;
}

bool Rule::isTotalistic() const {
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

State Rule::after(State state, bool lives, bool besideWall) const {
  if (!history) return static_cast<State>(lives && state < 2 ? 1 : (state + (state != 0)) % states);
  // 1 is alive and 2 once was. 3 and 5 are alive and marked, and leave the dead mark 4.
  if (state == kWall) return kWall;
  if (!isAlive(state)) {
    const State born = state == 4 ? 3 : 1;
    return lives ? born : state;
  }
  const State dead = state == 1 ? 2 : 4;
  return lives && !besideWall ? state : dead;
}

Rule Rule::withHistory(bool wanted) const {
  if (wanted == history) return *this;
  if (wanted && (states != 2 || wide || transitions[0]))
    throw Error("only two-state rules of range 1, without B0, have a History form");
  Rule rule = *this;
  rule.history = wanted;
  rule.states = wanted ? kHistoryStates : 2;
  return rule;
}

bool Rule::storesComplement(Generation generation) const {
  return transitions[0] && (transitions[kArrangements - 1] || generation % 2 == 1);
}

Rule Rule::onStoredCells(Generation generation) const {
  const Cells3x3 flipped = storesComplement(generation) ? kArrangements - 1 : 0;
  const bool next = storesComplement(generation + 1);
  Rule rule = *this;
  for (Cells3x3 square = 0; square < kArrangements; ++square)
    rule.transitions[square] = transitions[square ^ flipped] != next;
  return rule;
}

}  // namespace lifescope
