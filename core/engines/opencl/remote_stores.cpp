#include "core/engines/opencl/remote_stores.hpp"

#include <algorithm>
#include <unordered_map>

#include "core/drivers/inventory.hpp"
#include "core/engines/opencl/questions.hpp"
#include "core/life/progress.hpp"
#include "core/worker/connection.hpp"

#include <bit>

namespace lifescope::opencl {
namespace {

using packed::Slot;

/// Turns what goes wrong with a worker into what goes wrong with an engine.
decltype(auto) onDevice(const auto& work) {
  try {
    return work();
  } catch (const worker::Lost& lost) {
    throw DriverLost("its driver " + std::string(lost.what()), lost.timedOut());
  } catch (const worker::Failed& failure) {
    if (failure.noRoom()) throw OverBudget(failure.what());
    throw DeviceError(failure.what());
  } catch (const Error& error) {
    throw DeviceError(error.what());
  }
}

/// A connection that holds tiles on the device.
class Link {
 public:
  Link(const drivers::Device& device, const StorePlan& plan, worker::Patience patience,
       std::optional<questions::TakeCopy> copy = {})
      : patience_(std::move(patience)), planes_(plan.planes) {
    constexpr double kStepsToBuild = 12;
    constexpr double kStepsToSetUp = 2;
    // A copy that nobody took would stay on the device, so that part is never cancelled.
    const worker::Patience toOpen = copy ? worker::Patience{patience_.seconds} : patience_;
    connection_ = onDevice([&] { return device.open(toOpen); });
    if (copy) ask(*copy, toOpen);
    const worker::Patience toBuild{kStepsToBuild * drivers::driverSeconds(), patience_.stop, true};
    // Some drivers finish building a kernel at its first launch.
    toSetUp_ = ask(questions::Build{plan}, toBuild) ? patience_.extended(kStepsToSetUp) : toBuild;
  }
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;

  ~Link() {
    try {
      ask(questions::Release{});
    } catch (const std::exception&) {
      return;  // the memory has gone with the worker, or goes with the connection
    }
  }

  template <typename Question>
  typename worker::AnswerTo<Question>::type ask(const Question& question) {
    return ask(question, patience_);
  }
  /// It is never cancelled.
  auto insist(const auto& question) { return ask(question, {patience_.seconds}); }
  /// For the question that makes the store.
  auto setUp(const auto& question) { return ask(question, toSetUp_); }
  std::span<std::uint8_t> sharedBytes() const { return connection_->shared<std::uint8_t>(); }
  const worker::Patience& patience() const { return patience_; }

  void write(std::span<const Slot> slots, std::span<const Bitmap> tiles) {
    inPieces(slots, tiles, [&](const questions::Write& piece, auto own, std::span<Bitmap> shared) {
      std::ranges::copy(own, shared.begin());
      ask(piece);
    });
  }

  void read(std::span<const Slot> slots, std::span<Bitmap> tiles) {
    inPieces(slots, tiles, [&](questions::Write piece, auto own, std::span<Bitmap> shared) {
      ask(questions::Read{std::move(piece)});
      std::ranges::copy(shared, own.begin());
    });
  }

 private:
  template <typename Question>
  typename worker::AnswerTo<Question>::type ask(const Question& question,
                                                const worker::Patience& patience) {
    return onDevice([&] { return connection_->ask(question, patience); });
  }

  void inPieces(std::span<const Slot> slots, auto tiles, const auto& move) {
    const std::span shared = connection_->shared<Bitmap>();
    const std::size_t most = shared.size() / planes_;
    for (std::size_t first = 0; first < slots.size(); first += most) {
      const auto piece = slots.subspan(first, std::min(most, slots.size() - first));
      move({{piece.begin(), piece.end()}}, tiles.subspan(first * planes_, piece.size() * planes_),
           shared.first(piece.size() * planes_));
    }
  }

