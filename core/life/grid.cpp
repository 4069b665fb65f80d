#include "core/life/grid.hpp"

#include <fmt/format.h>

#include <array>
#include <set>

#include "core/life/error.hpp"
#include "core/life/numbers.hpp"
#include "core/text/text.hpp"

namespace lifescope {
namespace {

// Both in the order of Topology.
constexpr std::string_view kLetters = "PTKCS";
constexpr std::array<std::string_view, 5> kNames{"Plane", "Torus", "Klein bottle", "Cross-surface",
                                                 "Sphere"};

Coord modulo(Coord value, Coord period) {
  return period == 0 ? value : (value % period + period) % period;
}

void check(const Grid::Shape& shape) {
  const auto& [topology, width, height, marked, shift] = shape;
  if (std::min(width, height) < 0 || std::max(width, height) > Grid::kLongestSide) {
    throw Error("a grid's sides must be from 0 (infinite) to 2,000,000,000");
  }
  const bool finite = width != 0 && height != 0;
  if (!finite && topology != Topology::Plane && topology != Topology::Torus) {
    throw Error("only a plane or a torus can have an infinite side");
  }
  if (topology == Topology::Sphere && width != height) {
    throw Error("a sphere's width and height must be equal");
  }
  if (shift != 0 && topology != Topology::Torus && topology != Topology::KleinBottle) {
    throw Error("only a torus or a Klein bottle can have a shift");
  }
  if (shift != 0 && !finite) throw Error("a grid with an infinite side cannot have a shift");
}

/// One side as written: "30", "30*", "30+5" or "30*+1".
struct Side {
  Coord length = 0;
  bool twisted = false;
  Coord shift = 0;
};

std::optional<Side> parseSide(std::string_view text) {
  const auto length = takeInteger<Coord>(text);
  const bool twisted = skipPrefix(text, "*");
  const auto shift = text.empty() ? 0 : parseInteger<Coord>(text);
  if (!length || !shift || (!text.empty() && isDigit(text.front()))) return std::nullopt;
  return Side{*length, twisted, *shift};
}

/// Where the cells of a border `depth` deep can change their way of mirroring, along one axis.
std::vector<Coord> seamCuts(Coord from, Coord to, Coord depth, Coord shift) {
  if (depth == 0) return {from, to};
  std::set<Coord> cuts{from - depth, from, to, to + depth};
  const Coord length = to - from;
  for (const Coord offset : {modulo(shift, length), modulo(-shift, length)}) {
    for (const Coord cut : {from + offset - length, from + offset, to + offset}) {
      if (cut > from - depth && cut < to + depth) cuts.insert(cut);
    }
  }
  return {cuts.begin(), cuts.end()};
}

}  // namespace

Point Seam::image(Point inside) const {
  // The two directions are unit vectors at a right angle, so the inverse is the transpose.
  const Point offset = inside - origin;
  return cells.topLeft() + Point{offset.x * alongX.x + offset.y * alongX.y,
                                 offset.x * alongY.x + offset.y * alongY.y};
}

Grid::Grid(const Shape& shape) : shape_(shape) {
  check(shape);
  auto& [topology, width, height, marked, shift] = shape_;
  const Coord markedLength = marked == Edges::Horizontal ? width : height;
  if (shift != 0) shift %= markedLength;
  if (topology == Topology::KleinBottle) {
    // On a twisted edge every shift is the same as one of 1 or, if its length is odd, as none.
    shift = shift != 0 && markedLength % 2 == 0 ? 1 : 0;
  } else if (shift == 0) {
    marked = Edges::Horizontal;
  }
  if (unbounded()) topology = Topology::Plane;
}

Grid Grid::parse(std::string_view text) {
  const std::string spelling = lowercased(withoutSpaces(text));
  const std::size_t letter = lowercased(kLetters).find(spelling.empty() ? ' ' : spelling.front());
  const std::string_view sides = std::string_view(spelling).substr(spelling.empty() ? 0 : 1);
  const std::size_t comma = std::min(sides.find(','), sides.size());
  const auto across = parseSide(sides.substr(0, comma));
  auto down = across ? std::optional(Side{across->length}) : std::nullopt;
  if (comma + 1 < sides.size()) down = parseSide(sides.substr(comma + 1));
  if (letter == std::string::npos || !across || !down) {
    throw Error(fmt::format(
        "{} is not a grid; write P (plane), T (torus), K (Klein bottle), C (cross-surface) or S "
        "(sphere) and then the size, as in T100,50",
        quotedExcerpt(text)));
  }
  const auto topology = static_cast<Topology>(letter);
  const bool klein = topology == Topology::KleinBottle;
  if (!klein && (across->twisted || down->twisted)) {
    throw Error("only a Klein bottle has a twist (*) in its size");
  }
  const bool horizontal = across->twisted || (across->shift != 0 && !klein);
  if ((horizontal && (down->twisted || down->shift != 0)) || (!horizontal && across->shift != 0)) {
    throw Error("only one pair of a grid's edges can have a twist or a shift");
  }
  return Grid({topology, across->length, down->length,
               horizontal ? Edges::Horizontal : Edges::Vertical,
               horizontal ? across->shift : down->shift});
}

std::string Grid::suffix() const {
  const auto& [topology, width, height, marked, shift] = shape_;
  if (unbounded()) return "";
  if (topology == Topology::Sphere) return fmt::format(":S{}", width);
  const std::string mark = std::string(topology == Topology::KleinBottle ? "*" : "") +
                           (shift != 0 ? fmt::format("{:+}", shift) : "");
  return fmt::format(":{}{}{},{}{}", kLetters[static_cast<std::size_t>(topology)], width,
                     marked == Edges::Horizontal ? mark : "", height,
                     marked == Edges::Vertical ? mark : "");
}

std::string Grid::description() const {
  if (unbounded()) return "Unbounded";
  std::string_view name = kNames[static_cast<std::size_t>(shape_.topology)];
  if (!finite()) name = shape_.topology == Topology::Torus ? "Tube" : "Strip";
  const auto side = [](Coord length) { return length == 0 ? "∞" : formatSigned(length); };
  return fmt::format("{} {} × {}{}", name, side(shape_.width), side(shape_.height),
                     shape_.shift != 0 ? ", shifted" : "");
}

Rect Grid::area() const {
  return Rect::centred(shape_.width != 0 ? shape_.width : kUniverse.width(),
                       shape_.height != 0 ? shape_.height : kUniverse.height());
}

std::optional<Point> Grid::source(Point cell) const {
  const Rect inside = area();
  if (inside.contains(cell)) return cell;
  if (shape_.topology == Topology::Plane) return std::nullopt;
  return wrap(cell - inside.topLeft()) + inside.topLeft();
}

Point Grid::wrap(Point fromCorner) const {
  const auto& [topology, width, height, marked, shift] = shape_;
  const auto [x, y] = fromCorner;
  // Which edge was crossed on each axis: -1, 1, or 0 for neither.
  const auto crossing = [](Coord at, Coord length) -> Coord {
    if (length == 0 || (at >= 0 && at < length)) return 0;
    return at < 0 ? -1 : 1;
  };
  const Coord acrossX = crossing(x, width);
  const Coord acrossY = crossing(y, height);
  if (topology == Topology::Sphere) {
    return {std::clamp<Coord>(acrossX != 0 && acrossY != 0 ? x : y, 0, width - 1),
            std::clamp<Coord>(acrossX != 0 && acrossY != 0 ? y : x, 0, height - 1)};
  }
  const auto pass = [&](Coord along, Coord length, Edges edges, Coord crossed) {
    if (crossed == 0) return along;
    const Coord shifted = edges == marked ? shift : 0;
    const bool twisted = topology == Topology::CrossSurface ||
                         (topology == Topology::KleinBottle && edges == marked);
    // A twisted shift goes the way that Golly takes it, which is not the way its Help draws it.
    return twisted ? length - 1 - along - shifted : along + crossed * shifted;
  };
  return {modulo(pass(x, width, Edges::Horizontal, acrossY), width),
          modulo(pass(y, height, Edges::Vertical, acrossX), height)};
}

Coord Grid::seamDepth() const {
  return shape_.topology == Topology::Torus ? std::min(area().width(), area().height()) : 1;
}

std::vector<Seam> Grid::seams(Coord depth) const {
  if (shape_.topology == Topology::Plane) return {};
  const Rect inside = area();
  const bool horizontal = shape_.marked == Edges::Horizontal;
  const auto xs = seamCuts(inside.left, inside.right, shape_.width != 0 ? depth : 0,
                           horizontal ? shape_.shift : 0);
  const auto ys = seamCuts(inside.top, inside.bottom, shape_.height != 0 ? depth : 0,
                           horizontal ? 0 : shape_.shift);
  const auto mirrored = [&](Point cell) {
    return wrap(cell - inside.topLeft()) + inside.topLeft();
  };
  std::vector<Seam> seams;
  for (std::size_t row = 1; row < ys.size(); ++row) {
    for (std::size_t column = 1; column < xs.size(); ++column) {
      const Rect cells{xs[column - 1], ys[row - 1], xs[column], ys[row]};
      if (inside.contains(cells)) continue;
      const Point origin = mirrored(cells.topLeft());
      Seam seam{cells, origin, {1, 0}, {0, 1}};
      if (cells.width() > 1) seam.alongX = mirrored({cells.left + 1, cells.top}) - origin;
      if (cells.height() > 1) seam.alongY = mirrored({cells.left, cells.top + 1}) - origin;
      // A side one cell long has no direction of its own; keep the two at a right angle.
      if (seam.alongX.x == 0) seam.alongY = {1, 0};
      if (seam.alongY.y == 0) seam.alongX = {0, 1};
      seams.push_back(seam);
    }
  }
  return seams;
}

}  // namespace lifescope
