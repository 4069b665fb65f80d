#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace lifescope {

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
