#pragma once

#include <atomic>
#include <memory>
#include <mutex>

#include "core/life/numbers.hpp"
#include "core/rules/families/all.hpp"

namespace lifescope {

/// How cells change.
class Rule {
 public:
  using Family = families::Any;

  static constexpr std::size_t kLongestText = 10'000;

  /// Life.
  Rule();
  explicit Rule(Family family);
  /// There is no move, which would leave a rule without its parts.
  Rule(const Rule&) = default;
  Rule& operator=(const Rule&) = default;

  /// With more than two states, its cells fade.
  static Rule of(const NearTable& table, int states = 2);
  /// Reads each usual spelling of each family, and well-known names, but looks for no file. Throws
  /// RuleError.
  static Rule parse(std::string_view text);
  static Rule read(Scanner text);

  /// Null if it is of another family.
  template <typename Wanted>
  const Wanted* as() const {
    return std::get_if<Wanted>(&parts_->family);
  }
  std::string_view familyName() const;
  std::string text() const;
  /// A spelling that Golly 5 reads. Empty if it has no such rule.
  std::string textForGolly() const;
  /// Whole sentences.
  std::string explanation() const;
  /// The same with or without History's marks. Throws Error for a rule that cannot have them.
  Rule withHistory(bool wanted) const;

  /// It is made when it is first wanted.
  const Definition& definition() const;
  const Conditions& conditions(Generation generation = 0) const;
  /// What an engine needs for the step from a generation. Exactly one of the three is not null.
  const NearTable* table(Generation from = 0) const {
    return std::get_if<NearTable>(&conditions(from));
  }
  const WideCounts* counts(Generation from = 0) const {
    return std::get_if<WideCounts>(&conditions(from));
  }
  const Diagram* diagram(Generation from = 0) const {
    return std::get_if<Diagram>(&conditions(from));
  }
  bool isWide() const { return counts() != nullptr; }
  int range() const { return isWide() ? counts()->weights.range() : 1; }
  /// Moore for a wide rule.
  Neighbourhood neighbourhood() const;
  Tiling tiling() const;
  /// Whether cells move in blocks of 2 x 2, whose corners are even in even generations.
  bool hasBlocks() const { return diagram() != nullptr && diagram()->dependsOnPlace(); }
  /// Whether a pattern does the same after it is moved by `offset`.
  bool ignoresMove(Point offset) const;

  int states() const { return static_cast<int>(definition().states.size()); }
  /// The bits of a state.
  int planes() const { return std::bit_width(static_cast<unsigned>(states() - 1)); }
  const StateMeaning& meaningOf(State state) const { return definition().states.at(state); }
  bool isAlive(State state) const { return meaningOf(state).alive; }
  /// The state that kills the live cells beside it, or 0 for none.
  State wall() const { return definition().wall; }
  State after(State state, bool lives, bool besideWall) const;
  /// Whether a cell that dies passes through states 2 and up, whatever its neighbours do.
  bool fades() const;

  /// Whether a board at `generation` holds the complement of the state that table() is about. Under
  /// B0 the empty background comes alive, and this convention of Golly's keeps what is stored
  /// finite.
  bool storesComplement(Generation generation) const;
  /// Whether stored cells take another step from odd generations than from even ones.
  bool alternates() const {
    return definition().onOddGenerations || storesComplement(0) != storesComplement(1);
  }
  /// The table, never one with B0, that takes the stored cells from `generation` to the next. It is
  /// empty for a rule with no table().
  NearTable onStoredCells(Generation generation) const;

  friend bool operator==(const Rule& a, const Rule& b) {
    return a.parts_ == b.parts_ || a.parts_->family == b.parts_->family;
  }

 private:
  struct Parts {
    explicit Parts(Family given) : family(std::move(given)) {}

    Family family;
    std::once_flag making;
    std::atomic<bool> made = false;  // quicker to ask than the flag
    Definition definition;
  };

  std::shared_ptr<Parts> parts_;
};

}  // namespace lifescope
