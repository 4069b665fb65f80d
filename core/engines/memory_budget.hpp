#pragma once

#include <cstdint>
#include <string_view>

#include "core/engines/engine.hpp"
#include "core/life/pattern_size.hpp"
#include "core/life/soup.hpp"

namespace lifescope {

/// How much an engine may take, in bytes. 0 stands for the default.
struct MemoryBudget {
  std::uint64_t host = 0;
  std::uint64_t device = 0;
  std::uint64_t undo = 0;

  /// By default, half of what the machine, or any limit on this process, allows.
  std::uint64_t hostBytes() const;
  /// By default, three quarters of the device's memory.
  std::uint64_t deviceBytes(std::uint64_t installed) const;
  /// For the past of one board. By default, a quarter of hostBytes().
  std::uint64_t undoBytes() const { return undo != 0 ? undo : hostBytes() / 4; }

  friend bool operator==(const MemoryBudget&, const MemoryBudget&) = default;
};

/// Memory has run out deep inside an engine, which then refuses the board.
class OverBudget : public Error {
 public:
  using Error::Error;
  /// `place` is whose memory ran out, as in "the host".
  OverBudget(std::string_view place, std::uint64_t bytes);
};

/// For before a soup is made. Throws OverBudget if its cells alone would not fit on the host.
void requireRoomFor(const Soup& soup, const MemoryBudget& budget);

/// Does one of an engine's calls.
Refusal withinBudget(const auto& work) {
  try {
    work();
    return {};
  } catch (const OverBudget& excess) {
    return {excess.what()};
  }
}

}  // namespace lifescope
