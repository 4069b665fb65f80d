#pragma once

#include <bit>
#include <bitset>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/life/error.hpp"
#include "core/life/numbers.hpp"
#include "core/life/tile.hpp"

namespace lifescope {

enum class Neighbourhood { Moore, VonNeumann, Hexagonal, Circular };

/// The live cells of a 3 x 3 square, a bit each in reading order from 256 down to 1, as in MAP
/// strings. Each octal digit is a row.
using Cells3x3 = unsigned;
inline constexpr Cells3x3 kCentre = 0020;
inline constexpr Cells3x3 kArrangements = 512;

/// The neighbours at range 1. A hexagonal grid is a square one without north-east and south-west.
constexpr Cells3x3 neighboursIn(Neighbourhood neighbourhood) {
  if (neighbourhood == Neighbourhood::VonNeumann) return 0252;
  return neighbourhood == Neighbourhood::Hexagonal ? 0653 : 0757;
}

/// Mirrored in the diagonal from the north-west.
constexpr Cells3x3 transposed(Cells3x3 square) {
  return (square & 0421) | (square & 0042) << 2 | (square & 0210) >> 2 | (square & 0004) << 4 |
         (square & 0100) >> 4;
}

constexpr Cells3x3 upsideDown(Cells3x3 square) {
  return (square & 0070) | (square & 0007) << 6 | square >> 6;
}

/// For each Cells3x3, whether its centre is alive next.
using Transitions = std::bitset<kArrangements>;

/// The conditions of a Larger than Life rule.
struct WideRule {
  static constexpr int kLongestRange = 500;

  /// It includes both ends.
  struct Interval {
    int low = 0;
    int high = 0;

    friend bool operator==(Interval, Interval) = default;
  };
  /// Golly's says whether the centre counts. The newer one, with lists, never counts it.
  enum class Notation { Lists, WithoutCentre, WithCentre };

  int range = 1;
  Notation notation = Notation::Lists;
  std::vector<Interval> birth{};
  std::vector<Interval> survival{};

  /// `neighbours` leaves out the centre.
  bool lives(bool alive, int neighbours) const;

  friend bool operator==(const WideRule&, const WideRule&) = default;
};

/// A rule's text is wrong.
class RuleError : public Error {
 public:
  RuleError(const std::string& message, std::optional<std::size_t> position)
      : Error(message), position_(position) {}

  /// The byte at fault, if any one is. It may be the end of the text.
  std::optional<std::size_t> position() const { return position_; }

 private:
  std::optional<std::size_t> position_;
};

/// How cells change. The live cells around one say whether it *lives*; that and its own state give
/// its next state.
struct Rule {
  static constexpr int kMostStates = 256;
  static constexpr int kHistoryStates = 7;
  /// In a History rule it never changes, and kills the live cells beside it.
  static constexpr State kWall = 6;

  /// Of no use if isWide().
  Transitions transitions = lifeTransitions();
  Neighbourhood neighbourhood = Neighbourhood::Moore;
  /// With more than two, and no history, a cell that dies passes through the others in turn.
  int states = 2;
  bool history = false;
  std::optional<WideRule> wide{};

  /// Reads each usual spelling of each family, and well-known names. Throws RuleError.
  static Rule parse(std::string_view text);
  /// As Golly writes it.
  std::string text() const;
  /// Whole sentences.
  std::string explanation() const;

  /// Whether it needs counts over a wide area, and so has no transitions.
  bool isWide() const { return range() > 1 || fillsEmptySpace(); }
  /// Whether it is Larger than Life with B0, whose cells are stored as they are.
  bool fillsEmptySpace() const { return wide && wide->lives(false, 0); }
  int range() const { return wide ? wide->range : 1; }
  /// How far to either side a row of the neighbourhood reaches, `dy` from the centre. -1 if there
  /// is no such row. Not for hexagonal rules.
  int halfWidth(int dy) const;
  /// Without the centre.
  int neighbourCount() const;
  /// Whether only the number of live neighbours matters.
  bool isTotalistic() const;

  /// The bits of a state.
  int planes() const { return std::bit_width(static_cast<unsigned>(states - 1)); }
  bool isAlive(State state) const { return history ? state % 2 == 1 : state == 1; }
  State after(State state, bool lives, bool besideWall) const;
  /// The same with or without History's marks. Throws Error for a rule that cannot have them.
  Rule withHistory(bool wanted) const;

  /// Whether a board at `generation` holds the complement of the true state. Under B0 the empty
  /// background comes alive, and this convention of Golly's keeps what is stored finite.
  bool storesComplement(Generation generation) const;
  /// Whether the background flips in every generation (B0 without S8).
  bool strobes() const { return storesComplement(0) != storesComplement(1); }
  /// The rule, never one with B0, that takes the stored cells from `generation` to the next.
  Rule onStoredCells(Generation generation) const;

  friend bool operator==(const Rule&, const Rule&) = default;

 private:
  static Transitions lifeTransitions();
};

struct NamedRule {
  std::string_view name;
  std::string_view rule;
  std::string_view family = "Birth and survival";
};

/// Family by family.
std::span<const NamedRule> namedRules();
/// Takes other well-known names too, and ignores case, spaces and punctuation.
std::optional<std::string_view> ruleNamed(std::string_view name);

}  // namespace lifescope
