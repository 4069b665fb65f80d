#pragma once

#include <bitset>
#include <span>

#include "core/lab/remote.hpp"
#include "core/life/grid.hpp"

namespace lifescope::lab {

/// What a kernel made of one board, beside what it should have.
struct Examination {
  Cells before;
  Result result;
  Topology edges = Topology::Torus;  ///< Those that it came nearest to.
  Generation generations = 1;
  Cells expected{};
  Cells wrong{};

  bool isRight() const { return result.sparedRim && wrong.count() == 0; }
  bool wraps() const { return edges == Topology::Torus; }
};

/// A seeded soup that fills one part in `share` of each side.
Cells soupOf(Size size, std::uint64_t seed, double density = 0.5, Coord share = 1);

/// Holds a kernel to the reference on one board. The comparing is done here, in the parent, where a
/// stray write cannot reach it. With no `edges`, it may have any that the binding allows.
Examination examine(Remote& remote, const Binding& binding, const Cells& before,
                    std::optional<Topology> edges = {}, int launches = 1, bool amidLife = false);

/// Does so board after board.
class Checker {
 public:
  Checker(Remote& remote, Binding binding) : remote_(remote), binding_(std::move(binding)) {}

  /// Boards of several shapes and densities, which have every neighbourhood and try each corner
  /// many times.
  bool passesSmallBoards();
  /// The kernel is left with that board, ready for more launches.
  bool passes(Size size);

  /// It may have learned to round its range up.
  const Binding& binding() const { return binding_; }
  /// Whether it is right only on boards that its groups divide.
  bool needsWholeGroups() const { return needsWholeGroups_; }
  /// For a wrong kernel, whichever it came nearer to.
  Edges edges() const;
  /// Set once a board has failed.
  const std::optional<Examination>& failure() const { return failure_; }
  /// What the first launch printed.
  const std::string& printed() const { return printed_; }

 private:
  bool passes(const Binding& binding, const Cells& before, int launches = 1, bool amidLife = false);
  /// A crash counts as a failure.
  bool survives(const Binding& binding, const Cells& before);
  bool passesRaggedBoard(Size wanted);

  Remote& remote_;
  Binding binding_;
  bool needsWholeGroups_ = false;
  std::uint64_t seed_ = 0;
  std::string printed_;
  std::bitset<kArrangements> seen_;
  std::optional<Topology> edges_;
  std::optional<Examination> failure_;
};

}  // namespace lifescope::lab
