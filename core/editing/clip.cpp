#include "core/editing/clip.hpp"

#include "core/engines/catalogue.hpp"

namespace lifescope {
namespace {

Pattern nextGeneration(const Board& board, const Progress& progress) {
  constexpr Population kMostTilesUnpacked = Population{1} << 22;
  const bool vast = board.laws.grid.unbounded() && board.pattern.tileCount() > kMostTilesUnpacked;
  const auto engine = makeEngine({vast ? EngineKind::HashLife : EngineKind::Cpu});
  require(engine->load(board));
  progress.report(0.4);
  require(engine->advance(1, {.token = progress.stop}));
  progress.report(0.6);
  return engine->pattern();
}

}  // namespace

bool isRectangle(const Pattern& mask) {
  const Rect box = mask.bounds();
  return mask.population() ==
         static_cast<Population>(box.width()) * static_cast<Population>(box.height());
}

Clip Clip::turned(Orientation orientation) const {
  const Rect frame = mask.bounds();
  return {lifescope::turned(cells, orientation, frame),
          lifescope::turned(mask, orientation, frame)};
}

Clip Clip::advanced(const Laws& laws, Generation generation, const Progress& progress) const {
  const Pattern next = nextGeneration({laws, cells, generation}, progress);
  if (isRectangle(mask)) return {next, Pattern::filled(mask.bounds().united(next.bounds()))};
  return {next, mask.united(next)};
}

}  // namespace lifescope
