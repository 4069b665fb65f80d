#pragma once

#include <map>
#include <memory>

#include "core/analysis/cells.hpp"
#include "core/engines/engine.hpp"
#include "core/life/drift.hpp"

namespace lifescope::analysis {

/// What a small pattern does if it is alone, and repeats itself from the start.
struct Orbit {
  std::vector<Cells> phases;
  Drift drift;
  Rect envelope;  ///< Of the first period.
};

/// An orbit in its place.
struct Object {
  std::shared_ptr<const Orbit> orbit;
  Point corner;

  /// So many generations later, or earlier.
  Cells after(Coord generations) const;
  /// Whether the two may ever come within `reach` of each other.
  bool mayMeet(const Object& other, Coord reach) const;
};

/// Runs groups of cells by themselves on the open plane, and remembers each shape.
class ObjectFinder {
 public:
  /// All the cells that it is shown are of a generation of that parity.
  ObjectFinder(const Rule& rule, Generation generation);

  /// Empty unless the cells come again within `longestPeriod`.
  std::optional<Object> objectOf(const Cells& cells, Generation longestPeriod);
  /// The smallest objects that together do just what it does, as the two blocks of a bi-block.
  std::vector<Object> partsOf(const Object& whole);

 private:
  struct Sighting {
    std::shared_ptr<const Orbit> orbit;
    Generation watched = 0;
  };

  std::shared_ptr<const Orbit> watch(const Cells& cells, Generation longestPeriod);

  Rule rule_;
  Generation parity_;
  std::unique_ptr<Engine> engine_;
  std::map<Cells, Sighting> known_;
};

}  // namespace lifescope::analysis
