#include "core/library/classics.hpp"

#include <gmock/gmock.h>

#include <numeric>
#include <regex>

#include "core/library/folders.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/golly.hpp"
#include "tests/support/shell.hpp"

// Each description is taken apart into claims, and each claim is checked by running the pattern.
namespace lifescope::test {
namespace {

Pattern after(const Board& board, Generation count) {
  return advanced(board, count, {EngineKind::Cpu}).pattern;
}

Coord populationAfter(const Board& board, Generation count) {
  return static_cast<Coord>(after(board, count).population());
}

struct Cycle {
  Coord period = 0;
  Point shift;
};

Cycle cycleOf(const Board& board) {
  for (Coord period = 1; period <= 100; ++period) {
    const Pattern later = after(board, period);
    if (atOrigin(later) == atOrigin(board.pattern))
      return {period, later.bounds().topLeft() - board.pattern.bounds().topLeft()};
  }
  return {};
}

std::string speedOf(Coord cells, Coord generations) {
  const Coord common = std::gcd(cells, generations);
  return (cells == common ? "" : std::to_string(cells / common)) + "c" +
         (generations == common ? "" : "/" + std::to_string(generations / common));
}

Coord growthEvery(const Board& board, Generation period) {
  const Coord growth =
      (populationAfter(board, 30 * period) - populationAfter(board, 20 * period)) / 10;
  // No shorter period will do.
  for (Generation shorter = 1; shorter < period; ++shorter) {
    bool repeats = period % shorter == 0;
    for (Generation turn = 1; repeats && turn <= period / shorter; ++turn) {
      repeats = (populationAfter(board, 20 * period + turn * shorter) -
                 populationAfter(board, 20 * period)) *
                    static_cast<Coord>(period) ==
                growth * static_cast<Coord>(turn * shorter);
    }
    if (repeats) return 0;
  }
  return growth;
}

/// Settled, it repeats within six generations, but for spaceships that only move.
bool isSettled(const Board& board) {
  const auto countsOf = [](const Board& start) {
    const Population moving = start.pattern.without(after(start, 60)).population();
    return std::pair(start.pattern.population(), moving);
  };
  return countsOf(board) == countsOf(advanced(board, 60, {EngineKind::Cpu}));
}

int copiesIn(Pattern pattern, const Pattern& original) {
  int copies = 0;
  const Rect area = pattern.bounds();
  for (Coord y = area.top; y < area.bottom; ++y) {
    for (Coord x = area.left; x < area.right; ++x) {
      const Pattern copy = atOrigin(original).translated({x, y});
      if (pattern.clipped(copy.bounds()) != copy) continue;
      pattern = pattern.without(copy);
      ++copies;
    }
  }
  return pattern.empty() ? copies : 0;
}

Coord numberOf(const std::ssub_match& digits) {
  return static_cast<Coord>(parseGenerations(digits.str()));
}

using Check = std::function<void(const Board&, const std::smatch&)>;

const std::vector<std::pair<std::string, Check>>& claims() {
  static const std::vector<std::pair<std::string, Check>> all{
      {"still life",
       [](const Board& board, const std::smatch&) { EXPECT_EQ(after(board, 1), board.pattern); }},
      {R"(oscillator of period (\d+))",
       [](const Board& board, const std::smatch& claim) {
         EXPECT_EQ(cycleOf(board).period, numberOf(claim[1]));
         EXPECT_EQ(cycleOf(board).shift, Point{});
       }},
      {R"((\S+) (diagonal|orthogonal) spaceship of period (\d+))",
       [](const Board& board, const std::smatch& claim) {
         const auto [period, shift] = cycleOf(board);
         ASSERT_EQ(period, numberOf(claim[3]));
         const auto [less, more] = std::minmax({std::abs(shift.x), std::abs(shift.y)});
         EXPECT_EQ(speedOf(more, period), claim[1]);
         EXPECT_EQ(less, claim[2] == "diagonal" ? more : 0);
       }},
      {R"(a (glider|blinker) every (\d+) generations)",
       [](const Board& board, const std::smatch& claim) {
         EXPECT_EQ(growthEvery(board, numberOf(claim[2])), claim[1] == "glider" ? 5 : 3);
       }},
      {R"(Advances at (\S+))",
       [](const Board& board, const std::smatch& claim) {
         const Rect from = after(board, 280).bounds();
         const Rect to = after(board, 560).bounds();
         const Coord lead = std::max({from.left - to.left, to.right - from.right, from.top - to.top,
                                      to.bottom - from.bottom});
         EXPECT_EQ(speedOf(lead, 280), claim[1]);
       }},
      {R"(settles at generation ([\d,]+) with ([\d,]+) cells)",
       [](const Board& board, const std::smatch& claim) {
         const Board before = advanced(board, numberOf(claim[1]) - 1, {EngineKind::Cpu});
         EXPECT_FALSE(isSettled(before));
         EXPECT_TRUE(isSettled(advanced(before, 1)));
         EXPECT_EQ(populationAfter(before, 1), numberOf(claim[2]));
       }},
      {R"(vanishes at generation (\d+))",
       [](const Board& board, const std::smatch& claim) {
         EXPECT_GT(populationAfter(board, numberOf(claim[1]) - 1), 0);
         EXPECT_EQ(populationAfter(board, numberOf(claim[1])), 0);
       }},
      {R"(becomes (\d+) copies of itself after (\d+) generations)",
       [](const Board& board, const std::smatch& claim) {
         EXPECT_EQ(copiesIn(after(board, numberOf(claim[2])), board.pattern), numberOf(claim[1]));
       }},
      {"grows for ever|trail of debris",
       [](const Board& board, const std::smatch&) {
         EXPECT_GT(populationAfter(board, 4000), populationAfter(board, 2000) * 3 / 2);
       }},
      {"swallows a glider",
       [](const Board& board, const std::smatch&) {
         EXPECT_EQ(after({{}, board.pattern.united(cells(kGlider, {-6, -6}))}, 40), board.pattern);
       }},
      {R"((\d+) cells)", [](const Board& board, const std::smatch& claim) {
         EXPECT_EQ(populationAfter(board, 0), numberOf(claim[1]));
       }}};
  return all;
}

TEST(Classics, EachDoesWhatItsDescriptionClaims) {
  const std::vector<library::Classic> classics = library::classics();
  EXPECT_GE(classics.size(), 40U);
  for (const auto& [category, file] : classics) {
    SCOPED_TRACE(file.notes.name);
    EXPECT_THAT(file.warnings, testing::IsEmpty());
    ASSERT_EQ(file.notes.comments.size(), 1U);
    EXPECT_EQ(file.board.laws != Laws{}, category == "Other rules");
    std::string rest = file.notes.comments.front();
    int checked = 0;
    for (const auto& [wording, check] : claims()) {
      if (std::smatch claim; std::regex_search(rest, claim, std::regex(wording))) {
        check(file.board, claim);
        rest = claim.prefix().str() + claim.suffix().str();
        ++checked;
      }
    }
    EXPECT_GT(checked, 0);
    EXPECT_EQ(rest.find_first_of("0123456789"), std::string::npos) << "unchecked: " << rest;
  }
}

TEST(Folders, ListsPatternFilesByTheirExtensions) {
  const Scratch folder;
  for (const char* name : {"sub", ".hidden"}) std::filesystem::create_directory(folder / name);
  std::filesystem::create_directory_symlink(folder.path(), folder / "sub/loop");
  for (const char* name :
       {"b.RLE", "a.mc.gz", "notes.txt", "sub/a.cells", ".hidden/c.rle", "d.tar.gz"})
    folder.write(name, "");
  EXPECT_THAT(library::patternFilesIn(folder.path()).files,
              testing::ElementsAre(folder / "a.mc.gz", folder / "b.RLE", folder / "sub/a.cells"));
  EXPECT_THAT(errorOf([&] { library::patternFilesIn(folder / "gone"); }),
              testing::HasSubstr("No such file"));
}

}  // namespace
}  // namespace lifescope::test
