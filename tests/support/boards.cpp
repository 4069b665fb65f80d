#include "tests/support/boards.hpp"

#include "core/formats/pattern_file.hpp"
#include "core/life/pattern_builder.hpp"
#include "core/life/soup.hpp"

namespace lifescope {

std::ostream& operator<<(std::ostream& out, Point point) {
  return out << "(" << point.x << ", " << point.y << ")";
}

std::ostream& operator<<(std::ostream& out, const Rect& rect) {
  return out << rect.width() << " x " << rect.height() << " at " << rect.topLeft();
}

std::ostream& operator<<(std::ostream& out, const Totals& totals) {
  return out << formatCount(totals.population) << " cells in " << totals.bounds;
}

std::ostream& operator<<(std::ostream& out, const Pattern& pattern) {
  out << Totals{pattern.population(), pattern.bounds()};
  if (pattern.population() > 100) return out;
  return out << "\n"
             << formats::writeText(
                    formats::Format::Rle,
                    {Laws::parse(pattern.highestState() > 1 ? "//256" : "Life"), pattern});
}

std::ostream& operator<<(std::ostream& out, const Board& board) {
  return out << board.laws.text() << " at generation " << board.generation << ": " << board.pattern;
}

}  // namespace lifescope

namespace lifescope::test {

Pattern cells(std::string_view rle, Point corner) {
  return formats::readText("x = 0, y = 0, rule = //256\n" + std::string(rle))
      .board.pattern.translated(corner);
}

Pattern patternOf(const std::vector<Point>& alive) {
  PatternBuilder builder;
  for (const Point cell : alive) builder.set(cell);
  return std::move(builder).build();
}

Pattern soup(Coord width, Coord height, std::uint64_t seed, double density) {
  return Soup{width, height, density, seed}.pattern();
}

Coord between(Random& random, Coord low, Coord high) {
  return low + static_cast<Coord>(random() % static_cast<std::uint64_t>(high - low + 1));
}

Board advanced(const Board& board, Generation count, const EngineId& engine) {
  const auto running = makeEngine(engine);
  require(running->load(board));
  require(running->advance(count, {}));
  return {board.laws, running->pattern(), running->generation()};
}

std::string errorOf(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

const drivers::Inventory& inventory() {
  static const drivers::Inventory kFound = drivers::Inventory::discover();
  return kFound;
}

}  // namespace lifescope::test
