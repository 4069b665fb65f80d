#pragma once

#include "core/engines/opencl/store_plan.hpp"
#include "core/engines/packed/stores.hpp"
#include "core/worker/message.hpp"

#include "core/opencl/measures.hpp"

namespace lifescope {

void serialize(auto& archive, Rect& rect) {
  archive(rect.left, rect.top, rect.right, rect.bottom);
}

void serialize(auto& archive, Span& span) {
  archive(span.dy, span.left, span.right, span.layer, span.weights[0], span.weights[1]);
}

namespace packed {

void serialize(auto& archive, Pass& pass) {
  archive(pass.generations, pass.phase);
}

}  // namespace packed

namespace opencl {

void serialize(auto& archive, StorePlan& plan) {
  archive(plan.stepping, plan.shape, plan.planes, plan.alternates, plan.depth, plan.tuning,
          plan.plainness, plan.options, plan.housekeeping, plan.steps, plan.stepsWithDeadEdges,
          plan.stepsOfAwakeTiles, plan.spans, plan.wholeSpans, plan.layers, plan.stride, plan.range,
          plan.patchRows, plan.lookup, plan.enlargement.group, plan.enlargement.tallBands,
          plan.enlargement.manyLaunches, plan.enlargement.alwaysSleeps, plan.readsBack);
}

}  // namespace opencl
}  // namespace lifescope

/// What a worker is asked to do with a store, which is all that its connection holds. Most stand
/// for the calls of packed::Store. Tiles and frames are in the shared memory.
namespace lifescope::opencl::questions {

using worker::PlainList;

struct Build {
  using Answer = bool;  ///< Whether the worker had all these programs already.

  StorePlan plan;

  void serialize(auto& archive) { archive(plan); }
};

/// As packed::DenseLayout has it.
struct MakeDense {
  /// The bytes of a deep pass's work-item that the compiler says it found no registers for.
  using Answer = std::uint64_t;

  Rect area;
  Rect tiles;
  Rect storedArea;
  PlainList<Seam> storedSeams;
  bool deadEdges = false;
  bool evenPointsUp = false;
  /// A pass steps so many cells beyond the area too, which the seams reach past by a deep pass.
  Coord steppedMargin = 0;

  std::size_t pitch() const { return static_cast<std::size_t>(tiles.width()); }
  std::size_t rows() const { return static_cast<std::size_t>(tiles.height()) * kTileSide; }
  std::size_t planeWords() const { return pitch() * rows(); }

  void serialize(auto& archive) {
    archive(area, tiles, storedArea, storedSeams, deadEdges, evenPointsUp, steppedMargin);
  }
};

struct MakeSparse {
  Rect area;

  void serialize(auto& archive) { archive(area); }
};

/// Closing the connection does so too, but the next store may need the memory at once.
struct Release {};

struct Write {
  std::vector<packed::Slot> slots;

  void serialize(auto& archive) { archive(slots); }
};

struct Read : Write {};

/// Reads tiles of a dense store and leaves them on the device, for another connection to unpack.
struct Pack : Write {
  using Answer = std::uint64_t;  ///< The pack's number.
};

struct Unpack {
  std::uint64_t number = 0;
  std::vector<packed::Slot> slots;

  void serialize(auto& archive) { archive(number, slots); }
};

/// Copies the store's tiles on the device, for another connection to read while this one steps.
struct CopyAside {
  using Answer = std::uint64_t;  ///< The copy's number.
};

/// The copy goes with this connection. After a Build, it answers Read.
struct TakeCopy {
  std::uint64_t number = 0;

  void serialize(auto& archive) { archive(number); }
};

struct Render {
  Viewport viewport;

  void serialize(auto& archive) { archive(viewport.pixels, viewport.level, viewport.byState); }
};

struct Count {
  using Answer = std::pair<std::uint64_t, Rect>;  ///< The population and the bounds.
};

struct TakeBack {};

struct StepDense {
  using Answer = bool;  ///< As packed::DenseStore::isAsleep().

  packed::Pass pass;
  std::uint64_t count = 0;

  void serialize(auto& archive) { archive(pass, count); }
};

/// Times that step, with a copy of all the cells to the host after it.
struct ProfileDense : StepDense {
  using Answer = TimeShares;
};

struct StepTiles {
  using Answer = PlainList<packed::Outcome>;

  PlainList<packed::Job> jobs;
  packed::Pass pass;
  int count = 0;

  void serialize(auto& archive) { archive(jobs, pass, count); }
};

/// This one needs no store.
struct MeasureCeilings {
  using Answer = Ceilings;

  std::uint64_t bufferBytes = 0;  ///< Of each of two. It is a power of two.

  void serialize(auto& archive) { archive(bufferBytes); }
};

struct Resize {
  std::uint64_t slots = 0;

  void serialize(auto& archive) { archive(slots); }
};

struct Place {
  std::vector<packed::Slot> slots;
  PlainList<Point> positions;

  void serialize(auto& archive) { archive(slots, positions); }
};

}  // namespace lifescope::opencl::questions
