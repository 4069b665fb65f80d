#include "core/library/classics.hpp"

#include <array>

namespace lifescope::library {
namespace {

struct Source {
  std::string_view category;
  std::string_view text;
};

constexpr auto kSources = std::to_array<Source>({
#include "classics.inc"
});

}  // namespace

std::vector<Classic> classics() {
  std::vector<Classic> all;
  all.reserve(kSources.size());
  for (const auto& [category, text] : kSources)
    all.push_back({std::string(category), formats::readText(text)});
  return all;
}

}  // namespace lifescope::library
