#pragma once

#include "core/device_worker/dense_stepper.hpp"
#include "core/device_worker/tile_kernels.hpp"

/// The device's side of the stores of engines/packed/stores.hpp, which says what the calls mean.
/// Each has launched all its kernels by the time it is made, since some drivers finish building a
/// kernel only then.
namespace lifescope::device_worker {

/// A store's tiles as they once were.
struct TileCopy {
  cl::Buffer words;
  Spacing spacing;
};

class Store {
 public:
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  virtual ~Store() = default;

  virtual void write(std::span<const packed::Slot> slots, std::span<const Bitmap> tiles) = 0;
  void read(std::span<const packed::Slot> slots, std::span<Bitmap> tiles) {
    tiles_.read(copies_[0], slots, tiles);
  }
  void render(const Viewport& viewport, std::span<std::uint8_t> picture) {
    tiles_.render(cellsIn(viewport.cells()), viewport, picture);
  }
  std::pair<std::uint64_t, Rect> count() { return tiles_.count(cellsIn(kUniverse)); }
  /// Throws worker::NoRoom.
  TileCopy copyAside();
  virtual void takeBack() { std::swap(copies_[0], copies_[1]); }

 protected:
  Store(Programs& programs, const Spacing& spacing)
      : queue_(programs.queue), tiles_(programs, spacing) {}

  /// At least those in the area.
  virtual Cells cellsIn(const Rect& wanted) = 0;

  opencl::Queue& queue_;
  TileKernels tiles_;
  Copies copies_;
};

class DenseStore final : public Store {
 public:
  DenseStore(Programs& programs, const Layout& layout);

  void write(std::span<const packed::Slot> slots, std::span<const Bitmap> tiles) override;
  /// These two are as read() and write(), but the tiles stay on the device.
  TileCopy pack(std::span<const packed::Slot> slots);
  void unpack(std::span<const packed::Slot> slots, const TileCopy& packed);
  void takeBack() override;
  /// Cells that go to the host are copied to `room`, a piece at a time.
  void step(packed::Pass pass, std::uint64_t count, std::span<std::byte> room = {});
  /// As questions::ProfileDense.
  opencl::TimeShares profile(packed::Pass pass, std::uint64_t count, std::span<std::byte> room);
  bool isAsleep() const { return stepper_->isAsleep(); }
  std::uint64_t spilledBytes() const { return stepper_->spilledBytes(); }

 private:
  Cells cellsIn(const Rect& wanted) override;
  void stepAndRead(packed::Pass pass, std::uint64_t count, std::span<std::byte> room);

  Layout layout_;
  std::size_t planes_;
  bool readsBack_;
  std::unique_ptr<DenseStepper> stepper_;
};

class SparseStore final : public Store {
 public:
  SparseStore(Programs& programs, const Rect& area);

  void write(std::span<const packed::Slot> slots, std::span<const Bitmap> tiles) override;
  void resize(std::size_t slots);
  void place(packed::Slot slot, Point position);
  std::vector<packed::Outcome> step(std::span<const packed::Job> jobs, packed::Pass pass,
                                    int count);

 private:
  Cells cellsIn(const Rect& wanted) override;
  /// Sets the arguments of a step.
  PacedKernel& give(PacedKernel& kernel, const Copies& copies, const cl::Buffer& jobs,
                    const cl::Buffer& outcomes) const;

  Rect area_;
  std::size_t slotBytes_;
  StepKernels steps_;
  cl::Buffer entries_;  // of a lookup
  std::vector<Point> positions_;
  opencl::ScratchBuffer positionRoom_;
  cl::Buffer positionList_;
  bool positionsSent_ = false;
  opencl::ScratchBuffer jobs_;
  opencl::ScratchBuffer outcomes_;
};

}  // namespace lifescope::device_worker
