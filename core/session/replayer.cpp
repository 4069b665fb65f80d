#include "core/session/replayer.hpp"

#include <utility>

namespace lifescope {

Replayer::Replayer(Timeline& timeline, SimulationSetup setup, Policy policy,
                   ReplayerListener listener)
    : timeline_(timeline),
      setup_(std::move(setup)),
      policy_(policy),
      listener_(std::move(listener)),
      snapshots_(std::bind_front(&Replayer::keep, this)) {
  place(timeline_.nearest(0, timeline_.log().changes().front().number));
}

Generation Replayer::generation() const {
  return snapshots_.present() ? snapshots_.present()->generation : simulation_->generation();
}

Generation Replayer::rightUpTo() const {
  return onDevice() ? std::min(generation(), simulation_->rightUpTo()) : generation();
}

std::optional<EngineId> Replayer::engine() const {
  return simulation_ ? std::optional(simulation_->engine()) : std::nullopt;
}

Totals Replayer::totals() {
  while (!snapshots_.present() && !totals_) survives([this] { totals_ = simulation_->totals(); });
  const std::optional<Board>& known = snapshots_.present();
  return known ? Totals{known->pattern.population(), known->pattern.bounds()} : *totals_;
}

Frame Replayer::render(const Viewport& viewport) {
  Frame frame;
  if (viewport.pixels.empty()) return frame;
  while (simulation_) {
    const auto draw = std::bind_front(&Simulation::render, simulation_.get());
    const bool coloured = laws_.rule.states() > 2;
    if (survives([&] { frame = coloured ? renderInColour(draw, viewport) : draw(viewport); }))
      return frame;
  }
  return renderInColour(board().pattern, viewport);
}

const Board& Replayer::board() {
  while (!snapshots_.present()) survives([this] { snapshots_.waitFor(simulation_.get(), made_); });
  return *snapshots_.present();
}

const Board& Replayer::fetchChecked() {
  snapshots_.collect(true);
  if (rightUpTo() < generation()) {
    snapshots_.setPresent(simulation_->checkedBoard());
    keepRight(*snapshots_.present());
  }
  return snapshots_.waitFor(simulation_.get(), made_);
}

const Board& Replayer::checkedBoard() {
  while (!survives([this] { fetchChecked(); })) continue;
  return board();
}

void Replayer::request(const Snapshots::Receiver& receive) {
  survives([&] { snapshots_.request(simulation_.get(), made_, receive); });
}

void Replayer::collect(bool wait) {
  while (!survives([&] { snapshots_.collect(wait); })) continue;
}

void Replayer::keepPresent() {
  if (const auto& known = snapshots_.present()) {
    keep({*known, made_}, {});
  } else if (!snapshots_.isReading() && snapshots_.costsAtMost(snapshots_.secondsAtStake())) {
    request([](const Board&) {});
  }
}

bool Replayer::wantsCheckpoint() const {
  // Moving in time is to be quick. A rescue is rare, and may take longer.
  const double leastSeconds = policy_.keepsPast ? 0.05 : 1;
  const double share = policy_.keepsPast ? 1.0 / 40 : 1.0 / 200;
  const double seconds = snapshots_.secondsAtStake();
  return (policy_.keepsPast || onDevice()) && seconds >= leastSeconds &&
         snapshots_.costsAtMost(share * seconds) && !snapshots_.isReading() &&
         (policy_.keepsPast || !unchecked_);
}

void Replayer::keep(const Checkpoint& checkpoint, std::optional<std::uint64_t> bytes) {
  if (policy_.keepsPast) timeline_.keep(checkpoint, bytes);
  if (!unchecked_) unchecked_ = checkpoint;
  noteChecks();
}

void Replayer::keepRight(const Board& board) {
  unchecked_.reset();
  checked_ = {board, made_};
  policy_.keepsPast ? timeline_.keep(*checked_) : timeline_.startAt(*checked_);
}

void Replayer::noteChecks() {
  if (!onDevice()) {  // nothing can fail
    checked_ = unchecked_ = std::nullopt;
    if (!policy_.keepsPast && simulation_) timeline_.startAt({{laws_, {}, generation()}, made_});
  } else if (unchecked_ && unchecked_->board.generation <= rightUpTo()) {
    checked_ = std::exchange(unchecked_, std::nullopt);
    if (!policy_.keepsPast && timeline_.log().holds(*checked_)) timeline_.startAt(*checked_);
  }
}

void Replayer::place(const Checkpoint& checkpoint) {
  laws_ = checkpoint.board.laws;
  made_ = checkpoint.change;
  snapshots_.setPresent(checkpoint.board);
}

bool Replayer::follow(const std::optional<Board>& before, const Board& wanted,
                      const std::optional<Edit>& difference) {
  constexpr Population kManyTiles = 4096;
  if (!before || before->generation != wanted.generation) return !simulation_->load(wanted);
  const Edit edit = difference ? *difference : Edit::between(before->pattern, wanted.pattern);
  // Engines choose their layout as they load, so a board that is mostly new is loaded anew.
  return edit.drawn.tileCount() <= std::max(kManyTiles, wanted.pattern.tileCount() / 2) &&
         !simulation_->apply(edit);
}

void Replayer::moveTo(const Checkpoint& checkpoint, const std::optional<Edit>& difference) {
  const std::optional<Board> before = snapshots_.present();
  const bool engineSuits = simulation_ && checkpoint.board.laws == laws_;
  place(checkpoint);
  unchecked_.reset();
  survives([&] {
    engineSuits&& follow(before, checkpoint.board, difference) ? hearFromEngine() : restartEngine();
  });
}

void Replayer::makeOnEngine(const Change& change) {
  totals_.reset();
  if (simulation_ && change.laws == laws_) {
    const Refusal refusal = simulation_->apply(change.edit);
    hearFromEngine(refusal);
    if (!refusal) {
      snapshots_.noteEdited(change.edit);
      made_ = change.number;
      return;
    }
  }
  place({change.madeOn(fetchChecked().pattern), change.number});
  restartEngine();
}

void Replayer::make(const Change& change) {
  survives([&] { makeOnEngine(change); });  // a rescue finds the change in the log
}

Refusal Replayer::stepTowards(Generation target, const Stop& stop) {
  const Change* next = timeline_.log().after(made_);
  snapshots_.noteStepping();
  totals_.reset();
  Refusal refusal =
      simulation_->stepTowards(next != nullptr ? std::min(target, next->generation) : target, stop);
  timeline_.reach(generation());
  hearFromEngine(refusal);
  while ((next = timeline_.log().after(made_)) != nullptr && next->generation == generation())
    makeOnEngine(Change(*next));
  snapshots_.collect(false);
  noteChecks();
  if (simulation_ && wantsCheckpoint())
    snapshots_.request(simulation_.get(), made_, [](const Board&) {});
  return refusal;
}

Refusal Replayer::advance(Generation count, const Stop& stop) {
  if (count > kLastGeneration - generation())
    throw Error("the run would pass generation 2^63 - 1, which is the limit");
  const Generation target = generation() + count;
  Refusal refusal;
  while (!refusal && generation() < target) {
    if (!simulation_) return refusal_;
    survives([&] { refusal = stepTowards(target, stop); }, false);
    if (stop.requested()) break;
  }
  return simulation_ || generation() == target ? refusal : refusal_;
}

void Replayer::checkNextPatch() {
  if (!isUnconfirmed()) return;
  survives([this] { simulation_->checkNextPatch(); });
  noteChecks();
}

void Replayer::hearFromEngine(const Refusal& refusal) {
  const double seconds = simulation_->takeSteppingSeconds();
  steppingSeconds_ += seconds;
  snapshots_.noteStepped(seconds);
  setup_.failedDevices = simulation_->failedDevices();
  for (const std::string& notice : simulation_->takeNotices())
    listener_.onNotice({SessionNotice::Kind::EngineChanged, notice});
  if (!simulation_->stranded()) return;
  if (!snapshots_.present()) snapshots_.setPresent(*simulation_->stranded());
  simulation_.reset();
  refusal_ = refusal;
}

void Replayer::restartEngine() {
  snapshots_.collect(true);  // so that no failure of the old one is laid at the new one's door
  simulation_.reset();
  startEngine(setup_.choice);
}

void Replayer::startEngine(const EngineChoice& choice) {
  using enum SessionNotice::Kind;
  SimulationSetup setup = setup_;
  setup.choice = choice;  // now, since a rescue may change what it refers to
  listener_.onPreparing();
  const Board now = checkedBoard();
  if (!policy_.keepsPast) keepRight(now);
  setup.failedDevices = setup_.failedDevices;
  // While the host has a newer board than the engine, that is the one to keep.
  auto started = std::make_unique<Simulation>(
      now, setup, [this](const Board& board) { keepRight(snapshots_.present().value_or(board)); });
  Refusal refusal;
  try {
    refusal = started->load(now);
  } catch (const std::bad_alloc& lack) {
    refusal = {messageOf(lack)};
  }
  if (refusal && simulation_) {
    listener_.onNotice({Failure, "The engine was not changed: " + refusal.reason});
  } else if (refusal) {
    refusal_ = refusal;
    listener_.onNotice(
        {setup.choice.kind ? EngineRefused : NoEngine, "Cannot run the board: " + refusal.reason});
  } else {
    simulation_ = std::move(started);
    simulation_->setPace(pace_);
    setup_.choice = setup.choice;
    refusal_ = {};
    snapshots_.guessCost(simulation_->engine());
    hearFromEngine();
  }
}

bool Replayer::ensureEngine() {
  if (!simulation_) startEngine(setup_.choice);
  return simulation_ != nullptr;
}

void Replayer::setBudget(const MemoryBudget& budget) {
  // The budget is kept even if the board no longer fits it: the old engine then goes on.
  setup_.budget = budget;
  startEngine(setup_.choice);
}

void Replayer::setPace(std::optional<double> pace) {
  pace_ = pace;
  if (simulation_) simulation_->setPace(pace);
}

}  // namespace lifescope
