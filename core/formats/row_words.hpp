#pragma once

#include <utility>
#include <vector>

#include "lifescope/formats/writing.hpp"

namespace lifescope::formats {

/// Calls `visit(Point first, Word cells)` for each aligned 64 cells of a row that have life, in
/// reading order, and keeps the output's progress up to date.
template <typename Visit>
void forEachRowWord(const Pattern& pattern, TextOutput& output, Visit visit) {
  std::vector<std::pair<Point, Bitmap>> band;  // a copy, because rows cut across all its tiles
  double tilesDone = 0;
  const auto finishBand = [&] {
    for (int y = 0; y < kTileSide; ++y) {
      output.setFractionDone(tilesDone / static_cast<double>(pattern.tileCount()));
      for (const auto& [position, rows] : band) {
        if (rows[y] != 0) visit(position * kTileSide + Point{0, y}, rows[y]);
      }
      tilesDone += static_cast<double>(band.size()) / kTileSide;
    }
    band.clear();
  };
  pattern.forEachTileInReadingOrder([&](Point position, const Tile& tile) {
    if (!band.empty() && band.front().first.y != position.y) finishBand();
    band.emplace_back(position, tile.occupied());
  });
  if (!band.empty()) finishBand();
}

}  // namespace lifescope::formats
