#pragma once

#include <functional>
#include <ostream>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "core/simulation/simulation.hpp"

namespace lifescope {

// How GoogleTest shows values.
std::ostream& operator<<(std::ostream& out, Point point);
std::ostream& operator<<(std::ostream& out, const Rect& rect);
std::ostream& operator<<(std::ostream& out, const Pattern& pattern);
std::ostream& operator<<(std::ostream& out, const Board& board);
std::ostream& operator<<(std::ostream& out, const Totals& totals);

}  // namespace lifescope

namespace lifescope::test {

using Random = std::mt19937_64;

inline constexpr std::string_view kGlider = "bo$2bo$3o!";  ///< It flies south-east.
inline constexpr std::string_view kRPentomino = "b2o$2o$bo!";
inline constexpr std::string_view kGosperGun =
    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$"
    "12b2o!";

/// The cells of an RLE body, with its top left at `corner`.
Pattern cells(std::string_view rle, Point corner = {});
Pattern patternOf(const std::vector<Point>& alive);
Pattern soup(Coord width, Coord height, std::uint64_t seed = 1, double density = 0.4);

/// From `low` to `high`, both included.
Coord between(Random& random, Coord low, Coord high);

/// The board after `count` generations on an engine.
Board advanced(const Board& board, Generation count,
               const EngineId& engine = {EngineKind::Reference});

/// The message of the Error that `work` throws, or "no error".
std::string errorOf(const std::function<void()>& work);

/// Found once for the whole program.
const drivers::Inventory& inventory();

}  // namespace lifescope::test
