#include "core/lab/names.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "core/text/text.hpp"

namespace lifescope::lab {
namespace {

/// The words of a name, in lower case.
class NameWords {
 public:
  explicit NameWords(std::string_view name) {
    const auto isUpper = [](char c) { return c >= 'A' && c <= 'Z'; };
    for (std::size_t index = 0; index < name.size(); ++index) {
      const bool isBreak = name[index] == '_' || isDigit(name[index]);
      if (isBreak || (index > 0 && isUpper(name[index]) && !isUpper(name[index - 1])))
        words_.emplace_back();
      if (!isBreak) words_.back() += lowercased(name.substr(index, 1));
    }
  }

  bool has(std::initializer_list<std::string_view> wanted) const {
    return std::ranges::find_first_of(words_, wanted) != words_.end();
  }
  bool hasPart(std::initializer_list<std::string_view> parts) const {
    const auto holds = [](const std::string& word, std::string_view part) {
      return word.find(part) != std::string::npos;
    };
    return std::ranges::find_first_of(words_, parts, holds) != words_.end();
  }

 private:
  std::vector<std::string> words_{1};
};

}  // namespace

Meaning meaningOf(std::string_view name) {
  using enum Meaning;
  const NameWords words(name);
  const bool down =
      words.hasPart({"heig", "rows"}) ||
      words.has({"h", "y", "row", "ny", "dimy", "ydim", "sizey", "ysize", "lines", "nrow", "hgt"});
  const bool across = words.hasPart({"wid", "cols", "column"}) ||
                      words.has({"w", "x", "col", "nx", "dimx", "xdim", "sizex", "xsize", "ncol"});
  if (words.hasPart({"tile", "block", "local", "group"}) ||
      words.has({"wg", "wgs", "lws", "ts", "bs"}))
    return down ? GroupHeight : GroupWidth;
  if (words.has({"words", "chunks"})) return Words;
  if (words.hasPart({"pitch", "stride"})) return Pitch;
  if (down != across) return down ? Height : Width;
  if (words.hasPart({"birth", "born"})) return Births;
  if (words.hasPart({"surviv"})) return Survivals;
  if (words.has({"alive", "live", "on", "living"})) return Alive;
  if (words.has({"dead", "off", "empty"})) return Dead;
  if (words.hasPart({"step", "iter", "generations"}) || words.has({"gens"})) return Steps;
  if (words.has({"total", "area", "count", "numcells"})) return Cells;
  if (words.hasPart({"size", "dim", "side", "len"}) ||
      words.has({"n", "m", "s", "num", "res", "resolution"}))
    return Side;
  if (words.hasPart({"out", "dst", "dest", "new", "next", "result", "write", "target"}))
    return Output;
  if (words.hasPart({"input", "src", "source", "old", "prev", "cur", "read", "last"}) ||
      words.has({"in"}))
    return Input;
  return Unknown;
}

Job jobOf(std::string_view kernel) {
  const NameWords words(kernel);
  if (words.hasPart({"init", "copy", "draw", "render", "rand", "clear", "swap", "paint", "display",
                     "seed", "reset", "convert"}) ||
      words.has({"set", "sum", "zero"}))
    return Job::Other;
  if (words.hasPart({"life", "conway"})) return Job::Stepping;
  if (words.hasPart({"color", "colour", "texture"})) return Job::Other;
  if (words.hasPart({"ghost", "halo", "border", "bound", "edge", "wrap"}) ||
      words.has({"rim", "pad", "fill"}))
    return Job::FillingTheRim;
  return words.hasPart({"life", "step", "next", "update", "gol", "conway", "evolve", "advance",
                        "generat", "game", "tick", "iterat"})
             ? Job::Stepping
             : Job::Unknown;
}

}  // namespace lifescope::lab
