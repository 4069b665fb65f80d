#pragma once

#include <memory>

#include "core/engines/packed/stores.hpp"

namespace lifescope::cpu {

/// Makes passes over the words of a DenseLayout, on all cores.
class DenseStepper {
 public:
  DenseStepper() = default;
  DenseStepper(const DenseStepper&) = delete;
  DenseStepper& operator=(const DenseStepper&) = delete;
  virtual ~DenseStepper() = default;

  /// The seams of `from` must be filled.
  virtual void step(packed::Pass pass, const Word* from, Word* to) = 0;
};

/// For a rule of range 1.
std::unique_ptr<DenseStepper> makeBlockStepper(const packed::DenseLayout& layout,
                                               const CompiledRule& rule);
std::unique_ptr<DenseStepper> makeWideStepper(const packed::DenseLayout& layout,
                                              const CompiledRule& rule);

/// Cuts an area into equal blocks, none wider or taller than given.
inline std::vector<Rect> cutIntoBlocks(const Rect& area, Coord mostWidth, Coord mostHeight) {
  const Coord width = divideRoundingUp(area.width(), divideRoundingUp(area.width(), mostWidth));
  const Coord height = divideRoundingUp(area.height(), divideRoundingUp(area.height(), mostHeight));
  std::vector<Rect> blocks;
  for (Coord top = area.top; top < area.bottom; top += height) {
    for (Coord left = area.left; left < area.right; left += width)
      blocks.push_back(Rect::at({left, top}, width, height).intersected(area));
  }
  return blocks;
}

}  // namespace lifescope::cpu
