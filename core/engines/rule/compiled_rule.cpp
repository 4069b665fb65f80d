#include "lifescope/engines/rule/compiled_rule.hpp"

namespace lifescope {
namespace {

enum Signal { SixOnes, SixTwos, SixFours, OtherOnes, OtherTwos, Cell, FirstGate };

/// The smallest circuit known for Life, which the search below is too shallow to find.
constexpr auto kLifeGates = std::to_array<Gate>({
    {{SixOnes, OtherOnes, Cell}, 0x16},
    {{SixTwos, SixFours, OtherTwos}, 0xda},
    {{Cell, FirstGate, FirstGate + 1}, 0x68},
    {{SixFours, FirstGate + 1, FirstGate + 2}, 0x2a},
});

/// Parts of the whole count, which make most rules a few gates.
constexpr auto kCountGates = std::to_array<Gate>({
    {{SixOnes, OtherOnes, Cell}, 0x3c},           // ones of all nine
    {{SixOnes, OtherOnes, Cell}, 0xc0},           // their carry
    {{SixTwos, OtherTwos, FirstGate + 1}, 0x96},  // twos
    {{SixTwos, OtherTwos, FirstGate + 1}, 0xe8},  // their carry
    {{SixFours, FirstGate + 3, Cell}, 0x3c},      // fours
});

CompiledRule::Polynomial polynomialOf(const Rule& rule) {
  CompiledRule::Polynomial terms{};
  for (int term = 0; term <= Rule::kNeighbours; ++term) {
    // A term's coefficient is the exclusive-or of the function over all subsets of its factors.
    for (int count = 0; count <= term; ++count) {
      if ((count & ~term) != 0) continue;
      if (rule.next(false, count)) terms[0][term] ^= ~Word{0};
      if (rule.next(false, count) != rule.next(true, count)) terms[1][term] ^= ~Word{0};
    }
  }
  return terms;
}

}  // namespace

CompiledRule::CompiledRule(const Rule& rule)
    : phases_{rule.onStoredCells(0), rule.onStoredCells(1)},
      polynomials_{polynomialOf(phases_[0]), polynomialOf(phases_[1])} {}

Circuit CompiledRule::circuit(int phase) const {
  const Rule& rule = phases_[phase % 2];
  if (rule == Rule{}) return {{kLifeGates.begin(), kLifeGates.end()}};
  TruthTable ones = 0;
  TruthTable zeros = 0;
  for (int index = 0; index < 64; ++index) {
    const int alive = index >> Cell;
    const int besideCell = (index & 7) - alive;
    if (besideCell < 0 || besideCell > 5) continue;  // cannot happen, so either answer will do
    const int neighbours = besideCell + (index >> OtherOnes & 3);
    (rule.next(alive != 0, neighbours) ? ones : zeros) |= TruthTable{1} << index;
  }
  return Circuit::synthesise(ones, zeros, kCountGates);
}

}  // namespace lifescope
