#include "core/rules/families/margolus.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/rules/families/generations.hpp"
#include "core/rules/unfolding.hpp"

namespace lifescope::families {
namespace {

constexpr int kFullBlock = 15;

/// `odd` says whether blocks have their top left cells at odd coordinates.
Diagram blockDiagram(const std::array<int, 16>& blocks, bool odd) {
  const std::vector<int> order = centreFirst(Neighbourhood::Moore);
  // A summary has the cell's place in its block above the four bits of the block.
  const auto read = [&](int summary, std::size_t level, State alive) {
    const int x = (summary >> 4) % 2 + order[level] % 3 - 1;
    const int y = (summary >> 4) / 2 + order[level] / 3 - 1;
    return x >= 0 && x < 2 && y >= 0 && y < 2 ? summary | alive << (2 * y + x) : summary;
  };
  const auto finish = [&](int summary) {
    return blocks.at(summary & kFullBlock) >> (summary >> 4) & 1;
  };
  std::vector<int> starts;
  for (const int place : {0, 1, 2, 3}) starts.push_back((odd ? 3 - place : place) << 4);
  return unfold(2, order.size(), starts, read, finish).diagram(2, Neighbourhood::Moore, order);
}

}  // namespace

// LifeViewer's "M0,8,4,3,..." or MCell's "MS,D0;8;4;3;...".
std::optional<Margolus> Margolus::read(Scanner text) {
  if (!text.hasNumberAfter("m") && !text.hasNumberAfter("ms,d")) return std::nullopt;
  text.expect("M");
  if (text.skip("s") && text.skip(",")) text.expect("D");
  Scanner atFirst = text;
  Margolus rule;
  for (int& block : rule.blocks) {
    if (&block != rule.blocks.data() && !text.skip(",") && !text.skip(";"))
      text.unexpected("16 numbers expected");
    block = text.number("block", 0, kFullBlock);
  }
  text.expectEnd();
  if (rule.blocks[0] != 0 && (rule.blocks[0] != kFullBlock || rule.blocks[kFullBlock] != 0))
    atFirst.fail("an empty block that does not stay empty", "0 allowed first, or 15 with 0 last");
  return rule;
}

std::string Margolus::text() const {
  return fmt::format("M{}", fmt::join(blocks, ","));
}

std::string Margolus::explanation() const {
  return std::string(
             "Each block of 2 x 2 cells is replaced as a whole. The blocks lie one cell further "
             "down and to the right in odd generations.") +
         (blocks[0] == 0 ? "" : " The background flips, so odd generations are shown inverted.");
}

Definition Margolus::definition() const {
  std::array<int, 16> even = blocks;
  std::array<int, 16> odd = blocks;
  for (int block = 0; block <= kFullBlock && blocks[0] != 0; ++block) {
    even[block] = kFullBlock - blocks[block];
    odd[block] = blocks[kFullBlock - block];
  }
  return {.conditions = blockDiagram(even, false),
          .states = fadingStates(2),
          .onOddGenerations = blockDiagram(odd, true)};
}

}  // namespace lifescope::families
