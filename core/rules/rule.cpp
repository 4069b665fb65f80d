#include "core/rules/rule.hpp"

#include <fmt/format.h>

#include "core/rules/names.hpp"
#include "core/rules/table_notation.hpp"
#include "core/text/text.hpp"

namespace lifescope {
namespace {

[[noreturn]] void refuse(std::string_view cause) {
  throw RuleError(fmt::format("{}; Lifescope runs birth and survival, isotropic, MAP, Wolfram, "
                              "Generations, History and Larger than Life rules",
                              cause),
                  std::nullopt);
}

void refuseOtherFamilies(const Scanner& text) {
  const auto refuseIf = [&](bool matches, std::string_view family) {
    if (matches) refuse(fmt::format("{} is {}, which is not supported", text.quoted(), family));
  };
  const std::string spelling = text.spelling();
  if (spelling.starts_with("map")) return;  // any word can turn up in base 64
  const bool counts = notation::looksLikeCounts(text);
  refuseIf(spelling.ends_with("super"), "a Super rule");
  refuseIf(spelling.ends_with("investigator"), "an Investigator rule");
  refuseIf(hasAnyOf(spelling, "|"), "an alternating rule");
  refuseIf(text.hasNumberAfter("ms,d") || text.hasNumberAfter("m"), "a Margolus rule");
  refuseIf(counts && hasAnyOf(spelling, "l"), "a triangular rule");
  refuseIf(counts && spelling.ends_with('h') && hasAnyOf(spelling, "omp"),
           "an isotropic hexagonal rule");
}

template <std::size_t kIndex = 0>
Rule::Family familyOf(const Scanner& text) {
  if constexpr (kIndex == std::variant_size_v<Rule::Family>) {
    refuse(fmt::format("unknown rule {}: rule tables are not supported", text.quoted()));
  } else {
    const auto family = std::variant_alternative_t<kIndex, Rule::Family>::read(text);
    return family ? *family : familyOf<kIndex + 1>(text);
  }
}

const Rule& life() {
  static const Rule kLife(families::TwoState{});
  return kLife;
}

}  // namespace

Rule::Rule() : Rule(life()) {}

Rule::Rule(Family family) {
  Definition made = std::visit([](const auto& each) { return each.definition(); }, family);
  parts_ = std::make_shared<Parts>(Parts{std::move(family), std::move(made)});
}

Rule Rule::of(const NearTable& table, int states) {
  return states == 2 ? Rule(families::TwoState{table}) : Rule(families::Generations{table, states});
}

Rule Rule::parse(std::string_view text) {
  constexpr std::size_t kLongestRule = 1000;
  const std::string_view part = trimmed(text);
  if (part.empty()) throw RuleError("the rule is empty; Life is B3/S23", std::nullopt);
  if (part.size() > kLongestRule) {
    throw RuleError(fmt::format("rule {} is longer than the limit of {}", quotedExcerpt(part),
                                formatCountOf(kLongestRule, "character")),
                    std::nullopt);
  }
  return read({text, part});
}

Rule Rule::read(Scanner text) {
  if (const auto named = ruleNamed(text.rest())) return parse(*named);
  refuseOtherFamilies(text);
  return Rule(familyOf(text));
}

std::string_view Rule::familyName() const {
  return std::visit([](const auto& family) { return family.kName; }, parts_->family);
}

std::string Rule::text() const {
  return std::visit([](const auto& family) { return family.text(); }, parts_->family);
}

std::string Rule::explanation() const {
  return std::visit([](const auto& family) { return family.explanation(); }, parts_->family);
}

Rule Rule::withHistory(bool wanted) const {
  if (wanted == (as<families::History>() != nullptr)) return *this;
  if (!wanted) return of(*table());
  if (as<families::TwoState>() == nullptr || table()->transitions[0])
    throw Error("only two-state rules of range 1, without B0, have a History form");
  return Rule(families::History{*table()});
}

Neighbourhood Rule::neighbourhood() const {
  return std::visit([](const auto& each) { return each.neighbourhood; }, definition().conditions);
}

State Rule::after(State state, bool lives, bool besideWall) const {
  const StateMeaning& meaning = meaningOf(state);
  return lives && !(besideWall && meaning.alive) ? meaning.ifLives : meaning.otherwise;
}

bool Rule::storesComplement(Generation generation) const {
  return !isWide() && table()->transitions[0] &&
         (table()->transitions[kArrangements - 1] || generation % 2 == 1);
}

NearTable Rule::onStoredCells(Generation generation) const {
  const Cells3x3 flipped = storesComplement(generation) ? kArrangements - 1 : 0;
  const bool next = storesComplement(generation + 1);
  NearTable stored{{}, neighbourhood()};
  for (Cells3x3 square = 0; square < kArrangements && !isWide(); ++square)
    stored.transitions[square] = table()->transitions[square ^ flipped] != next;
  return stored;
}

}  // namespace lifescope
