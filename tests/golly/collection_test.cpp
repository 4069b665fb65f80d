#include <gmock/gmock.h>

#include "lifescope/formats/pattern_file.hpp"
#include "support/boards.hpp"
#include "support/golly.hpp"

namespace lifescope::test {
namespace {

constexpr Generation kCount = 67;

/// Each rule costs OpenCL a build, so it takes the Life files and the other engines take all.
std::vector<EngineId> enginesFor(const Board& board) {
  std::vector<EngineId> engines;
  if (board.laws.grid.unbounded()) engines.push_back({EngineKind::HashLife});
  if (board.pattern.tileCount() > 150'000) return engines;
  engines.push_back({EngineKind::Cpu});
  if (board.laws.rule == Rule{}) engines.push_back(EngineId::on(inventory().find("")));
  if (board.pattern.tileCount() < 100) engines.push_back({EngineKind::Reference});
  return engines;
}

void expectGollysCells(const std::filesystem::path& path, const Board& start) {
  // Only HashLife tells where its cells are, and Golly's takes neither B0 nor a bounded grid.
  const bool inPlace = start.laws.grid.unbounded() && !start.laws.rule.next(false, 0);
  const Generation end = start.generation + kCount;
  const Pattern expected = inPlace ? gollyCells(path, end) : gollyShape(path, end);
  for (const EngineId& engine : enginesFor(start)) {
    const Pattern result = advanced(start, kCount, engine).pattern;
    EXPECT_EQ(inPlace ? result : atOrigin(result), expected) << path << " on " << engine.label();
  }
}

TEST(GollyCollection, EveryPatternThatOpensGivesGollysCells) {
  int compared = 0;
  for (const std::filesystem::path& path : gollyCollection()) {
    formats::PatternFile file;
    if (errorOf([&] { file = formats::readFile(path); }) != "no error" || !file.warnings.empty())
      continue;
    expectGollysCells(path, file.board);
    ++compared;
  }
  EXPECT_GE(compared, 163);
}

}  // namespace
}  // namespace lifescope::test
