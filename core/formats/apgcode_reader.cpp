// Catagolue's names, such as xq4_153.

#include <fmt/format.h>

#include "core/formats/apgcode_alphabet.hpp"
#include "core/formats/reading.hpp"
#include "core/life/pattern_builder.hpp"
#include "core/text/text.hpp"

namespace lifescope::formats {
namespace {

using namespace apgcode;

Pattern decode(std::string_view columns) {
  PatternBuilder cells;
  Point at;
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const char symbol = columns[index];
    if (symbol == 'z') {
      at = {0, at.y + kStripRows};
    } else if (symbol == 'y') {
      if (++index == columns.size()) throw Error("the apgcode ends in the middle of a gap (y)");
      at.x += 4 + static_cast<Coord>(kDigits.find(columns[index]));
    } else if (symbol == 'w' || symbol == 'x') {
      at.x += symbol == 'w' ? 2 : 3;
    } else {
      for (int row = 0; row < kStripRows; ++row) {
        if ((kDigits.find(symbol) >> row & 1) != 0) cells.set({at.x, at.y + row});
      }
      ++at.x;
    }
  }
  return std::move(cells).build();
}

}  // namespace

std::optional<std::string_view> findApgcode(std::string_view line) {
  for (std::size_t at = line.find('x'); at != std::string_view::npos; at = line.find('x', at + 1)) {
    if (at > 0 && kDigits.find(line[at - 1]) != std::string_view::npos) continue;
    std::string_view rest = line.substr(at + 1);
    if (rest.find_first_of("spq") != 0) continue;
    rest.remove_prefix(1);
    if (!takeInteger<std::uint64_t>(rest) || !skipPrefix(rest, "_") ||
        rest.find_first_of(kDigits) != 0)
      continue;
    const std::size_t columns = std::min(rest.find_first_not_of(kDigits), rest.size());
    return line.substr(at, line.size() - at - rest.size() + columns);
  }
  return std::nullopt;
}

Pattern readApgcode(Reading& reading) {
  const std::string_view line = reading.lines().next().value_or(Line{}).text;
  const std::string_view code = findApgcode(line).value_or("");
  // Catagolue's addresses have the rule next: .../xq4_153/b3s23
  std::string_view after = line.substr(static_cast<std::size_t>(code.end() - line.begin()));
  if (skipPrefix(after, "/") && after.starts_with('b'))
    reading.setRule(after.substr(0, after.find_first_of("/?#).,] ")));
  reading.noteApgcode();
  if (findApgcode(after)) reading.warn("there are several apgcodes; only the first was read");
  if (reading.notes().name.empty()) reading.notes().name = code;

  const std::size_t underscore = code.find('_');
  const Pattern cells = decode(code.substr(underscore + 1));
  const auto number = parseInteger<std::uint64_t>(code.substr(2, underscore - 2));
  if (code[1] == 's' && number != cells.population()) {
    throw Error(fmt::format("the apgcode {} spells out {}, which is not the number it starts with",
                            quotedExcerpt(code), formatCountOf(cells.population(), "cell")));
  }
  return cells.translated(reading.position().value_or(Point{}));
}

}  // namespace lifescope::formats
