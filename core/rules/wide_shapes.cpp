#include "core/rules/wide_shapes.hpp"

#include <array>
#include <cctype>

namespace lifescope::families {
namespace {

using std::abs;

constexpr int one(bool inside) {
  return inside ? 1 : 0;
}

constexpr auto kWideShapes = std::to_array<WideShape>({
    {'M', "square", [](int, int, int) { return 1; }},
    {'N', "diamond", [](int range, int x, int y) { return one(abs(x) + abs(y) <= range); }},
    {'C', "circle",
     [](int range, int x, int y) { return one(x * x + y * y <= range * range + range); }},
    {'2', "Euclidean circle",
     [](int range, int x, int y) { return one(x * x + y * y <= range * range); }},
    {'+', "cross", [](int, int x, int y) { return one(x == 0 || y == 0); }},
    {'X', "saltire", [](int, int x, int y) { return one(abs(x) == abs(y)); }},
    {'*', "star", [](int, int x, int y) { return one(x == 0 || y == 0 || abs(x) == abs(y)); }},
    {'#', "hash", [](int, int x, int y) { return one(abs(x) == 1 || abs(y) == 1); }},
    {'B', "checkerboard", [](int, int x, int y) { return one((x + y) % 2 != 0); }},
    {'D', "aligned checkerboard", [](int, int x, int y) { return one((x + y) % 2 == 0); }},
    {'H', "hexagon", [](int range, int x, int y) { return one(abs(x - y) <= range); },
     Tiling::Hexagons},
    {'A', "asterisk", [](int, int x, int y) { return one(x == 0 || y == 0 || x == y); },
     Tiling::Hexagons},
    {'3', "tripod", [](int, int x, int y) { return one(x == y ? x > 0 : std::max(x, y) == 0); },
     Tiling::Hexagons},
    {'L', "patch of triangles",
     [](int range, int x, int y) {
       return one(abs(y) <= range && abs(x) <= 2 * range + (y < 0 ? y + 1 : -y));
     },
     Tiling::Triangles, Weights::kLongestRange / 2},
    {'G', "Gaussian square",
     [](int range, int x, int y) { return (range + 1 - abs(x)) * (range + 1 - abs(y)); },
     Tiling::Squares, 50},
});

}  // namespace

Weights WideShape::weights(int range) const {
  return {tiling == Tiling::Triangles ? 2 * range : range,
          [&](int dx, int dy) { return weightAt(range, dx, dy); }};
}

const WideShape* wideShapeOf(char letter) {
  const auto* found = std::ranges::find(
      kWideShapes, std::toupper(static_cast<unsigned char>(letter)), &WideShape::letter);
  return found != kWideShapes.end() ? found : nullptr;
}

}  // namespace lifescope::families
