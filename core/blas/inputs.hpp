#pragma once

#include <vector>

#include "core/blas/backend.hpp"

namespace lifescope::blas {

/// Keeps a routine's inputs apart from what it writes. The libraries would read some elements
/// after they had overwritten them.
class Inputs {
 public:
  Inputs(Backend& backend, const Block& written) : backend_(backend), written_(written) {}

  /// The operand, which is not empty, or else a copy that lasts as long as this does.
  template <typename Raw>
  Raw operator()(Raw input) {
    const Block read = blockOf(input);
    if (!isWritten(read)) return input;
    const std::size_t bytes = startOf(read, read.count - 1) + read.width - read.offset;
    void* copy = copies_.emplace_back(backend_.allocate(bytes)).get();
    backend_.copy({read.memory, read.offset, bytes}, copy);
    input.memory = copy;
    input.offset = 0;
    return input;
  }

 private:
  static std::size_t startOf(const Block& block, std::size_t piece) {
    return block.offset + piece * static_cast<std::size_t>(block.pitch);
  }

  /// Two blocks of one matrix may have their columns in turns, and still have nothing in common.
  bool isWritten(const Block& read) const {
    if (read.memory != written_.memory) return false;
    for (std::size_t mine = 0, theirs = 0; mine < read.count && theirs < written_.count;) {
      if (startOf(read, mine) + read.width <= startOf(written_, theirs)) {
        ++mine;
      } else if (startOf(written_, theirs) + written_.width <= startOf(read, mine)) {
        ++theirs;
      } else {
        return true;
      }
    }
    return false;
  }

  Backend& backend_;
  Block written_;
  std::vector<Memory> copies_;
};

}  // namespace lifescope::blas
