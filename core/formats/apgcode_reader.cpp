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

/// Each layer is a bit of a cell's state. lifelib has numbers of its own for fading cells: the
/// first layer is for live ones, the second for fading ones, and the rest count down to their end.
Pattern stacked(const std::vector<Pattern>& layers, const Reading& reading) {
  const Rule& rule = reading.ownRule();
  if (layers.size() == 1) return layers.front();
  if (rule.states() == 2)
    throw Error(
        "the apgcode has several layers, so it is for a rule with more states, which must be "
        "given");
  const bool fades = rule.fades();
  Pattern all;
  for (const Pattern& layer : layers) all = all.united(layer);
  PatternBuilder cells;
  all.forEachTile([&](Point position, const Tile& tile) {
    for (int index = 0; index < kTileSide * kTileSide; ++index) {
      if (tile.state(index % kTileSide, index / kTileSide) == 0) continue;
      const Point cell = position * kTileSide + Point{index % kTileSide, index / kTileSide};
      int bits = 0;
      for (std::size_t layer = 0; layer < layers.size(); ++layer)
        bits |= layers[layer].state(cell) << layer;
      const int state = fades && bits != 1 ? rule.states() - (bits + 2) / 4 : bits;
      if (state >= rule.states() || (fades && bits != 1 && (bits % 4 != 2 || state < 2)))
        throw Error(fmt::format("the apgcode's layers give a state that the rule {} does not have",
                                rule.text()));
      cells.set(cell, static_cast<State>(state));
    }
  });
  return std::move(cells).build();
}

/// The rest of a census, or of any other list.
std::size_t countOtherCodes(std::string_view rest, Reading& reading) {
  LineReader& lines = reading.lines();
  std::size_t count = 0;
  while (true) {
    for (; const auto code = findApgcode(rest); ++count)
      rest.remove_prefix(static_cast<std::size_t>(code->end() - rest.begin()));
    const std::optional<Line> next = lines.lookAhead();
    if (!next || next->text.starts_with("@RULE")) return count;
    rest = lines.next().value_or(Line{}).text;
    if (!findApgcode(rest)) reading.addAfterword(rest);
  }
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
    std::size_t columns = std::min(rest.find_first_not_of(std::string(kDigits) + '_'), rest.size());
    while (rest[columns - 1] == '_') --columns;
    return line.substr(at, line.size() - at - rest.size() + columns);
  }
  return std::nullopt;
}

Pattern readApgcode(Reading& reading) {
  const std::string line(reading.lines().next().value_or(Line{}).text);
  const std::string_view code = findApgcode(line).value_or("");
  // Catagolue's addresses have the rule next: .../xq4_153/b3s23
  std::string_view after = std::string_view(line).substr(
      static_cast<std::size_t>(code.data() - line.data()) + code.size());
  if (skipPrefix(after, "/")) {
    const std::string_view rule = after.substr(0, after.find_first_of("/?#).,]\" "));
    if (!rule.empty() && !findApgcode(rule)) reading.setRule(rule);
  }
  reading.useUsualRule();
  if (reading.notes().name.empty()) reading.notes().name = code;

  const std::size_t underscore = code.find('_');
  std::vector<Pattern> layers;
  for (std::size_t start = underscore; start != std::string_view::npos;
       start = code.find('_', start + 1)) {
    if (layers.size() > kMostPlanes + 1)
      throw Error("the apgcode has more layers than any rule of 256 states needs");
    layers.push_back(decode(code.substr(start + 1, code.find('_', start + 1) - start - 1)));
  }
  const Pattern cells = stacked(layers, reading);
  const auto number = parseInteger<std::uint64_t>(code.substr(2, underscore - 2));
  if (code[1] == 's' && number != cells.population()) {
    throw Error(fmt::format("the apgcode {} spells out {}, which is not the number it starts with",
                            quotedExcerpt(code), formatCountOf(cells.population(), "cell")));
  }
  if (const std::size_t others = countOtherCodes(after, reading); others != 0)
    reading.warn(
        fmt::format("there are several apgcodes; only the first was read, and not the {} after it",
                    formatCountOf(others, "other object")));
  return cells.translated(reading.position().value_or(Point{}));
}

}  // namespace lifescope::formats
