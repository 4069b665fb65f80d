#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/life/geometry.hpp"

namespace lifescope {

enum class Topology { Plane, Torus, KleinBottle, CrossSurface, Sphere };

/// The top and bottom edges are the horizontal ones.
enum class Edges { Horizontal, Vertical };

/// A rectangle just outside a grid whose cells all mirror cells inside it in the same way.
struct Seam {
  Rect cells;
  Point origin;  ///< The cell that the top left one mirrors.
  Point alongX;  ///< How the mirrored cell moves for a step to the right.
  Point alongY;  ///< The same for a step down.

  Point source(Point cell) const {
    return origin + alongX * (cell.x - cells.left) + alongY * (cell.y - cells.top);
  }
  /// The inverse of source(). The result is part of the seam only if `cells` contains it.
  Point image(Point inside) const;
};

/// The surface that cells live on, with Golly's meanings. The default is the unbounded plane.
class Grid {
 public:
  static constexpr Coord kLongestSide = 2'000'000'000;

  struct Shape {
    Topology topology = Topology::Plane;
    Coord width = 0;   ///< 0 is infinite.
    Coord height = 0;  ///< 0 is infinite.
    /// The pair of edges that has the shift, and the twist of a Klein bottle.
    Edges marked = Edges::Horizontal;
    Coord shift = 0;

    friend bool operator==(const Shape&, const Shape&) = default;
  };

  Grid() = default;
  /// Throws Error for a shape that cannot exist.
  explicit Grid(const Shape& shape);
  static Grid torus(Coord width, Coord height) { return Grid({Topology::Torus, width, height}); }
  static Grid plane(Coord width, Coord height) { return Grid({Topology::Plane, width, height}); }

  /// Reads what follows the colon of a rule, such as "T100,50". Throws Error.
  static Grid parse(std::string_view text);
  /// ":T100,50", or nothing for the unbounded plane.
  std::string suffix() const;
  /// "Torus 100 × 50"
  std::string description() const;

  const Shape& shape() const { return shape_; }
  bool unbounded() const { return shape_.width == 0 && shape_.height == 0; }
  bool finite() const { return shape_.width != 0 && shape_.height != 0; }
  /// An infinite side reaches the ends of the universe.
  Rect area() const;

  /// The cell that stands at `cell` as seen from within the grid; none beyond a plane's edge.
  /// `cell` may be up to seamDepth() outside the grid.
  std::optional<Point> source(Point cell) const;
  /// How far beyond the edges copies of the grid's cells go on behaving as their originals do.
  Coord seamDepth() const;
  /// The seams that cover everything up to `depth` cells outside the grid.
  std::vector<Seam> seams(Coord depth) const;

  friend bool operator==(const Grid&, const Grid&) = default;

 private:
  Point wrap(Point fromCorner) const;

  Shape shape_;
};

}  // namespace lifescope
