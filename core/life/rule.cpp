#include "lifescope/life/rule.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <regex>

#include "lifescope/life/error.hpp"
#include "lifescope/life/text.hpp"

namespace lifescope {
namespace {

constexpr auto kNamedRules = std::to_array<NamedRule>({
    {"Life", "B3/S23"},
    {"HighLife", "B36/S23"},
    {"Day & Night", "B3678/S34678"},
    {"Seeds", "B2/S"},
    {"2x2", "B36/S125"},
    {"34 Life", "B34/S34"},
    {"Amoeba", "B357/S1358"},
    {"Anneal", "B4678/S35678"},
    {"Assimilation", "B345/S4567"},
    {"Coagulations", "B378/S235678"},
    {"Coral", "B3/S45678"},
    {"Diamoeba", "B35678/S5678"},
    {"DryLife", "B37/S23"},
    {"Gnarl", "B1/S1"},
    {"Life without Death", "B3/S012345678"},
    {"Long Life", "B345/S5"},
    {"Maze", "B3/S12345"},
    {"Mazectric", "B3/S1234"},
    {"Morley", "B368/S245"},
    {"Pedestrian Life", "B38/S23"},
    {"Replicator", "B1357/S1357"},
    {"Serviettes", "B234/S"},
    {"Stains", "B3678/S235678"},
    {"Walled Cities", "B45678/S2345"},
});

constexpr auto kOtherNames = std::to_array<NamedRule>({
    {"Conway", "B3/S23"},
    {"Conway's Life", "B3/S23"},
    {"Conway's Game of Life", "B3/S23"},
    {"Game of Life", "B3/S23"},
    {"Day and Night", "B3678/S34678"},
    {"Move", "B368/S245"},
});

/// Letters and digits alone, so that "day & night" and "DayNight" are one name.
std::string nameKey(std::string_view name) {
  std::string key = lowercased(name);
  std::erase_if(key, [](char c) { return !isDigit(c) && (c < 'a' || c > 'z'); });
  return key;
}

std::optional<std::string_view> ruleNamed(std::string_view name) {
  const std::string key = nameKey(name);
  for (const auto names : {namedRules(), std::span<const NamedRule>(kOtherNames)}) {
    for (const NamedRule& known : names) {
      if (nameKey(known.name) == key) return known.rule;
    }
  }
  return std::nullopt;
}

/// The family of a rule that Lifescope cannot run, from its lower-case spelling.
std::optional<std::string_view> unsupportedFamily(const std::string& spelling) {
  struct Family {
    const char* form;
    std::string_view name;
  };
  constexpr auto kFamilies = std::to_array<Family>({
      {R"(r\d+,c\d+,.*)", "a Larger than Life rule"},
      {R"(map[a-z0-9+/=]{6,})", "a MAP rule"},
      {R"(w\d+)", "a one-dimensional Wolfram rule"},
      {R"(.+history)", "a History rule"},
      {R"([bs]?[-0-9a-z]*/[bs]?[-0-9a-z]*/[cg]?\d+[hv]?)", "a Generations rule"},
      {R"([bs0-9/_]+h)", "a hexagonal rule"},
      {R"([bs0-9/_]+v)", "a von Neumann rule"},
      {R"([bs0-9/_]*\d-?[aceijknqrtwyz][-bs0-9/_aceijknqrtwyz]*)",
       "an isotropic non-totalistic rule"},
  });
  const std::string start = spelling.substr(0, 200);  // std::regex recurses for each character
  for (const Family& family : kFamilies) {
    if (std::regex_match(start, std::regex(family.form))) return family.name;
  }
  return std::nullopt;
}

[[noreturn]] void refuse(std::string_view text, const std::string& spelling) {
  constexpr std::string_view kSupported =
      "Lifescope runs two-state birth and survival rules, such as B3/S23";
  if (const auto family = unsupportedFamily(spelling)) {
    throw Error(fmt::format("{} is {}, which is not supported; {}", quotedExcerpt(text), *family,
                            kSupported));
  }
  const std::size_t stray = spelling.find_first_not_of("bs/_0123456789");
  if (spelling.find('/') != std::string::npos && stray != std::string::npos) {
    throw Error(fmt::format("unexpected character {} in rule {}; {}",
                            quotedExcerpt(spelling.substr(stray, 1)), quotedExcerpt(text),
                            kSupported));
  }
  throw Error(fmt::format("unknown rule {}: rule tables are not supported; {}", quotedExcerpt(text),
                          kSupported));
}

/// One half of a rule: "b3", "s23", or digits with no letter.
struct Half {
  char letter = 0;
  Rule::Counts counts = 0;
};

Half takeHalf(std::string_view& rest) {
  Half half;
  if (rest.starts_with('b') || rest.starts_with('s')) {
    half.letter = rest.front();
    rest.remove_prefix(1);
  }
  for (; !rest.empty() && isDigit(rest.front()); rest.remove_prefix(1)) {
    half.counts = static_cast<Rule::Counts>(half.counts | 1U << (rest.front() - '0'));
  }
  return half;
}

std::string digitsOf(Rule::Counts counts) {
  std::string digits;
  for (int count = 0; count <= Rule::kNeighbours; ++count) {
    if (((counts >> count) & 1) != 0) digits += static_cast<char>('0' + count);
  }
  return digits;
}

}  // namespace

std::span<const NamedRule> namedRules() {
  return kNamedRules;
}

Rule Rule::parse(std::string_view text) {
  text = trimmed(text);
  if (text.empty()) throw Error("the rule is empty; Life is B3/S23");
  const std::string spelling = lowercased(withoutSpaces(ruleNamed(text).value_or(text)));
  std::string_view rest = spelling;
  const Half first = takeHalf(rest);
  const bool separated = skipPrefix(rest, "/") || skipPrefix(rest, "_");
  const Half second = takeHalf(rest);
  const bool ambiguous = first.letter == second.letter && (first.letter != 0 || !separated);
  if (!rest.empty() || ambiguous) refuse(text, spelling);
  if ((first.counts | second.counts) >> (kNeighbours + 1) != 0) {
    throw Error(fmt::format("neighbour count 9 in rule {} (0 to 8 allowed)", quotedExcerpt(text)));
  }
  // With no letters, survival comes first: "23/3".
  const bool birthFirst = first.letter == 'b' || second.letter == 's';
  return birthFirst ? Rule{first.counts, second.counts} : Rule{second.counts, first.counts};
}

std::string Rule::text() const {
  return fmt::format("B{}/S{}", digitsOf(birth), digitsOf(survival));
}

bool Rule::storesComplement(Generation generation) const {
  return next(false, 0) && (next(true, kNeighbours) || generation % 2 == 1);
}

Rule Rule::onStoredCells(Generation generation) const {
  const bool before = storesComplement(generation);
  const bool after = storesComplement(generation + 1);
  const auto countsFor = [&](bool stored) {
    unsigned counts = 0;
    for (int count = 0; count <= kNeighbours; ++count) {
      if (next(stored != before, before ? kNeighbours - count : count) != after)
        counts |= 1U << count;
    }
    return static_cast<Counts>(counts);
  };
  return {countsFor(false), countsFor(true)};
}

}  // namespace lifescope
