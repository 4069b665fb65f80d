#pragma once

#include <array>
#include <memory>
#include <span>

#include "core/engines/engine.hpp"
#include "core/engines/memory_budget.hpp"
#include "core/engines/packed/dense_layout.hpp"
#include "core/rules/circuits/compiled_rule.hpp"

#include "core/rules/circuits/wide_counting.hpp"

/// The `cpu` and `opencl` engines are one engine over two backends. A backend supplies stores,
/// which hold cells as planes of bits and step them; what to step, and when, is decided once for
/// both.
namespace lifescope::packed {

/// One trip through memory.
struct Pass {
  int generations = 1;  ///< 1 or the store's depth.
  int phase = 0;        ///< Of its first generation. Always 0 for a deep pass.

  friend bool operator==(Pass, Pass) = default;
};

/// As Store::read().
using TileReader = std::function<void(std::span<const Slot>, std::span<Bitmap>)>;

/// Stepping leaves rubbish outside the grid. read() returns it; render() and totals() ignore it.
class Store {
 public:
  Store() = default;
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  virtual ~Store() = default;

  // `tiles` has all the planes of the first slot, then those of the next, and so on.
  virtual void write(std::span<const Slot> slots, std::span<const Bitmap> tiles) = 0;
  virtual void read(std::span<const Slot> slots, std::span<Bitmap> tiles) = 0;
  /// Copies tiles from a store of the same kind, or returns false if that takes a read and a write.
  virtual bool copyFrom(Store& /*other*/, std::span<const Slot> /*theirs*/,
                        std::span<const Slot> /*own*/) {
    return false;
  }
  /// Copies all the tiles where they are. Any thread may call the result once, for their reader.
  virtual std::function<TileReader()> copyAside() = 0;
  virtual Frame render(const Viewport& viewport) = 0;
  virtual Totals totals() = 0;
  /// About what share of the tiles changed in the last pass, if the sparse layout could be quicker.
  virtual std::optional<double> shareChanging() { return std::nullopt; }
  /// The generations in a deep pass, at most kDeep.
  virtual int depth() const = 0;
  /// Swaps the two copies, which takes back a step of one pass.
  virtual void takeBack() = 0;
};

/// Every tile of a DenseLayout, at first empty.
class DenseStore : public Store {
 public:
  /// Makes the pass `count` times, and returns when they are done.
  virtual void step(Pass pass, std::uint64_t count) = 0;
  /// Whether its last step ended with settled tiles left out. A write or takeBack() wakes them.
  virtual bool isAsleep() const { return false; }
};

/// Part of one tile, as a Rect is. Empty when `right` is 0.
struct Box {
  std::uint8_t left = 0;
  std::uint8_t top = 0;
  std::uint8_t right = 0;
  std::uint8_t bottom = 0;

  static constexpr Box of(const Rect& part) {
    return {static_cast<std::uint8_t>(part.left), static_cast<std::uint8_t>(part.top),
            static_cast<std::uint8_t>(part.right), static_cast<std::uint8_t>(part.bottom)};
  }
  constexpr Rect rect() const { return {left, top, right, bottom}; }
  constexpr bool empty() const { return right == 0; }
};

/// Slot 0 of a sparse store is always empty, and stands for every tile that is not there.
inline constexpr Slot kNoTile = 0;

/// A tile to step. kernels/tile_job.cl has this and Outcome too.
struct Job {
  static constexpr int kSelf = 4;

  std::array<Slot, 9> around{};  ///< Row by row, with the tile itself in the middle.
  Box stale;                     ///< No cell outside it can change.

  Slot slot() const { return around[kSelf]; }
};

struct Outcome {
  Box changed;  ///< In the last pass.
  std::uint32_t occupied = 0;
};

/// Tiles anywhere. Each slot has two copies, which passes use in turn, so a tile may be left out of
/// a pass only while its copies are equal. write() sets both.
class SparseStore : public Store {
 public:
  /// Only ever grows. New slots are empty. If it throws OverBudget, the store is as it was.
  virtual void resize(std::size_t slots) = 0;
  /// Says where the tile in a slot is, for drawing and counting.
  virtual void place(Slot slot, Point position) = 0;
  /// The most passes in one step(). Planning again costs a wait, which is worth saving on a device.
  virtual int passesPerStep() const = 0;
  virtual void step(std::span<const Job> jobs, Pass pass, int count,
                    std::span<Outcome> outcomes) = 0;
};

/// How many tiles fit, and what to say when a pattern has more.
struct TileLimit {
  std::size_t tiles;
  OverBudget excess;
};

/// What a tile costs on the host whatever the backend: its bookkeeping, and room to hand it back.
inline std::uint64_t hostBytesPerTile(const Rule& rule) {
  return kPatternBytesPerTile + 384 + (rule.planes() - 1) * sizeof(Bitmap);
}

/// Two copies of each plane. Larger than Life's running totals take as much as one more for each
/// layer.
inline std::uint64_t storeBytesPerTile(const Rule& rule) {
  return 2 * sizeof(Bitmap) * (rule.planes() + (rule.isWide() ? layersOf(*rule.counts()) : 0));
}

/// A backend makes no store for a rule that its device could not be shown to step rightly.
class Unproven : public Error {
 public:
  using Error::Error;
};

class Backend {
 public:
  Backend() = default;
  Backend(const Backend&) = delete;
  Backend& operator=(const Backend&) = delete;
  virtual ~Backend() = default;

  /// A GPU steps a dense board some thirty times as fast as tiles that the host has to plan.
  virtual bool isGpu() const { return false; }
  virtual bool hasDriver() const { return false; }
  virtual TileLimit limit(const Rule& rule) const = 0;
  virtual std::unique_ptr<DenseStore> makeDense(const DenseLayout& layout,
                                                const CompiledRule& rule) = 0;
  virtual std::unique_ptr<SparseStore> makeSparse(const Rect& area, const CompiledRule& rule) = 0;
};

}  // namespace lifescope::packed
