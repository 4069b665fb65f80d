#include "core/editing/symmetry.hpp"

#include <array>

#include "core/editing/raster.hpp"

namespace lifescope {

Symmetry::Symmetry(Kind kind, const Rect& frame) : kind_(kind) {
  const Coord width = 2 - frame.width() % 2;
  const bool square = kind == Kind::QuarterTurn || kind == Kind::Eightfold;
  const Coord height = square ? width : 2 - frame.height() % 2;
  centre_ = Rect::at(
      {frame.left + (frame.width() - width) / 2, frame.top + ((frame.height() - height) >> 1)},
      width, height);
}

std::vector<Orientation> Symmetry::generators() const {
  switch (kind_) {
    case Kind::None:
      break;
    case Kind::LeftRight:
      return {kLeftRight};
    case Kind::TopBottom:
      return {kTopBottom};
    case Kind::BothMirrors:
      return {kLeftRight, kTopBottom};
    case Kind::HalfTurn:
      return {kHalfTurn};
    case Kind::QuarterTurn:
      return {kHalfTurn, kClockwise};
    case Kind::Eightfold:
      return {kLeftRight, kTopBottom, kDiagonal};
  }
  return {};
}

Pattern Symmetry::completed(const Pattern& pattern) const {
  Pattern all = pattern;
  for (const Orientation orientation : generators())
    all = all.united(turned(all, orientation, centre_));
  return all;
}

Pattern Symmetry::largestWithin(const Pattern& mask) const {
  Pattern common = mask;
  for (const Orientation orientation : generators())
    common = common.within(turned(common, orientation, centre_));
  return common;
}

Pattern Symmetry::representatives(const Rect& area) const {
  // These include the middle column and row, where there is one.
  const Rect left{area.left, area.top, centre_.left + 1, area.bottom};
  const Rect top{area.left, area.top, area.right, centre_.top + 1};
  const Rect aboveMiddle{area.left, area.top, area.right, centre_.bottom - 1};
  const Rect corner = left.intersected(top);
  switch (kind_) {
    case Kind::None:
      break;
    case Kind::LeftRight:
      return Pattern::filled(left);
    case Kind::TopBottom:
      return Pattern::filled(top);
    case Kind::BothMirrors:
      return Pattern::filled(corner);
    case Kind::HalfTurn:
      return Pattern::filled(aboveMiddle).united(Pattern::filled(corner));
    case Kind::QuarterTurn:
      return Pattern::filled(left.intersected(aboveMiddle))
          .united(Pattern::filled(Rect::at(centre_.topLeft(), 1, 1)));
    case Kind::Eightfold:
      return raster::filledPolygon(
          std::array{area.topLeft(), Point{centre_.left, area.top}, centre_.topLeft()});
  }
  return Pattern::filled(area);
}

}  // namespace lifescope
