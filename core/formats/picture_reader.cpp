// Plaintext and Life 1.05, which both draw their cells as rows of characters.

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "core/formats/listing.hpp"
#include "core/formats/reading.hpp"
#include "core/text/text.hpp"

namespace lifescope::formats {
namespace {

constexpr std::string_view kAlive = "O*oX";
constexpr std::string_view kRowCharacters = ".O*oX \t";

/// For a picture whose dead cells are spaces, the indentation of its left edge. With dots there is
/// none, and indentation means nothing.
std::optional<std::size_t> marginOfSpacedPicture(LineReader& lines) {
  constexpr std::size_t kRowsLookedAt = 200;
  std::size_t margin = std::numeric_limits<std::size_t>::max();
  for (std::size_t skipped = 0; skipped < kRowsLookedAt; ++skipped) {
    const auto line = lines.lookAhead(skipped);
    if (!line) break;
    if (!isPictureRow(line->text)) continue;
    if (line->text.find_first_of(kAlive) == std::string_view::npos) continue;
    if (line->text.find('.') != std::string_view::npos) return std::nullopt;
    margin = std::min(margin, line->indent);
    if (line->text.size() > kRowsLookedAt) break;
  }
  return margin;
}

/// Whether a row has a space after each cell, as in ". O .", and none elsewhere.
bool isSpacedOut(std::string_view row) {
  for (std::size_t index = 0; index < row.size(); ++index) {
    if (isSpace(row[index]) != (index % 2 == 1)) return false;
  }
  return true;
}

class PictureReader {
 public:
  /// Life 1.05 ignores blank lines, where plaintext takes each for an empty row.
  PictureReader(Reading& reading, bool blankLinesAreRows)
      : reading_(reading),
        blankLinesAreRows_(blankLinesAreRows),
        margin_(marginOfSpacedPicture(reading.lines())),
        at_(reading.position().value_or(Point{})) {}

  Pattern read() && {
    bool afterBlank = false;
    while (const auto line = reading_.lines().next()) {
      const std::string_view text = line->text;
      if (line->fence) break;
      if (text.starts_with('!') || text.starts_with('#')) {
        takeComment(text);
      } else if (text.empty()) {
        if (blankLinesAreRows_ && begun_) ++at_.y;
      } else if (isPictureRow(text) || !afterBlank || !begun_ || text.starts_with('.')) {
        takeRow(*line);
      } else {
        reading_.addAfterword(text);  // the prose that follows the picture
        break;
      }
      afterBlank = text.empty();
    }
    if (!begun_ && blankLinesAreRows_) reading_.refuse("no pattern data, only comments");
    return std::move(cells_).build();
  }

 private:
  void takeComment(std::string_view text) {
    if (skipPrefix(text, "!")) {
      reading_.takeLabelledComment(text);
    } else if (text == "#P" || text.starts_with("#P ") || text.starts_with("#P\t")) {
      const auto corner = text == "#P" ? Point{} : parsePoint(text.substr(2));
      if (!corner)
        throw Error(fmt::format("{} does not give a block's x and y", quotedExcerpt(text)));
      at_ = *corner;
    } else {
      reading_.takeHashLine(text);
    }
  }

  void takeRow(const Line& line) {
    if (line.text.size() > kWidestPicture) {
      throw Error(fmt::format("a row is more than {} cells long, which is the limit",
                              formatCount(kWidestPicture)));
    }
    const bool spacesSeparate = !margin_ && spaced_.value_or(isSpacedOut(line.text));
    if (line.text.size() > 1) spaced_ = spacesSeparate;
    Point cell = at_;
    if (margin_) cell.x += static_cast<Coord>(line.indent) - static_cast<Coord>(*margin_);
    for (const char symbol : line.text) {
      if (symbol == '.' || isSpace(symbol)) {
        cell.x += symbol == '.' || !spacesSeparate ? 1 : 0;
      } else if (kAlive.find(symbol) != std::string_view::npos) {
        cells_.set(cell);
        ++cell.x;
      } else {
        throw Error(fmt::format("unexpected character {} in a row of cells, which are . and O or *",
                                quotedExcerpt({&symbol, 1})));
      }
    }
    ++at_.y;
    begun_ = true;
  }

  Reading& reading_;
  bool blankLinesAreRows_;
  std::optional<std::size_t> margin_;
  Point at_;
  PatternBuilder cells_{listingLimits()};
  std::optional<bool> spaced_;  // as the first row of several cells was
  bool begun_ = false;
};

}  // namespace

bool isPictureRow(std::string_view line) {
  return !line.empty() && line.find_first_not_of(kRowCharacters) == std::string_view::npos;
}

Pattern readPlaintext(Reading& reading) {
  return PictureReader(reading, true).read();
}

Pattern readLife105(Reading& reading) {
  reading.lines().next();
  return PictureReader(reading, false).read();
}

}  // namespace lifescope::formats
