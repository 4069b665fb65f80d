#include "core/bench/race.hpp"

#include <algorithm>
#include <ranges>

#include "core/bench/life_benchmark.hpp"
#include "core/life/soup.hpp"

#include "core/board/states.hpp"

namespace lifescope::bench {
namespace {

using Lane = Race::Lane;

class RaceRun {
 public:
  RaceRun(const Race& race, const Progress& progress,
          const std::function<void(const Race::Standing&)>& show)
      : race_(race), progress_(progress), show_(show) {}

  Race::Standing run() && {
    race_.laws.check();
    // Every lane has a board of its own.
    const MemoryBudget share{
        race_.budget.hostBytes() / divideRoundingUp(race_.engines.size() + 1, 2),
        race_.budget.device};
    requireRoom(race_.laws, share);
    for (const EngineId& id : race_.engines) standing_.lanes.push_back({id});
    engines_.resize(race_.engines.size());
    show_(standing_);
    const Rect area = race_.laws.grid.area();
    soup_ = {race_.laws,
             soupUnder(race_.laws.rule, {area.width(), area.height()}, {.stop = progress_.stop})};
    forEachLane([&](Lane& lane, std::unique_ptr<Engine>& engine) { prepare(lane, engine, share); });
    standing_.stage = Race::Stage::Running;
    takeTurns();
    standing_.stage = Race::Stage::Comparing;
    show_(standing_);
    compare();
    standing_.stage = Race::Stage::Over;
    return std::move(standing_);
  }

 private:
  /// A lane that fails leaves the race to the others.
  void attempt(Lane& lane, const std::function<void()>& work) {
    try {
      if (lane.failure.empty()) work();
    } catch (const std::exception& failure) {
      lane.failure = messageOf(failure);
    }
    if (progress_.stop.stop_requested()) throw Interruption();
  }

  void forEachLane(const std::function<void(Lane&, std::unique_ptr<Engine>&)>& work) {
    for (std::size_t index = 0; index < engines_.size(); ++index)
      attempt(standing_.lanes[index], [&] { work(standing_.lanes[index], engines_[index]); });
  }

  Frame pictureOf(Engine& engine) const {
    constexpr Coord kHalf = Race::kPictureSide / 2;
    return engine.render({Rect{-kHalf, -kHalf, kHalf, kHalf}.intersected(race_.laws.grid.area())});
  }

  void prepare(Lane& lane, std::unique_ptr<Engine>& engine, const MemoryBudget& budget) {
    constexpr Coord kLargestForThePlainLoop = 4096;
    if (lane.engine.kind == EngineKind::Reference &&
        race_.laws.grid.area().width() > kLargestForThePlainLoop)
      throw Error("one generation of this board would take it many turns");
    engine = race_.make(lane.engine, budget, {drivers::driverSeconds(), progress_.stop},
                        EngineUse::Timing);
    require(engine->load(soup_));
    require(engine->advance(kLastGeneration,
                            {secondsFromNow(kTurnSeconds), progress_.stop}));  // to warm up
    require(engine->load(soup_));
    lane.picture = pictureOf(*engine);
    show_(standing_);
  }

  /// A lane that overruns its turn waits until the others have had as long.
  void takeTurns() {
    const auto rounds = static_cast<int>(std::max(
        1.0, race_.seconds / kTurnSeconds /
                 static_cast<double>(std::max<std::size_t>(1, standing_.ranking().size()))));
    for (int round = 1; round <= rounds; ++round) {
      forEachLane([&](Lane& lane, const std::unique_ptr<Engine>& engine) {
        const double owed = round * kTurnSeconds - lane.seconds;
        if (owed <= 0) return;
        lane.seconds += secondsFor([&] {
          require(engine->advance(kLastGeneration - lane.generation,
                                  {secondsFromNow(owed), progress_.stop}));
        });
        lane.generation = engine->generation();
        lane.picture = pictureOf(*engine);
      });
      show_(standing_);
      progress_.report(static_cast<double>(round) / rounds);
    }
  }

  /// The leader runs again from the start, and stops where each of the others did.
  void compare() {
    std::vector<std::size_t> order;
    for (const Lane* lane : standing_.ranking()) order.push_back(lane - standing_.lanes.data());
    if (order.size() < 2) return;
    std::ranges::stable_sort(order, {},
                             [&](std::size_t index) { return standing_.lanes[index].generation; });
    Lane& leader = standing_.lanes[order.back()];
    Engine& again = *engines_[order.back()];
    order.pop_back();
    attempt(leader, [&] {
      require(again.load(soup_));
      for (const std::size_t index : order) {
        Lane& lane = standing_.lanes[index];
        require(again.advance(lane.generation - again.generation(), {.token = progress_.stop}));
        const Pattern cells = again.pattern();
        attempt(lane, [&] { lane.agrees = engines_[index]->pattern() == cells; });
        if (lane.agrees) leader.agrees = *lane.agrees && leader.agrees != false;
      }
    });
    const auto& lanes = standing_.lanes;
    if (std::ranges::count(lanes, false, &Lane::agrees) != 0) return;
    const Rect area = race_.laws.grid.area();
    for (const Lane* lane : standing_.ranking()) {
      remember({lane->engine, race_.laws},
               {.measured = {},
                .seconds = {1 / lane->generationsPerSecond()},
                .work = static_cast<double>(area.width() * area.height()),
                .verified = lane->agrees == true});
    }
  }

  static constexpr double kTurnSeconds = 0.015;

  const Race& race_;
  const Progress& progress_;
  const std::function<void(const Race::Standing&)>& show_;
  Race::Standing standing_{race_.laws};
  Board soup_;
  std::vector<std::unique_ptr<Engine>> engines_;
};

}  // namespace

std::vector<const Lane*> Race::Standing::ranking() const {
  std::vector<const Lane*> order;
  for (const Lane& lane : lanes) {
    if (lane.failure.empty()) order.push_back(&lane);
  }
  std::ranges::stable_sort(order, std::greater(), &Lane::generationsPerSecond);
  return order;
}

Race::Standing Race::run(const Progress& progress,
                         const std::function<void(const Standing&)>& show) const {
  return RaceRun(*this, progress, show).run();
}

}  // namespace lifescope::bench
