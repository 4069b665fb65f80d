#include "core/lab/candidates.hpp"

#include <algorithm>
#include <numeric>
#include <queue>

#include "core/life/error.hpp"

namespace lifescope::lab {
namespace {

int countOf(const Binding& binding, Role role) {
  return static_cast<int>(std::ranges::count(binding.arguments, role, &Argument::role) +
                          std::ranges::count(binding.macros, role, &Argument::role));
}

/// How many of the board's two sides its arguments and macros tell it.
int sidesTold(const Binding& binding) {
  using enum Role;
  if (binding.has(WidthAndHeight) || binding.has(HeightAndWidth)) return 2;
  const bool width =
      binding.has(Width) || binding.has(Side) || binding.has(StoredWidth) || binding.has(Words);
  return std::min(
      2, int{width} + int{binding.has(Height)} + int{binding.has(CellCount) && !binding.has(Side)});
}

/// A kernel that could know both sides has to work whatever they are, or a slip between them would
/// be excused.
bool isFairAboutSize(const Binding& binding, const Evidence& evidence) {
  if (evidence.settings.has("size") || evidence.settings.has("shape")) return true;
  const Outline::Words& words = evidence.words;
  const bool asksBoth = words.hasAny({"get_global_size(1)", "get_image_height", "get_image_dim"});
  const int told = sidesTold(binding);
  if (binding.size) return told == 0 && !asksBoth;
  if (binding.square)
    return told < 2 && !asksBoth &&
           (told == 1 || words.hasAny({"get_global_size", "get_image_width"}));
  const bool asks =
      words.names.empty() || words.hasAny({"get_global_size", "get_num_groups", "image2d_t"});
  // It cannot do without the width.
  return told > int{binding.has(Role::Height)} || asks;
}

bool isSound(const Binding& binding, const Evidence& evidence) {
  using enum Role;
  if (!evidence.settings.has("args")) {
    for (const Role role : {Width, Height, Side}) {
      if (countOf(binding, role) > 1) return false;
    }
    if (binding.has(Side) && (binding.has(Width) || binding.has(Height))) return false;
    if (binding.has(Words) && !binding.packed) return false;
  }
  const Element& element = binding.element;
  const bool hasPlainValues = binding.alive == Numbers{1} && binding.dead == Numbers{0};
  if (binding.packed && !(element.isInteger() && element.lanes == 1 && hasPlainValues))
    return false;
  if (element.encode(binding.alive) == element.encode(binding.dead)) return false;
  if (!evidence.settings.has("local") &&
      std::reduce(binding.local.begin(), binding.local.end(), std::size_t{1}, std::multiplies()) >
          evidence.kernel.limits.perGroup)
    return false;
  try {
    binding.check();
  } catch (const Error&) {
    return false;
  }
  return isFairAboutSize(binding, evidence);
}

}  // namespace

std::vector<Binding> candidatesFor(const Evidence& evidence) {
  constexpr std::size_t kMostCandidates = 1000;
  constexpr int kMostMixtures = 60'000;
  std::vector<Choice> choices = argumentChoices(evidence);
  std::ranges::move(layoutChoices(evidence), std::back_inserter(choices));
  for (Choice& choice : choices) std::ranges::stable_sort(choice, {}, &Option::cost);

  // Each mixture of options is reached once, from a cheaper one that differs in its last change.
  struct Mixture {
    double cost = 0;
    std::vector<std::size_t> options;
    std::size_t lastChanged = 0;

    bool operator<(const Mixture& other) const {
      return std::tie(cost, options) > std::tie(other.cost, other.options);
    }
  };
  std::priority_queue<Mixture> waiting;
  waiting.push({0, std::vector<std::size_t>(choices.size())});
  const Binding start = startingPoint(evidence);
  std::vector<Binding> candidates;
  std::optional<Binding> likeliest;
  for (int mixed = 0;
       mixed < kMostMixtures && !waiting.empty() && candidates.size() < kMostCandidates; ++mixed) {
    const Mixture mixture = waiting.top();
    waiting.pop();
    Binding binding = start;
    for (std::size_t index = 0; index < choices.size(); ++index) {
      const Choice& choice = choices[index];
      const std::size_t option = mixture.options[index];
      choice[option].apply(binding);
      if (index < mixture.lastChanged || option + 1 == choice.size()) continue;
      Mixture next{mixture.cost + choice[option + 1].cost - choice[option].cost, mixture.options,
                   index};
      ++next.options[index];
      waiting.push(next);
    }
    binding.square = binding.square || binding.has(Role::Side);
    if (!likeliest) likeliest = binding;
    if (isSound(binding, evidence) && std::ranges::count(candidates, binding) == 0)
      candidates.push_back(binding);
  }
  return candidates.empty() ? std::vector{likeliest.value_or(start)} : candidates;
}

}  // namespace lifescope::lab
