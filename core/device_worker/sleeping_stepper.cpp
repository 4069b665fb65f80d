#include <algorithm>

#include "core/device_worker/seam_filler.hpp"

namespace lifescope::device_worker {
namespace {

/// Steps only the tiles that are awake, with kernels/awake_tiles.cl, for as long as that is quicker
/// than stepping them all.
class SleepingStepper final : public DenseStepper {
 public:
  SleepingStepper(Programs& programs, const Layout& layout, std::unique_ptr<DenseStepper> whole)
      : queue_(programs.queue),
        layout_(layout),
        isForced_(programs.plan.enlargement.alwaysSleeps),
        tiles_(layout.planeWords() / kTileSide),
        whole_(std::move(whole)),
        seams_(programs, layout),
        find_(programs, programs.plan.stepsOfAwakeTiles, "find_awake",
              {kWorkPerTile * programs.plan.planes}),
        step_(programs, programs.plan.stepsOfAwakeTiles, "step_awake",
              {kWorkPerTile * programs.plan.planes * packed::kDeep}),
        book_(allocateZeroed(queue_, (kCounts + 3 * tiles_) * sizeof(cl_uint))),
        passesToLook_(isForced_ ? 1 : kFewestPassesBetweenLooks) {
    give(find_, {}).run(0);
    give(step_, {}, cl_uint{1}).run(0);
  }

  void enqueue(packed::Pass pass, std::uint64_t count, Copies& copies) override {
    if (pass.generations == 1) {
      wakeAll();
      return whole_->enqueue(pass, count, copies);
    }
    while (count > 0 && !awake_) count -= stepAll(pass, count, copies);
    if (count == 0) return;
    // It is judged by the whole call, as the host sizes the next by that too.
    const auto began = Clock::now();
    for (std::uint64_t left = count; left > 0 && awake_ != 0;) left -= stepAwake(left, copies);
    if (turn_ > kLastTurn) {
      wakeAll();
    } else if (isForced_ || secondsSince(began) < secondsForAll_ * static_cast<double>(count)) {
      passesBetweenLooks_ = kFewestPassesBetweenLooks;
    } else {
      awake_.reset();
      passesToLook_ = passesBetweenLooks_;
      passesBetweenLooks_ = std::min(2 * passesBetweenLooks_, kMostPassesBetweenLooks);
    }
  }

  void wakeAll() override {
    if (std::exchange(awake_, std::nullopt)) passesToLook_ = 1;
  }
  bool isAsleep() const override { return awake_.has_value(); }
  std::uint64_t spilledBytes() override { return whole_->spilledBytes(); }

 private:
  static constexpr std::size_t kCounts = 3;  // as in the kernels
  /// What a tile costs on its own, in tiles of a pass over them all.
  static constexpr std::size_t kCostOfATile = 6;
  static constexpr double kWorkPerTile = kCostOfATile * kTileSide * kTileSide;
  /// A look costs about one pass.
  static constexpr std::uint64_t kFewestPassesBetweenLooks = 160;
  static constexpr std::uint64_t kMostPassesBetweenLooks = 16 * kFewestPassesBetweenLooks;
  static constexpr cl_uint kLastTurn = 1U << 31;

  PacedKernel& give(PacedKernel& kernel, const Copies& copies, const auto&... more) const {
    return kernel.with(copies[0], copies[1], static_cast<cl_uint>(layout_.pitch()),
                       static_cast<cl_uint>(layout_.rows()), layout_.storedArea,
                       cl_int{layout_.deadEdges}, book_, turn_, more...);
  }

  std::size_t countAwake() {
    cl_uint count = 0;
    queue_.read(book_, std::span(&count, 1), turn_ % kCounts * sizeof(cl_uint));
    return std::min<std::size_t>(count, tiles_);
  }

  // These two return how many passes they made.

  std::uint64_t stepAll(packed::Pass pass, std::uint64_t most, Copies& copies) {
    const std::uint64_t count = std::min(most, passesToLook_);
    const auto began = Clock::now();
    whole_->enqueue(pass, count, copies);
    passesToLook_ -= count;
    if (passesToLook_ != 0) return count;
    queue_.finish();
    secondsForAll_ = std::min(secondsForAll_, secondsSince(began) / static_cast<double>(count));
    queue_.clear(book_, 0, (kCounts + tiles_) * sizeof(cl_uint));
    turn_ = 0;
    give(find_, copies).run(tiles_);
    ++turn_;
    passesToLook_ = passesBetweenLooks_;
    if (const std::size_t awake = countAwake(); isForced_ || awake * kCostOfATile < tiles_)
      awake_ = awake;
    return count;
  }

  std::uint64_t stepAwake(std::uint64_t most, Copies& copies) {
    constexpr std::uint64_t kPassesPerCount = 16;
    const std::uint64_t count = std::min(most, kPassesPerCount);
    // With room to grow, since a work-item that has two tiles doubles a short pass.
    const auto items = static_cast<cl_uint>(isForced_ ? 5 : awake_.value() * 5 / 4 + 256);
    for (std::uint64_t done = 0; done < count; ++done, ++turn_, std::swap(copies[0], copies[1])) {
      seams_.enqueue(copies[0]);
      give(step_, copies, items).run(items);
    }
    awake_ = countAwake();
    return count;
  }

  opencl::Queue& queue_;
  Layout layout_;
  bool isForced_;
  std::size_t tiles_;
  std::unique_ptr<DenseStepper> whole_;
  SeamFiller seams_;
  PacedKernel find_;
  PacedKernel step_;
  cl::Buffer book_;
  cl_uint turn_ = 0;
  std::optional<std::size_t> awake_;  // the length of the turn's list, while there is one
  std::uint64_t passesToLook_;
  std::uint64_t passesBetweenLooks_ = kFewestPassesBetweenLooks;
  double secondsForAll_ = std::numeric_limits<double>::max();  // of the quickest pass
};

}  // namespace

std::unique_ptr<DenseStepper> makeSleepingStepper(Programs& programs, const Layout& layout,
                                                  std::unique_ptr<DenseStepper> whole) {
  return std::make_unique<SleepingStepper>(programs, layout, std::move(whole));
}

}  // namespace lifescope::device_worker
