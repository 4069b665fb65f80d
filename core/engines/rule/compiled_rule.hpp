#pragma once

#include <array>

#include "lifescope/engines/rule/circuit.hpp"
#include "lifescope/life/rule.hpp"
#include "lifescope/life/tile.hpp"

namespace lifescope {

/// The logic that bit-parallel engines derive from a rule. It acts on stored cells, so it has two
/// phases, for even and odd generations, which differ only if the rule strobes.
class CompiledRule {
 public:
  /// The next state as an exclusive-or of products, for code that cannot be built for each rule.
  /// Entry [alive][n] is all ones if the product of the count bits set in n, and of the cell
  /// itself if `alive`, is a term.
  using Polynomial = std::array<std::array<Word, Rule::kNeighbours + 1>, 2>;

  explicit CompiledRule(const Rule& rule);

  bool strobes() const { return phases_[0] != phases_[1]; }
  bool isLife() const { return !strobes() && phases_[0] == Rule{}; }
  /// 0 or 1. Always 0 unless the rule strobes.
  int phaseAt(Generation generation) const {
    return strobes() ? static_cast<int>(generation % 2) : 0;
  }

  const Polynomial& polynomial(int phase) const { return polynomials_[phase % 2]; }

  /// The next state as gates. The inputs are the three bits of the count of live cells in the
  /// cell's own row of three and one row beside it, the two bits of that in the remaining row, and
  /// the cell. The search takes some milliseconds.
  Circuit circuit(int phase) const;

 private:
  std::array<Rule, 2> phases_;
  std::array<Polynomial, 2> polynomials_;
};

}  // namespace lifescope
