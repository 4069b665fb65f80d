#include "core/lab/check.hpp"

#include "core/engines/catalogue.hpp"
#include "core/life/soup.hpp"

namespace lifescope::lab {
namespace {

Cells expectedAfter(const Cells& before, Topology edges, Generation generations) {
  // The reference takes too long on large boards. The tests hold the CPU engine to it.
  constexpr double kMostReferenceUpdates = 250'000;
  const Size size = before.size;
  const bool small = size.cells() * static_cast<double>(generations) <= kMostReferenceUpdates;
  const auto engine = makeEngine({small ? EngineKind::Reference : EngineKind::Cpu});
  require(engine->load({{{}, Grid({edges, size.columns, size.rows})}, before.pattern()}));
  require(engine->advance(generations, {}));
  return {size, engine->pattern()};
}

bool isUntouched(const Binding& binding) {
  return binding.rim == Binding::Rim::Counted && binding.fillers.empty();
}

std::vector<Topology> edgesAllowed(const Binding& binding, std::optional<Topology> known,
                                   int launches) {
  if (isUntouched(binding) && launches > 1) return {Topology::Plane};
  if (known) return {*known};
  if (isUntouched(binding) || !binding.edges) return {Topology::Torus, Topology::Plane};
  return {binding.edges == Edges::Wrapped ? Topology::Torus : Topology::Plane};
}

}  // namespace

Cells soupOf(Size size, std::uint64_t seed, double density, Coord share) {
  return {size, Soup{std::max<Coord>(1, size.columns / share),
                     std::max<Coord>(1, size.rows / share), density, seed}
                    .pattern()};
}

Examination examine(Remote& remote, const Binding& binding, const Cells& before,
                    std::optional<Topology> edges, int launches, bool amidLife) {
  remote.load(binding, before, {amidLife, launches == 1});
  remote.run(launches);
  Examination nearest{.before = before,
                      .result = remote.fetch(),
                      .generations = static_cast<Generation>(launches) * binding.generations};
  if (launches > 1) nearest.result.sparedRim = true;  // one launch has shown that
  for (const Topology topology : edgesAllowed(binding, edges, launches)) {
    const Cells expected = expectedAfter(before, topology, nearest.generations);
    Cells wrong = nearest.result.odd;
    for (std::size_t index = 0; index < wrong.words.size(); ++index)
      wrong.words[index] |= expected.words[index] ^ nearest.result.alive.words[index];
    if (!nearest.wrong.words.empty() && wrong.count() >= nearest.wrong.count()) continue;
    nearest.edges = topology;
    nearest.expected = expected;
    nearest.wrong = wrong;
    if (wrong.count() == 0) break;
  }
  return nearest;
}

Edges Checker::edges() const {
  if (isUntouched(binding_)) return Edges::Untouched;
  return edges_ == Topology::Plane ? Edges::Dead : Edges::Wrapped;
}

bool Checker::passes(const Binding& binding, const Cells& before, int launches, bool amidLife) {
  Examination found = examine(remote_, binding, before, edges_, launches, amidLife);
  if (!edges_) printed_ = remote_.printed();
  if (!edges_) edges_ = found.edges;
  if (!found.result.sparedRim)
    throw Fault(Status::Wrong, "it wrote other cells into the rim, which it should leave alone");
  if (!seen_.all())
    before.forEachPlace([&](Point cell) { seen_.set(before.around(cell, found.wraps())); });
  failure_ = found.isRight() ? std::nullopt : std::optional(std::move(found));
  return !failure_;
}

bool Checker::survives(const Binding& binding, const Cells& before) {
  try {
    return passes(binding, before);
  } catch (const Error&) {
    return false;
  }
}

bool Checker::passesRaggedBoard(Size wanted) {
  const Size size = binding_.suited(wanted, false);
  const Cells before = soupOf(size, ++seed_, 0.3);
  if (binding_.roundsUp || size == binding_.suited(wanted, true)) return passes(binding_, before);
  if (survives(binding_, before)) return true;
  Binding smaller = binding_;
  smaller.local = remote_.work().value().local();
  Binding rounded = binding_;
  rounded.roundsUp = true;
  failure_.reset();
  // A kernel that keeps within the board when it has too many work-items was meant for any size.
  if (!binding_.local.empty() && (survives(rounded, before) || failure_)) {
    binding_ = rounded;
    return !failure_;
  }
  // If those smaller groups are right on another board, its groups are no excuse.
  const bool anyGroupWillDo =
      smaller.local != binding_.local && binding_.rowsPerItem == 1 &&
      remote_.build(binding_, size).limits.required.empty() && [&] {
        const Size whole = binding_.suited({size.columns, size.rows}, true);
        if (smaller.workSize(whole, opencl::WorkLimits::none()).local() != smaller.local)
          std::ranges::fill(smaller.local, 1);
        return survives(smaller, soupOf(whole, ++seed_));
      }();
  if (anyGroupWillDo) return passes(binding_, before);
  failure_.reset();
  return needsWholeGroups_ = true;
}

bool Checker::passesSmallBoards() {
  constexpr int kFewestRounds = 48;
  constexpr int kMostRounds = 2000;
  constexpr double kCellsInAllRounds = 2e7;
  const auto board = [&](Size wanted, double density, Coord share = 1) {
    return soupOf(binding_.suited(wanted, true), ++seed_, density, share);
  };
  // Wide and tall, so that swapped sides and assumed powers of two show. On the second, a read
  // beyond the buffer finds life and so cannot pass for a dead edge. The third is mostly empty, for
  // kernels that take short cuts there.
  const Size wide{96, 40};
  if (!passes(binding_, board(wide, 0.5)) || !passes(binding_, board({70, 135}, 0.75), 1, true) ||
      !passes(binding_, board({320, 290}, 0.5, 16)) || !passes(binding_, board({320, 290}, 0.5)) ||
      !passesRaggedBoard({37, 53}))
    return false;
  // A slip at a corner shows on only one soup in several.
  const double rounds =
      std::min<double>(kFewestRounds, kCellsInAllRounds / binding_.suited(wide, true).cells());
  for (int round = 0; (round < rounds || !seen_.all()) && round < kMostRounds; ++round) {
    if (!passes(binding_, board(wide, round % 2 == 0 ? 0.35 : 0.5))) return false;
  }
  if (!seen_.all())
    throw Fault(Status::Wrong, "its board is too small to have every neighbourhood");
  return passes(binding_, board(wide, 0.4), 3);
}

bool Checker::passes(Size size) {
  const Cells before = soupOf(size, ++seed_);
  if (!passes(binding_, before)) return false;
  if (binding_.rim != Binding::Rim::None) remote_.load(binding_, before, {.once = false});
  return true;
}

}  // namespace lifescope::lab