  worker::Patience patience_;
  worker::Patience toSetUp_;
  std::unique_ptr<worker::Connection> connection_;
  std::size_t planes_;
};

template <typename Kind>
class RemoteStore : public Kind {
 public:
  RemoteStore(const drivers::Device& device, const StorePlan& plan, worker::Patience patience)
      : device_(device), plan_(plan), link_(device, plan, std::move(patience)) {}

  void write(std::span<const Slot> slots, std::span<const Bitmap> tiles) override {
    link_.write(slots, tiles);
  }
  void read(std::span<const Slot> slots, std::span<Bitmap> tiles) override {
    link_.read(slots, tiles);
  }

  std::function<packed::TileReader()> copyAside() override {
    const questions::TakeCopy copy{ask(questions::CopyAside{})};
    return [copy, device = device_, plan = plan_, patience = link_.patience()] {
      return std::bind_front(&Link::read, std::make_shared<Link>(device, plan, patience, copy));
    };
  }

  Frame render(const Viewport& viewport) override {
    const Rect& all = viewport.pixels;
    if (all.empty()) return Frame(viewport);
    const std::span shared = link_.sharedBytes();
    const Coord width = std::min(all.width(), std::ssize(shared));
    const Coord height = std::ssize(shared) / width;
    Frame frame;
    frame.viewport = viewport;
    frame.bytes.reserve(static_cast<std::size_t>(all.width() * all.height()));
    // Each piece is whole rows, or else part of one, and so follows the last in the picture.
    for (Coord y = all.top; y < all.bottom; y += height) {
      for (Coord x = all.left; x < all.right; x += width) {
        const Rect piece = Rect::at({x, y}, width, height).intersected(all);
        ask(questions::Render{{piece, viewport.level, viewport.byState}});
        frame.bytes.insert(frame.bytes.end(), shared.begin(),
                           shared.begin() + piece.width() * piece.height());
      }
    }
    return frame;
  }

  Totals totals() override {
    const auto [population, bounds] = ask(questions::Count{});
    return {population, bounds.intersected(kUniverse)};
  }

  int depth() const override { return plan_.depth; }
  void takeBack() override { ask(questions::TakeBack{}); }
  auto setUp(const auto& question) { return link_.setUp(question); }

 protected:
  auto ask(const auto& question) { return link_.ask(question); }
  auto insist(const auto& question) { return link_.insist(question); }

 private:
  drivers::Device device_;
  StorePlan plan_;
  Link link_;
};

class DenseStore final : public RemoteStore<packed::DenseStore> {
 public:
  using RemoteStore::RemoteStore;

  void step(packed::Pass pass, std::uint64_t count) override {
    isAsleep_ = ask(questions::StepDense{pass, count});
  }
  bool isAsleep() const override { return isAsleep_; }

  bool copyFrom(packed::Store& other, std::span<const Slot> theirs,
                std::span<const Slot> own) override {
    // A pack that nobody took would stay on the device.
    const std::uint64_t number =
        dynamic_cast<DenseStore&>(other).insist(questions::Pack{{{theirs.begin(), theirs.end()}}});
    insist(questions::Unpack{number, {own.begin(), own.end()}});
    return true;
  }

 private:
  bool isAsleep_ = false;
};

class SparseStore final : public RemoteStore<packed::SparseStore> {
 public:
  SparseStore(const drivers::Device& device, const StorePlan& plan,
              const worker::Patience& patience)
      : RemoteStore(device, plan, patience),
        // No change may travel further than one tile between plans.
        passesPerStep_(plan.shape == KernelShape::Cpu ? 2 : kTileSide / packed::kDeep) {}

  void resize(std::size_t slots) override { ask(questions::Resize{slots}); }
  void place(Slot slot, Point position) override { unsent_[slot] = position; }

  Frame render(const Viewport& viewport) override {
    sendPlaces();
    return RemoteStore::render(viewport);
  }

  Totals totals() override {
    sendPlaces();
    return RemoteStore::totals();
  }

