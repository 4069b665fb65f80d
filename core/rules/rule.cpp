#include "core/rules/rule.hpp"

#include <fmt/format.h>

#include "core/rules/marking.hpp"
#include "core/rules/names.hpp"
#include "core/text/text.hpp"

namespace lifescope {
namespace {

template <std::size_t kIndex = 0>
Rule::Family familyOf(const Scanner& text) {
  if constexpr (kIndex == std::variant_size_v<Rule::Family>) {
    throw UnknownRule("unknown rule " + text.quoted(), std::nullopt);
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

Rule::Rule(Family family) : parts_(std::make_shared<Parts>(std::move(family))) {}

const Definition& Rule::definition() const {
  if (parts_->made) return parts_->definition;
  std::call_once(parts_->making, [&parts = *parts_] {
    parts.definition = std::visit([](const auto& each) { return each.definition(); }, parts.family);
    parts.made = true;
  });
  return parts_->definition;
}

const Conditions& Rule::conditions(Generation generation) const {
  const Definition& all = definition();
  return generation % 2 == 1 && all.onOddGenerations ? *all.onOddGenerations : all.conditions;
}

Rule Rule::of(const NearTable& table, int states) {
  return states == 2 ? Rule(families::TwoState{table}) : Rule(families::Generations{table, states});
}

Rule Rule::parse(std::string_view text) {
  const std::string_view part = trimmed(text);
  if (part.empty()) throw RuleError("the rule is empty; Life is B3/S23", std::nullopt);
  if (part.size() > kLongestText) {
    throw RuleError(fmt::format("rule {} is longer than the limit of {}", quotedExcerpt(part),
                                formatCountOf(kLongestText, "character")),
                    std::nullopt);
  }
  return read({text, part});
}

Rule Rule::read(Scanner text) {
  if (const auto named = ruleNamed(text.rest())) return Rule(familyOf({*named, *named}));
  if (text.spelling().starts_with("3d")) {
    throw RuleError(
        fmt::format("{} is a 3D rule, and Lifescope runs only two dimensions", text.quoted()),
        std::nullopt);
  }
  return Rule(familyOf(text));
}

std::string_view Rule::familyName() const {
  return std::visit([](const auto& family) { return family.kName; }, parts_->family);
}

std::string Rule::text() const {
  return std::visit([](const auto& family) { return family.text(); }, parts_->family);
}

std::string Rule::textForGolly() const {
  const auto spell = [](const auto& family) -> std::string {
    if constexpr (requires { family.textForGolly(); }) {
      return family.textForGolly();
    } else {
      return family.text();
    }
  };
  return std::visit(spell, parts_->family);
}

std::string Rule::explanation() const {
  return std::visit([](const auto& family) { return family.explanation(); }, parts_->family);
}

Rule Rule::withHistory(bool wanted) const {
  if (wanted == (as<families::History>() != nullptr)) return *this;
  if (!wanted) return of(as<families::History>()->table);
  return Rule(families::History{families::tableToMark(*this, families::History::kName)});
}

Neighbourhood Rule::neighbourhood() const {
  if (isWide()) return Neighbourhood::Moore;
  return table() != nullptr ? table()->neighbourhood : diagram()->neighbourhood;
}

Tiling Rule::tiling() const {
  if (isWide()) return counts()->tiling;
  return neighbourhood() == Neighbourhood::Hexagonal ? Tiling::Hexagons : Tiling::Squares;
}

bool Rule::ignoresMove(Point offset) const {
  if (hasBlocks()) return placeOf(offset) == 0;
  return tiling() != Tiling::Triangles || (offset.x + offset.y) % 2 == 0;
}

bool Rule::fades() const {
  for (int state = 2; state < states(); ++state) {
    for (const bool lives : {false, true}) {
      if (after(static_cast<State>(state), lives, false) != (state + 1) % states()) return false;
    }
  }
  return states() > 2 && diagram() == nullptr;
}

State Rule::after(State state, bool lives, bool besideWall) const {
  const StateMeaning& meaning = meaningOf(state);
  return lives && !(besideWall && meaning.alive) ? meaning.ifLives : meaning.otherwise;
}

bool Rule::storesComplement(Generation generation) const {
  return table() != nullptr && table()->transitions[0] &&
         (table()->transitions[kArrangements - 1] || generation % 2 == 1);
}

NearTable Rule::onStoredCells(Generation generation) const {
  const Cells3x3 flipped = storesComplement(generation) ? kArrangements - 1 : 0;
  const bool next = storesComplement(generation + 1);
  NearTable stored{{}, neighbourhood()};
  for (Cells3x3 square = 0; square < kArrangements && table() != nullptr; ++square)
    stored.transitions[square] = table(generation)->transitions[square ^ flipped] != next;
  return stored;
}

}  // namespace lifescope
