#include "lifescope/engines/spot_check.hpp"

#include "lifescope/engines/catalogue.hpp"

namespace lifescope {
namespace {

Pattern stepped(const Board& board, Generation count) {
  const std::unique_ptr<Engine> cpu = makeEngine({EngineKind::Cpu});
  cpu->load(board);
  cpu->advance(count, {});
  return cpu->pattern();
}

bool patchIsRight(const Preview& preview, const Rule& rule, Generation generation) {
  // The patch is stepped on a plane of its own, so what is near its edges says nothing.
  const Rect inner = preview.area.grown(-static_cast<Coord>(preview.generations) * rule.range());
  const Point middle{preview.area.left + preview.area.width() / 2,
                     preview.area.top + preview.area.height() / 2};
  const Point shift = tileOf(middle) * -kTileSide;  // by whole tiles, which is quick
  const Rect moved = preview.area.translated(shift);
  const Grid plane =
      Grid::plane(2 * std::max(-moved.left, moved.right), 2 * std::max(-moved.top, moved.bottom));
  const Pattern expected =
      stepped({{rule, plane}, preview.before.translated(shift), generation}, preview.generations);
  return inner.empty() || expected.clipped(inner.translated(shift)) ==
                              preview.after.clipped(inner).translated(shift);
}

}  // namespace

void spotCheck(Engine& engine, const Laws& laws, const Preview& preview) {
  constexpr Coord kPictureSide = 128;
  const Pattern& cells = preview.before;
  const bool whole = preview.area == kUniverse;
  if (whole ? stepped({laws, cells, engine.generation()}, preview.generations) != preview.after
            : !patchIsRight(preview, laws.rule, engine.generation()))
    throw opencl::WrongCells("the CPU found its cells wrong");
  if (whole && engine.census() != Census{cells.population(), cells.bounds()})
    throw opencl::WrongCells("the CPU found its count of the cells wrong");
  const Viewport corner{
      Rect::at(cells.bounds().topLeft(), kPictureSide, kPictureSide).intersected(preview.area), 0};
  if (engine.render(corner) != render(cells, corner))
    throw opencl::WrongCells("the CPU found its picture of the cells wrong");
}

}  // namespace lifescope