  int passesPerStep() const override { return passesPerStep_; }

  void step(std::span<const packed::Job> jobs, packed::Pass pass, int count,
            std::span<packed::Outcome> outcomes) override {
    if (jobs.empty()) return;
    const auto answer = ask(questions::StepTiles{{{jobs.begin(), jobs.end()}}, pass, count}).items;
    // The host finds tiles by these boxes, so one that makes no sense must not get through.
    const auto isSound = [](const packed::Outcome& outcome) {
      return outcome.changed.empty() ||
             (!outcome.changed.rect().empty() && cellsOfTile({}).contains(outcome.changed.rect()));
    };
    if (answer.size() != outcomes.size() || !std::ranges::all_of(answer, isSound))
      throw WrongCells();
    std::ranges::copy(answer, outcomes.begin());
  }

 private:
  void sendPlaces() {
    questions::Place question;
    for (const auto& [slot, position] : std::exchange(unsent_, {})) {
      question.slots.push_back(slot);
      question.positions.items.push_back(position);
    }
    if (!question.slots.empty()) ask(question);
  }

  int passesPerStep_;
  std::unordered_map<Slot, Point> unsent_;
};

questions::MakeDense questionFor(const packed::DenseLayout& layout, const StorePlan& plan) {
  // A launch for the seams costs a GPU more than stepping a margin does, unless that is much of the
  // board.
  const auto [shortSide, longSide] = std::minmax({layout.area().width(), layout.area().height()});
  const bool isThin = shortSide < 1024 && longSide > 8192;
  const Coord margin = plan.stepping == Stepping::Strips && !isThin ? layout.spareMargin() : 0;
  return {layout.area(),
          layout.tiles(),
          layout.storedArea(),
          {layout.storedSeams(margin)},
          layout.hasDeadEdges(),
          layout.evenPointsUp(),
          margin};
}

}  // namespace

RemoteDense makeRemoteDense(const drivers::Device& device, const StorePlan& plan,
                            const packed::DenseLayout& layout, const worker::Patience& patience) {
  auto store = std::make_unique<DenseStore>(device, plan, patience);
  const std::uint64_t spilled = store->setUp(questionFor(layout, plan));
  return {std::move(store), spilled};
}

std::unique_ptr<packed::SparseStore> makeRemoteSparse(const drivers::Device& device,
                                                      const StorePlan& plan, const Rect& area,
                                                      const worker::Patience& patience) {
  auto store = std::make_unique<SparseStore>(device, plan, patience);
  store->setUp(questions::MakeSparse{area});
  return store;
}

TimeShares profileRemoteDense(const drivers::Device& device, const StorePlan& plan,
                              const packed::DenseLayout& layout, packed::Pass pass,
                              std::uint64_t count, const worker::Patience& patience) {
  Link link(device, plan, patience);
  link.setUp(questionFor(layout, plan));
  return link.ask(questions::ProfileDense{{pass, count}});
}

Ceilings ceilingsOf(const drivers::Device& device, const MemoryBudget& budget,
                    const std::stop_token& stop) {
  constexpr double kStepsToBuild = 12;
  constexpr std::uint64_t kBeyondAnyCache = 512 << 20;
  const DeviceFacts& facts = device.facts();
  const std::uint64_t room =
      facts.sharesHostMemory ? std::min(budget.hostBytes(), budget.deviceBytes(facts.memoryBytes))
                             : budget.deviceBytes(facts.memoryBytes);
  const questions::MeasureCeilings question{
      std::bit_floor(std::min({kBeyondAnyCache, facts.largestBufferBytes, room / 4}))};
  const worker::Patience patience{kStepsToBuild * drivers::driverSeconds(), stop, true};
  return onDevice([&] { return device.open(patience)->ask(question, patience); });
}

void requireResponsive(const drivers::Device& device, const worker::Patience& patience) {
  onDevice([&] { device.open(patience); });
}

}  // namespace lifescope::opencl
