#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace lifescope {

using Coord = std::int64_t;

/// Cells exist from -kCoordLimit up to, but not including, kCoordLimit. The bits left over let
/// sums and differences of coordinates be taken without overflow.
inline constexpr int kCoordLimitLog2 = 61;
inline constexpr Coord kCoordLimit = Coord{1} << kCoordLimitLog2;

/// A position or an offset. y grows downward.
struct Point {
  Coord x = 0;
  Coord y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, Coord scale) { return {a.x * scale, a.y * scale}; }
};

struct PointHash {
  std::size_t operator()(Point point) const noexcept {
    const auto mixed = static_cast<std::uint64_t>(point.x) * 0x9e3779b97f4a7c15U +
                       static_cast<std::uint64_t>(point.y) * 0xc2b2ae3d27d4eb4fU;
    return mixed ^ (mixed >> 32);
  }
};

/// A rectangle that includes its left and top and excludes its right and bottom.
struct Rect {
  Coord left = 0;
  Coord top = 0;
  Coord right = 0;
  Coord bottom = 0;

  static constexpr Rect at(Point corner, Coord width, Coord height) {
    return {corner.x, corner.y, corner.x + width, corner.y + height};
  }
  /// Centred on the origin as Golly centres a grid.
  static constexpr Rect centred(Coord width, Coord height) {
    return at({-(width / 2), -(height / 2)}, width, height);
  }

  constexpr Coord width() const { return right - left; }
  constexpr Coord height() const { return bottom - top; }
  constexpr Point topLeft() const { return {left, top}; }
  constexpr bool empty() const { return right <= left || bottom <= top; }

  constexpr bool contains(Point point) const {
    return point.x >= left && point.x < right && point.y >= top && point.y < bottom;
  }
  constexpr bool contains(const Rect& other) const {
    return other.empty() || (other.left >= left && other.right <= right && other.top >= top &&
                             other.bottom <= bottom);
  }
  constexpr bool intersects(const Rect& other) const { return !intersected(other).empty(); }

  constexpr Rect intersected(const Rect& other) const {
    const Rect common{std::max(left, other.left), std::max(top, other.top),
                      std::min(right, other.right), std::min(bottom, other.bottom)};
    return common.empty() ? Rect{} : common;
  }
  constexpr Rect united(const Rect& other) const {
    if (other.empty()) return *this;
    if (empty()) return other;
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
  }
  constexpr Rect translated(Point by) const {
    return empty() ? Rect{} : Rect{left + by.x, top + by.y, right + by.x, bottom + by.y};
  }
  constexpr Rect grown(Coord margin) const {
    return {left - margin, top - margin, right + margin, bottom + margin};
  }
  /// The aligned squares of side 2^level that this rectangle touches, numbered from the origin.
  constexpr Rect blocks(int level) const {
    if (empty()) return {};
    return {left >> level, top >> level, ((right - 1) >> level) + 1, ((bottom - 1) >> level) + 1};
  }

  friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

/// Every cell that can exist.
inline constexpr Rect kUniverse{-kCoordLimit, -kCoordLimit, kCoordLimit, kCoordLimit};

}  // namespace lifescope
