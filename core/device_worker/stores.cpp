#include "core/device_worker/stores.hpp"

#include "core/device_worker/profiler.hpp"

namespace lifescope::device_worker {
namespace {

using packed::Slot;

Copies allocateCopies(opencl::Queue& queue, std::size_t bytes) {
  return {allocateZeroed(queue, bytes), allocateZeroed(queue, bytes)};
}

std::unique_ptr<DenseStepper> stepperFor(Programs& programs, const Layout& layout) {
  constexpr std::array kByStepping{makeBlockStepper, makeStripStepper,  makeResidentStepper,
                                   makePatchStepper, makeSlicedStepper, makeWideStepper,
                                   makeLookupStepper};
  auto whole = kByStepping.at(static_cast<std::size_t>(programs.plan.stepping))(programs, layout);
  if (programs.plan.stepsOfAwakeTiles.empty()) return whole;
  return makeSleepingStepper(programs, layout, std::move(whole));
}

}  // namespace

TileCopy Store::copyAside() {
  const std::size_t bytes = opencl::checked([this] { return copies_[0].getInfo<CL_MEM_SIZE>(); });
  TileCopy copy{allocateZeroed(queue_, bytes), tiles_.spacing()};
  queue_.copy(copies_[0], copy.words, bytes);
  queue_.finish();
  return copy;
}

DenseStore::DenseStore(Programs& programs, const Layout& layout)
    : Store(programs, {layout.pitch(), layout.pitch() * kTileSide, layout.planeWords()}),
      layout_(layout),
      planes_(programs.plan.planes),
      readsBack_(programs.plan.readsBack) {
  const opencl::StorePlan& plan = programs.plan;
  const std::size_t bytes = layout_.planeWords() * plan.planes * sizeof(Word);
  copies_ = allocateCopies(queue_, bytes);
  stepper_ = stepperFor(programs, layout_);
  if (plan.depth > 1) step({plan.depth}, 1);
  step({1, 0}, 1);
  if (plan.alternates) step({1, 1}, 1);
}

void DenseStore::write(std::span<const Slot> slots, std::span<const Bitmap> tiles) {
  stepper_->wakeAll();
  tiles_.write(std::span(copies_).first(1), slots, tiles);
}

TileCopy DenseStore::pack(std::span<const Slot> slots) {
  const TileCopy packed{allocateZeroed(queue_, slots.size() * planes_ * sizeof(Bitmap)), {}};
  tiles_.get(copies_[0], slots, packed.words, slots.size() * planes_);
  queue_.finish();
  return packed;
}

void DenseStore::unpack(std::span<const Slot> slots, const TileCopy& packed) {
  stepper_->wakeAll();
  tiles_.put(std::span(copies_).first(1), slots, packed.words, slots.size() * planes_);
}

void DenseStore::takeBack() {
  stepper_->wakeAll();
  Store::takeBack();
}

void DenseStore::step(packed::Pass pass, std::uint64_t count, std::span<std::byte> room) {
  if (readsBack_ && !room.empty()) {
    for (; count > 0; --count) stepAndRead(pass, 1, room);
    return;
  }
  stepper_->enqueue(pass, count, copies_);
  queue_.finish();
}

void DenseStore::stepAndRead(packed::Pass pass, std::uint64_t count, std::span<std::byte> room) {
  stepper_->enqueue(pass, count, copies_);
  const std::size_t bytes = opencl::checked([this] { return copies_[0].getInfo<CL_MEM_SIZE>(); });
  for (std::size_t done = 0; done < bytes; done += room.size())
    queue_.read(copies_[0], room.first(std::min(room.size(), bytes - done)), done);
}

opencl::TimeShares DenseStore::profile(packed::Pass pass, std::uint64_t count,
                                       std::span<std::byte> room) {
  return timeSharesOf(queue_, [&] { stepAndRead(pass, count, room); });
}

Cells DenseStore::cellsIn(const Rect& wanted) {
  const Point origin = layout_.tiles.topLeft();
  const Rect slots =
      wanted.intersected(layout_.area).blocks(kTileLevel).translated(Point{} - origin);
  return {copies_[0], {}, {slots, layout_.area, origin}};
}

SparseStore::SparseStore(Programs& programs, const Rect& area)
    : Store(programs, {1, programs.plan.planes * cl_ulong{kTileSide}, kTileSide}),
      area_(area),
      slotBytes_(programs.plan.planes * sizeof(Bitmap)),
      // A tile is stepped with its surroundings, and from scattered memory.
      steps_(programs, programs.plan.steps,
             {kTileSide * kTileSide *
              (programs.plan.lookup.empty() ? 4.0 * programs.plan.planes : 4 * kWorkPerLookup)}) {
  const cl::Buffer none;
  if (!programs.plan.lookup.empty())
    entries_ = opencl::ScratchBuffer().holding<std::uint32_t>(queue_, programs.plan.lookup);
  for (PacedKernel& kernel : steps_.all()) {
    give(kernel, {}, none, none).run(0);
    queue_.finish();
  }
}

PacedKernel& SparseStore::give(PacedKernel& kernel, const Copies& copies, const cl::Buffer& jobs,
                               const cl::Buffer& outcomes) const {
  return entries_() == nullptr ? kernel.with(copies[0], copies[1], jobs, outcomes)
                               : kernel.with(copies[0], copies[1], jobs, outcomes, entries_);
}

void SparseStore::write(std::span<const Slot> slots, std::span<const Bitmap> tiles) {
  tiles_.write(copies_, slots, tiles);
}

void SparseStore::resize(std::size_t slots) {
  const Copies larger = allocateCopies(queue_, slots * slotBytes_);
  for (const int copy : {0, 1})
    queue_.copy(copies_[copy], larger[copy], positions_.size() * slotBytes_);
  positions_.resize(slots);
  positionsSent_ = false;
  copies_ = larger;
}

void SparseStore::place(Slot slot, Point position) {
  positions_.at(slot) = position;
  positionsSent_ = false;
}

std::vector<packed::Outcome> SparseStore::step(std::span<const packed::Job> jobs, packed::Pass pass,
                                               int count) {
  std::vector<packed::Outcome> outcomes(jobs.size());
  const cl::Buffer& jobList = jobs_.holding(queue_, jobs);
  const cl::Buffer& outcomeList = outcomes_.withRoomFor(queue_, std::span(outcomes).size_bytes());
  // A spot check is one pass. If the device drops it, the host finds boxes that make no sense.
  if (count == 1) queue_.clear(outcomeList, 0, std::span(outcomes).size_bytes(), CL_UCHAR_MAX);
  for (; count > 0; --count, std::swap(copies_[0], copies_[1]))
    give(steps_[pass], copies_, jobList, outcomeList).run(jobs.size());
  queue_.read(outcomeList, std::span(outcomes));
  return outcomes;
}

Cells SparseStore::cellsIn(const Rect& /*wanted*/) {
  if (!positionsSent_) positionList_ = positionRoom_.holding<Point>(queue_, positions_);
  positionsSent_ = true;
  const Rect slots{0, 0, 1, static_cast<Coord>(positions_.size())};
  return {copies_[0], positionList_, {.slots = slots, .grid = area_, .origin = {}, .sparse = 1}};
}

}  // namespace lifescope::device_worker
