#pragma once

#include <memory>

#include "core/life/numbers.hpp"
#include "core/rules/families/generations.hpp"
#include "core/rules/families/history.hpp"
#include "core/rules/families/larger_than_life.hpp"
#include "core/rules/families/two_state.hpp"

namespace lifescope {

/// How cells change. The live cells around one say whether it *lives*; that and its own state give
/// its next state.
class Rule {
 public:
  /// A text is offered to each in turn. Each has these: read(), which gives nothing for another
  /// family's spelling and throws RuleError for a wrong one of its own, text(), explanation() and
  /// definition().
  using Family = std::variant<families::History, families::LargerThanLife, families::TwoState,
                              families::Generations>;

  /// Life.
  Rule();
  explicit Rule(Family family);
  /// There is no move, which would leave a rule without its parts.
  Rule(const Rule&) = default;
  Rule& operator=(const Rule&) = default;

  /// With more than two states, its cells fade.
  static Rule of(const NearTable& table, int states = 2);
  /// Reads each usual spelling of each family, and well-known names. Throws RuleError.
  static Rule parse(std::string_view text);
  static Rule read(Scanner text);

  /// Null if it is of another family.
  template <typename Wanted>
  const Wanted* as() const {
    return std::get_if<Wanted>(&parts_->family);
  }
  std::string_view familyName() const;
  /// As Golly writes it.
  std::string text() const;
  /// Whole sentences.
  std::string explanation() const;
  /// The same with or without History's marks. Throws Error for a rule that cannot have them.
  Rule withHistory(bool wanted) const;

  /// What an engine needs to step it. Exactly one of the two is null.
  const NearTable* table() const { return std::get_if<NearTable>(&definition().conditions); }
  const WideCounts* counts() const { return std::get_if<WideCounts>(&definition().conditions); }
  bool isWide() const { return counts() != nullptr; }
  int range() const { return isWide() ? counts()->range : 1; }
  Neighbourhood neighbourhood() const;
  /// Whether cells are born far from any other, and are stored as they are.
  bool fillsEmptySpace() const { return isWide() && counts()->lives(false, 0); }

  int states() const { return static_cast<int>(definition().states.size()); }
  /// The bits of a state.
  int planes() const { return std::bit_width(static_cast<unsigned>(states() - 1)); }
  const StateMeaning& meaningOf(State state) const { return definition().states.at(state); }
  bool isAlive(State state) const { return meaningOf(state).alive; }
  /// The state that kills the live cells beside it, or 0 for none.
  State wall() const { return definition().wall; }
  State after(State state, bool lives, bool besideWall) const;

  /// Whether a board at `generation` holds the complement of the true state. Under B0 the empty
  /// background comes alive, and this convention of Golly's keeps what is stored finite.
  bool storesComplement(Generation generation) const;
  /// Whether the background flips in every generation (B0 without S8).
  bool strobes() const { return storesComplement(0) != storesComplement(1); }
  /// The table, never one with B0, that takes the stored cells from `generation` to the next. It is
  /// empty for a wide rule.
  NearTable onStoredCells(Generation generation) const;

  friend bool operator==(const Rule& a, const Rule& b) {
    return a.parts_ == b.parts_ || a.parts_->family == b.parts_->family;
  }

 private:
  struct Parts {
    Family family;
    Definition definition;
  };

  const Definition& definition() const { return parts_->definition; }

  std::shared_ptr<const Parts> parts_;
};

}  // namespace lifescope
