#pragma once

#include <cstdint>
#include <vector>

#include "core/board/board.hpp"

namespace lifescope::packed {

/// The most generations in a deep pass. Any other pass makes one.
inline constexpr int kDeep = 8;

/// Numbers a tile within a store.
using Slot = std::uint32_t;

/// A finite part of a grid as rows of words, one plane after another. The rows cover whole tiles,
/// with a margin all round for what a pass reads, so that tiles go in and out without shifting.
class DenseLayout {
 public:
  explicit DenseLayout(const Laws& laws) : DenseLayout(laws, laws.grid.area()) {}
  /// Cells must stay clear of any edge of `area` that is not the grid's.
  DenseLayout(const Laws& laws, const Rect& area);

  const Rect& area() const { return area_; }
  std::size_t planes() const { return planes_; }
  /// The positions of the tiles that are stored, margin included.
  const Rect& tiles() const { return tiles_; }
  Population tileCount() const;

  /// Words in a row. Always even, for GPUs load two at once.
  std::size_t pitch() const { return static_cast<std::size_t>(tiles_.width()); }
  std::size_t rows() const { return static_cast<std::size_t>(tiles_.height()) * kTileSide; }
  std::size_t planeWords() const { return pitch() * rows(); }
  std::size_t words() const { return planeWords() * planes_; }

  Slot slotOf(Point position) const;
  /// The index of the word that holds a tile's top row.
  std::size_t addressOf(Slot slot, std::size_t plane) const {
    return plane * planeWords() + slot / pitch() * kTileSide * pitch() + slot % pitch();
  }

  /// Whether cells beyond the edges stay dead. Otherwise they are filled through seams.
  bool hasDeadEdges() const { return grid_.shape().topology == Topology::Plane; }
  /// Whether they are dead, or else each is joined straight to the opposite one.
  bool hasPlainEdges() const {
    return hasDeadEdges() || (grid_.shape().topology == Topology::Torus &&
                              grid_.shape().shift == 0 && grid_.finite());
  }
  bool allowsDeepPasses() const { return hasDeadEdges() || grid_.seamDepth() >= kDeep; }

  /// Under a triangular rule, whether it is the cells with an even x + y that point up.
  bool evenPointsUp() const { return evenPointsUp_; }

  /// How much more of a torus is stored beyond its edges than a pass reads.
  Coord spareMargin() const { return spareMargin_; }

  // These two count cells from the top left of what is stored.
  Rect storedArea() const;
  /// They reach as far as a pass reads, and `more` cells further, at most the spareMargin().
  std::vector<Seam> storedSeams(Coord more = 0) const;

 private:
  Point toStored() const { return Point{} - tiles_.topLeft() * kTileSide; }

  Grid grid_;
  Rect area_;
  std::size_t planes_;
  Coord seamDepth_;
  Coord spareMargin_ = 0;
  bool evenPointsUp_;
  Rect tiles_;
};

}  // namespace lifescope::packed
