#include "core/rules/families/history.hpp"

#include "core/rules/rule.hpp"
#include "core/rules/table_notation.hpp"
#include "core/text/text.hpp"

namespace lifescope::families {

std::optional<History> History::read(Scanner text) {
  const std::string_view all = trimmed(text.rest());
  if (all.size() <= kName.size() || !lowercased(all).ends_with(lowercased(kName)))
    return std::nullopt;
  const std::size_t length = all.size() - kName.size();
  const Rule plain = Rule::read(text.over(trimmed(all.substr(0, length))));
  try {
    return *plain.withHistory(true).as<History>();
  } catch (const Error& error) {
    text.over(all.substr(length)).fail("\"History\"", error.what());
  }
}

std::string History::text() const {
  return (table == NearTable{} ? "Life" : notation::textOf(table, 2)) + "History";
}

std::string History::explanation() const {
  return notation::explanationOf(table) +
         " Five more states show where cells have lived, mark them, and make walls.";
}

// The marks have the hues known from Golly.
Definition History::definition() const {
  return {.conditions = table,
          .states = {{"Dead"},
                     {"Alive", true, 1, 2},
                     {"Has lived", false, 1, 2, {0x8c3c5ae0, 0x403c5ae0}},
                     {"Marked, alive", true, 3, 4, {0xffd8ffd8, 0xff1a9850}},
                     {"Marked, dead", false, 3, 4, {0xffd8453a, 0xfff08a80}},
                     {"Start, alive", true, 5, 4, {0xffffe14d, 0xffc79a00}},
                     {"Wall", false, 6, 6, {0xff808080, 0xff808080}}},
          .wall = 6};
}

}  // namespace lifescope::families
