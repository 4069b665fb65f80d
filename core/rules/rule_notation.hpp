#pragma once

#include <string>
#include <string_view>

#include "core/rules/rule.hpp"

/// What reading, writing and explaining rules have in common.
namespace lifescope::notation {

inline constexpr std::string_view kBase64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// Which bit of a MAP string stands for the square: its cells of the neighbourhood, closed up.
std::size_t mapIndexOf(Cells3x3 square, Neighbourhood neighbourhood);
/// The characters after "MAP".
std::size_t mapLength(Neighbourhood neighbourhood);

/// Live cells stay, and the three cells above a dead one pick a bit of the number.
Transitions wolframTransitions(int number);
std::optional<int> wolframNumberOf(const Rule& rule);

/// Whether counts, with Hensel's letters on the Moore neighbourhood, can say all of a range-1 rule.
bool hasConditions(const Rule& rule);
/// Those of survival or birth: "2-a3".
std::string conditionsOf(const Rule& rule, bool alive);

/// Reads a rule from the left, in either case, and passes over spaces.
class Scanner {
 public:
  /// `part` is what is to be read of `whole`. Errors give their places in `whole`.
  Scanner(std::string_view whole, std::string_view part) : whole_(whole), rest_(part) {}

  /// In lower case. 0 at the end.
  char peek();
  char take();
  bool skip(std::string_view word);
  void expect(std::string_view word);
  void expectEnd();
  /// `what` names it in messages.
  int number(std::string_view what, int least, int most);
  /// As it is written.
  std::string_view rest();

  /// Blames the next character. `allowed` says what would have been right.
  [[noreturn]] void fail(std::string_view fault, std::string_view allowed = {});
  [[noreturn]] void unexpected(std::string_view allowed = {});

 private:
  std::string_view whole_;
  std::string_view rest_;
};

/// "R5,C0,M1,S34..58,B34..45,NM", "R5,C2,S33-57,B34-45" or "5,34,45,34,58".
Rule parseWide(Scanner& text);

}  // namespace lifescope::notation
