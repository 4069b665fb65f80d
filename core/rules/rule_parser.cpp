// Reading rules of range 1, and telling the families apart.

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/rules/hensel.hpp"
#include "core/rules/rule_notation.hpp"
#include "core/text/text.hpp"

namespace lifescope {
namespace {

using notation::Scanner;

constexpr std::size_t kLongestRule = 1000;

[[noreturn]] void refuse(std::string_view cause) {
  throw RuleError(fmt::format("{}; Lifescope runs birth and survival, isotropic, MAP, Wolfram, "
                              "Generations, History and Larger than Life rules",
                              cause),
                  std::nullopt);
}

bool hasAnyOf(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != std::string_view::npos;
}

/// `spelling` is in lower case, with no spaces.
bool startsWithNumberAfter(std::string_view spelling, std::string_view prefix) {
  return skipPrefix(spelling, prefix) && !spelling.empty() && isDigit(spelling.front());
}

bool looksLikeCounts(std::string_view spelling) {
  return (hasAnyOf(spelling, "/_") && hasAnyOf(spelling.substr(0, 1), "/0123456789")) ||
         spelling.starts_with("b/") || spelling.starts_with("s/") || spelling.starts_with("b_") ||
         startsWithNumberAfter(spelling, "b") || startsWithNumberAfter(spelling, "s") ||
         startsWithNumberAfter(spelling, "g") || spelling == "b" || spelling == "s" ||
         startsWithNumberAfter(spelling, "bs");
}

void refuseOtherFamilies(std::string_view text, std::string_view spelling) {
  const auto refuseIf = [&](bool matches, std::string_view family) {
    if (matches)
      refuse(fmt::format("{} is {}, which is not supported", quotedExcerpt(text), family));
  };
  const bool counts = looksLikeCounts(spelling);
  refuseIf(spelling.ends_with("super"), "a Super rule");
  refuseIf(spelling.ends_with("investigator"), "an Investigator rule");
  refuseIf(hasAnyOf(spelling, "|"), "an alternating rule");
  refuseIf(startsWithNumberAfter(spelling, "ms,d") || startsWithNumberAfter(spelling, "m"),
           "a Margolus rule");
  refuseIf(counts && hasAnyOf(spelling, "l"), "a triangular rule");
  refuseIf(counts && spelling.ends_with('h') && hasAnyOf(spelling, "omp"),
           "an isotropic hexagonal rule");
}

int takeStates(Scanner& text) {
  return text.number("number of states", 2, Rule::kMostStates);
}

/// One half of a rule: "b3", "s2-a3", or conditions with no letter before them.
struct Half {
  char letter = 0;
  Transitions squares;  // those with a dead centre
};

/// Which conditions of a count follow it: "ak", "-ak" for all the others, or nothing for all.
std::string takeLetters(Scanner& text, int count) {
  std::string all;
  for (const hensel::Condition& condition : hensel::conditions()) {
    if (condition.count() == count) all += condition.letter;
  }
  const std::string allowed = all.size() == 1 ? fmt::format("{} takes no letters", count)
                                              : fmt::format("the letters of {} are {}", count, all);
  const bool negated = text.skip("-");
  std::string given;
  while (hasAnyOf("aceijknqrtwyz", std::string(1, text.peek()))) {
    if (all.find(text.peek()) == std::string::npos) text.unexpected(allowed);
    given += text.take();
  }
  if (negated && given.empty()) text.unexpected(allowed);
  if (!negated && !given.empty()) return given;
  std::erase_if(all, [&](char letter) { return given.find(letter) != std::string::npos; });
  return all;
}

Half takeHalf(Scanner& text, Neighbourhood neighbourhood) {
  const Cells3x3 neighbours = neighboursIn(neighbourhood);
  const bool lettered = neighbourhood == Neighbourhood::Moore;
  Half half;
  if (text.peek() == 'b' || text.peek() == 's') half.letter = text.take();
  while (isDigit(text.peek())) {
    const int count = text.peek() - '0';
    if (count > std::popcount(neighbours)) {
      text.fail(fmt::format("neighbour count {}", count),
                fmt::format("0 to {} allowed", std::popcount(neighbours)));
    }
    text.take();
    const std::string letters = lettered ? takeLetters(text, count) : "";
    for (Cells3x3 square = 0; square < kArrangements; ++square) {
      if (std::popcount(square & neighbours) == count &&
          (!lettered || letters.find(hensel::conditionOf(square).letter) != std::string::npos))
        half.squares.set(square);
    }
  }
  return half;
}

Rule parseCounts(Scanner& text) {
  Rule rule;
  if (hasAnyOf(text.rest(), "vV")) rule.neighbourhood = Neighbourhood::VonNeumann;
  if (hasAnyOf(text.rest(), "hH")) rule.neighbourhood = Neighbourhood::Hexagonal;
  const bool statesFirst = text.skip("g");
  if (statesFirst) rule.states = takeStates(text);
  if (statesFirst) text.skip("/");
  const Half first = takeHalf(text, rule.neighbourhood);
  const bool separated = text.skip("/") || text.skip("_");
  if (first.letter != 0 && text.peek() == first.letter) text.unexpected("one B and one S allowed");
  const Half second = takeHalf(text, rule.neighbourhood);
  if (first.letter == 0 && second.letter == 0 && !separated) text.unexpected("\"/\" expected");
  const auto skipShape = [&] {
    return text.skip(rule.neighbourhood == Neighbourhood::Hexagonal ? "h" : "v");
  };
  const bool shapeSkipped = skipShape();
  if (!statesFirst && (text.skip("/") || text.skip("_") || text.peek() == 'g')) {
    if (!text.skip("c")) text.skip("g");
    rule.states = takeStates(text);
  }
  if (!shapeSkipped) skipShape();
  // With no letters, survival comes first: "23/3".
  const bool birthFirst = first.letter == 'b' || second.letter == 's';
  for (Cells3x3 square = 0; square < kArrangements; ++square) {
    const bool dead = (square & kCentre) == 0;
    rule.transitions[square] = (dead == birthFirst ? first : second).squares[square];
  }
  return rule;
}

Rule parseMap(Scanner& text) {
  using enum Neighbourhood;
  text.expect("MAP");
  // "/" is a digit of base 64 too, so only the length says whether a number of states follows.
  const std::string_view all = text.rest();
  const std::size_t lengthInAll = std::min(all.find('='), all.size());
  const auto shapeOf = [](std::size_t length) -> std::optional<Neighbourhood> {
    for (const Neighbourhood shape : {Moore, Hexagonal, VonNeumann}) {
      if (notation::mapLength(shape) == length) return shape;
    }
    return std::nullopt;
  };
  const auto shape = shapeOf(lengthInAll) ? shapeOf(lengthInAll) : shapeOf(all.rfind('/'));
  std::vector<std::size_t> digits;
  while (digits.size() < (shape ? notation::mapLength(*shape) : lengthInAll)) {
    digits.push_back(notation::kBase64.find(all[digits.size()]));
    if (digits.back() == std::string_view::npos) text.unexpected("base 64 expected");
    text.take();
  }
  if (!shape) {
    text.fail(formatCountOf(digits.size(), "character") + " after MAP",
              "86, 22 for hexagonal or 6 for von Neumann allowed");
  }
  Rule rule{.neighbourhood = *shape};
  for (Cells3x3 square = 0; square < kArrangements; ++square) {
    const std::size_t bit = notation::mapIndexOf(square, *shape);
    rule.transitions[square] = (digits[bit / 6] >> (5 - bit % 6) & 1) != 0;
  }
  text.skip("==");
  if (text.skip("/")) rule.states = takeStates(text);
  return rule;
}

Rule parseWolfram(Scanner& text) {
  text.expect("W");
  Scanner atNumber = text;
  const int number = text.number("Wolfram number", 0, 255);
  if (number % 2 == 1)
    atNumber.fail("an odd Wolfram number", "it would fill the empty plane; even ones allowed");
  Rule rule{notation::wolframTransitions(number)};
  if (text.skip("/")) rule.states = takeStates(text);
  return rule;
}

/// `part` is all of `whole`, or what comes before "History".
Rule parsePart(std::string_view whole, std::string_view part) {
  if (const auto named = ruleNamed(part)) return Rule::parse(*named);
  const std::string spelling = lowercased(withoutSpaces(part));
  const bool isMap = spelling.starts_with("map");
  if (!isMap) refuseOtherFamilies(trimmed(whole), spelling);
  Scanner text(whole, part);
  Rule rule;
  if (isMap) {
    rule = parseMap(text);
  } else if (startsWithNumberAfter(spelling, "w") || spelling == "w") {
    rule = parseWolfram(text);
  } else if (startsWithNumberAfter(spelling, "r") || spelling == "r" ||
             (startsWithNumberAfter(spelling, "") && std::ranges::count(spelling, ',') > 1)) {
    rule = notation::parseWide(text);
  } else if (looksLikeCounts(spelling)) {
    rule = parseCounts(text);
  } else {
    refuse(fmt::format("unknown rule {}: rule tables are not supported",
                       quotedExcerpt(trimmed(whole))));
  }
  text.expectEnd();
  if (rule.states > 2 && rule.transitions[0]) {
    throw RuleError(fmt::format("rule {} has B0, which a Generations rule cannot have",
                                quotedExcerpt(trimmed(whole))),
                    std::nullopt);
  }
  return rule;
}

}  // namespace

Rule Rule::parse(std::string_view text) {
  constexpr std::string_view kHistory = "history";
  std::string_view part = trimmed(text);
  if (part.empty()) throw RuleError("the rule is empty; Life is B3/S23", std::nullopt);
  if (part.size() > kLongestRule) {
    throw RuleError(fmt::format("rule {} is longer than the limit of {}", quotedExcerpt(part),
                                formatCountOf(kLongestRule, "character")),
                    std::nullopt);
  }
  if (part.size() <= kHistory.size() || !lowercased(part).ends_with(kHistory))
    return parsePart(text, part);
  part.remove_suffix(kHistory.size());
  const Rule plain = parsePart(text, trimmed(part));
  try {
    return plain.withHistory(true);
  } catch (const Error& error) {
    Scanner(text, text.substr(static_cast<std::size_t>(part.end() - text.begin())))
        .fail("\"History\"", error.what());
  }
}

}  // namespace lifescope
