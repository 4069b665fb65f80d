#include <fmt/format.h>

#include <algorithm>

#include "lifescope/formats/reading.hpp"
#include "lifescope/formats/run_decoder.hpp"
#include "lifescope/life/text.hpp"

namespace lifescope::formats {
namespace {

/// MCell colours the live cells of a two-state rule by their age, as states from A to jX.
std::string withoutColours(std::string_view runs) {
  std::string plain(runs);
  std::erase_if(plain, [](char c) { return c >= 'a' && c <= 'j'; });
  std::ranges::replace_if(plain, [](char c) { return c >= 'A' && c <= 'X'; }, 'o');
  return plain;
}

}  // namespace

Pattern readMcell(Reading& reading) {
  reading.lines().next();
  RunDecoder decoder(reading, {});
  std::optional<std::pair<Coord, Coord>> board;
  bool wraps = false;
  while (const auto line = reading.nextDataLine("")) {
    std::string_view text = *line;
    if (skipPrefix(text, "#L")) {
      decoder.decode(withoutColours(text));
    } else if (skipPrefix(text, "#GAME")) {
      const std::string game = lowercased(trimmed(text));
      // For the other two, the rule that follows gives the better message.
      if (game != "life" && game != "generations" && game != "larger than life") {
        throw Error(fmt::format(
            "MCell's family of rules {} is not supported; Lifescope runs its \"Life\" family",
            quotedExcerpt(trimmed(text))));
      }
    } else if (skipPrefix(text, "#RULE")) {
      reading.setRule(trimmed(text));
    } else if (skipPrefix(text, "#BOARD")) {
      board = parseSize(text);
    } else if (skipPrefix(text, "#WRAP")) {
      wraps = trimmed(text) == "1";
    } else if (text == "#D" || text.starts_with("#D ")) {
      reading.takeHashLine(text);
    } else if (!text.starts_with('#')) {  // any other tag is a setting of MCell's own window
      throw Error(fmt::format("{} does not start with #, as each line of an MCell file does",
                              quotedExcerpt(text)));
    }
  }
  Pattern cells = std::move(decoder).finish();
  if (board)
    reading.setGrid(Grid({wraps ? Topology::Torus : Topology::Plane, board->first, board->second}));
  if (reading.grid().unbounded()) return cells;
  // Golly centres the cells so, rounding the two directions differently.
  return cells.translated({-((cells.bounds().width() - 1) / 2), -(cells.bounds().height() / 2)});
}

}  // namespace lifescope::formats
