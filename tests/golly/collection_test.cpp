#include <gmock/gmock.h>

#include "core/formats/pattern_file.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/golly.hpp"
#include "tests/support/shell.hpp"

namespace lifescope::test {
namespace {

constexpr Generation kCount = 67;

/// Each rule costs OpenCL a build, so it takes the Life files and the other engines take all.
std::vector<EngineId> enginesFor(const Board& board) {
  std::vector<EngineId> engines;
  if (board.laws.grid.unbounded() && !board.laws.rule.isWide())
    engines.push_back({EngineKind::HashLife});
  if (board.pattern.tileCount() > 150'000) return engines;
  engines.push_back({EngineKind::Cpu});
  if (board.laws.rule == Rule{}) engines.push_back(EngineId::on(inventory().find("")));
  if (board.pattern.tileCount() < 100) engines.push_back({EngineKind::Reference});
  return engines;
}

void expectGollysCells(const std::filesystem::path& path, const Board& start) {
  // Only HashLife tells where its cells are, and Golly's takes neither B0 nor a bounded grid.
  const Rule& rule = start.laws.rule;
  const bool inPlace = start.laws.grid.unbounded() && !rule.storesComplement(1) &&
                       rule.as<families::LargerThanLife>() == nullptr;
  const Generation end = start.generation + kCount;
  const Pattern expected = inPlace ? gollyCells(path, end, rule) : gollyShape(path, end, rule);
  for (const EngineId& engine : enginesFor(start)) {
    const Pattern result = advanced(start, kCount, engine).pattern;
    EXPECT_EQ(inPlace ? result : atOrigin(result), expected) << path << " on " << engine.label();
  }
}

/// The message must quote what the file itself names as its rule, or say what else the file is.
void expectTrueCause(const std::filesystem::path& path, const std::string& message) {
  if (path.extension() == ".zip" || path.extension() == ".lua") {
    EXPECT_THAT(message,
                testing::HasSubstr(path.extension() == ".zip" ? "zip archive" : "Golly script"));
    return;
  }
  EXPECT_THAT(message, testing::HasSubstr("not supported"));
  const std::size_t quote = message.find('"') + 1;
  const std::string rule =
      message.substr(quote, std::min(message.find('"', quote) - quote, std::size_t{50}));
  const Scratch folder;
  std::filesystem::create_symlink(path, folder / "input");
  EXPECT_THAT(shell(folder, "gzip -dcf <input | head -c 100000").out, testing::HasSubstr(rule))
      << message;
  EXPECT_THAT(rule, testing::Not(testing::MatchesRegex("[BbSs0-8]*/?[BbSs0-8]*"))) << message;
}

TEST(GollyCollection, EveryFileGivesGollysCellsOrIsRefusedWithItsTrueCause) {
  int compared = 0;
  for (const std::filesystem::path& path : gollyCollection()) {
    formats::PatternFile file;
    if (const std::string error = errorOf([&] { file = formats::readFile(path); });
        error != "no error") {
      expectTrueCause(path, error);
      continue;
    }
    EXPECT_TRUE(file.outside.empty()) << path;
    const bool twoPatterns = path.filename() == "line-puffer-unstable.rle";
    EXPECT_EQ(file.warnings.size(), twoPatterns ? 1U : 0U) << path;
    expectGollysCells(path, file.board);
    ++compared;
  }
  EXPECT_GE(compared, 241);
}

}  // namespace
}  // namespace lifescope::test
