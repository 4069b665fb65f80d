#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <limits>
#include <vector>

#include "core/engines/cpu/dense_stepper.hpp"
#include "core/engines/cpu/routine.hpp"
#include "core/engines/cpu/wide_rows.hpp"
#include "core/rules/circuits/wide_counting.hpp"

namespace lifescope::cpu {
namespace {

constexpr int kMostWords = 64;
constexpr int kMostMargin = WideCounts::kLongestRange / kTileSide + 1;

/// Each plane is a run of the workspace, and so are the two inputs after them.
std::vector<int> inputRuns(int planes) {
  std::vector<int> inputs(planes + 2);
  for (int run = 0; run < planes + 2; ++run) inputs[run] = run * Routine::kRunWords;
  return inputs;
}

/// Goes down each block with a row of counts, which it corrects from running totals of the rows
/// within range. Those are kept in a ring.
template <typename Count>
class WideStepper final : public DenseStepper {
 public:
  WideStepper(const packed::DenseLayout& layout, const CompiledRule& rule, WideRows<Count> loops)
      : area_(layout.storedArea()),
        pitch_(static_cast<Coord>(layout.pitch())),
        planeWords_(static_cast<Coord>(layout.planeWords())),
        planes_(rule.planes()),
        range_(rule.rule().range()),
        margin_(range_ / kTileSide + 1),
        counting_(*rule.rule().counts()),
        states_(stateCircuit(rule.rule()), inputRuns(planes_)),
        loops_(loops) {
    // Every block pays for its margins, so there are only enough to share out.
    constexpr Coord kLeastRows = 64;
    const Rect words{area_.left / kTileSide, area_.top, divideRoundingUp(area_.right, kTileSide),
                     area_.bottom};
    const Coord across = divideRoundingUp(words.width(), kMostWords);
    const Coord down = divideRoundingUp(Coord{tbb::this_task_arena::max_concurrency()}, across);
    constexpr Coord kRangesPerBlock = 32;
    const Coord mostRows = std::max<Coord>(1024, kRangesPerBlock * range_);
    blocks_ =
        cutIntoBlocks(words, kMostWords,
                      std::clamp(divideRoundingUp(words.height(), down), kLeastRows, mostRows));
  }

  void step(packed::Pass /*pass*/, const Word* from, Word* to) override {
    tbb::parallel_for(std::size_t{0}, blocks_.size(),
                      [&](std::size_t index) { stepBlock(blocks_[index], from, to); });
  }

 private:
  void findAlive(const Word* row, int words, Word* alive) const {
    std::copy_n(row, words, alive);
    for (int plane = 1; plane < planes_; ++plane) {
      for (int x = 0; x < words; ++x) alive[x] &= ~row[plane * planeWords_ + x];
    }
  }

  void stepBlock(const Rect& block, const Word* from, Word* to) {
    const auto words = static_cast<int>(block.width());
    const int ringWords = words + 2 * margin_;
    const Coord ringRows = Coord{2} * range_ + 2;
    std::vector<Count>& scratch = scratch_.local();
    scratch.resize((ringRows + 1) * ringWords * kTileSide);
    const auto totalsOf = [&](Coord y) {
      return &scratch[(y % ringRows + 1) * ringWords * kTileSide];
    };
    Count* counts = scratch.data();
    std::fill_n(counts, words * kTileSide, 0);

    std::array<Word, kMostWords + 2 * kMostMargin> alive{};
    Routine::Workspace space;
    for (Coord y = block.top - Coord{2} * range_; y < block.bottom; ++y) {
      findAlive(&from[(y + range_) * pitch_ + block.left - margin_], ringWords, alive.data());
      loops_.total(alive.data(), ringWords, totalsOf(y + range_));
      if (y < block.top) continue;
      for (const Span& span : y == block.top ? counting_.whole : counting_.change) {
        const Count* totals = totalsOf(y + span.dy) + std::ptrdiff_t{margin_} * kTileSide;
        const bool adds = span.sign > 0;
        loops_.add(totals + (adds ? span.right : span.left),
                   totals + (adds ? span.left : span.right), words, counts);
      }
      decide(counts, words, &from[y * pitch_ + block.left], space);
      store(space, {block.left, y}, words, to);
    }
  }

  void decide(const Count* counts, int words, const Word* row, Routine::Workspace& space) const {
    std::array<Word, kMostWords> alive;
    std::array<Word, kMostWords> survives;
    Word* lives = space.run(planes_);
    findAlive(row, words, alive.data());
    loops_.select(counts, words, counting_.birth, lives);
    loops_.select(counts, words, counting_.survival, survives.data());
    for (int x = 0; x < words; ++x) lives[x] = (lives[x] & ~alive[x]) | (survives[x] & alive[x]);
    for (int plane = 0; plane < planes_; ++plane)
      std::copy_n(row + plane * planeWords_, words, space.run(plane));
    states_.run(space, words);
  }

  void store(const Routine::Workspace& space, Point first, int words, Word* to) const {
    for (int plane = 0; plane < planes_; ++plane) {
      Word* row = &to[plane * planeWords_ + first.y * pitch_];
      std::copy_n(states_.output(space, plane), words, row + first.x);
      for (const Coord x : {first.x, first.x + words - 1})
        row[x] &= bitRange(area_.left - x * kTileSide, area_.right - x * kTileSide);
    }
  }

  Rect area_;
  Coord pitch_;
  Coord planeWords_;
  int planes_;
  int range_;
  int margin_;  // in words
  WideCounting counting_;
  Routine states_;
  WideRows<Count> loops_;
  std::vector<Rect> blocks_;  // in words and rows
  tbb::enumerable_thread_specific<std::vector<Count>> scratch_;
};

}  // namespace

std::unique_ptr<DenseStepper> makeWideStepper(const packed::DenseLayout& layout,
                                              const CompiledRule& rule) {
  const int highest = rule.rule().counts()->neighbourCount() + 2;
  if (highest < std::numeric_limits<std::uint8_t>::max())
    return std::make_unique<WideStepper<std::uint8_t>>(layout, rule, byteRows());
  if (highest < std::numeric_limits<std::uint16_t>::max())
    return std::make_unique<WideStepper<std::uint16_t>>(layout, rule, shortRows());
  return std::make_unique<WideStepper<std::uint32_t>>(layout, rule, longRows());
}

}  // namespace lifescope::cpu
