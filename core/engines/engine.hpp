#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <stop_token>

#include "core/board/board.hpp"
#include "core/life/error.hpp"
#include "core/life/frame.hpp"

namespace lifescope {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

inline double secondsSince(Clock::time_point start) {
  return Seconds(Clock::now() - start).count();
}

inline Clock::time_point secondsFromNow(double seconds) {
  return Clock::now() + std::chrono::duration_cast<Clock::duration>(Seconds(seconds));
}

/// When to give up advancing. By default, never.
struct Stop {
  std::optional<Clock::time_point> deadline{};
  std::stop_token token{};

  static Stop after(double seconds) { return {secondsFromNow(seconds)}; }
  bool requested() const {
    return token.stop_requested() || (deadline && Clock::now() >= *deadline);
  }
};

struct Totals {
  Population population = 0;
  Rect bounds;

  friend bool operator==(const Totals&, const Totals&) = default;
};

/// Part of a board, and what one pass would make of it.
struct Preview {
  Rect area;  ///< kUniverse if it is the whole board.
  Pattern before;
  Pattern after;
  Generation generations = 0;
  Rect hole{};                ///< It is left out of the area, of which the rest is then the rim.
  std::uint64_t patches = 1;  ///< How many such parts cover the board.
};

/// Why an engine cannot take a board, or take it further. Another may. It is false if there was
/// none.
struct [[nodiscard]] Refusal {
  std::string reason{};
  bool ofDevice = false;  ///< The device cannot be trusted with it, however much room there is.

  explicit operator bool() const { return !reason.empty(); }
};

/// For a caller that has no other engine to turn to. Throws Error.
inline void require(const Refusal& refusal) {
  if (refusal) throw Error(refusal.reason);
}

/// Steps a board, in whatever layout suits its hardware. One thread at a time may use it.
class Engine {
 public:
  Engine() = default;
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  virtual ~Engine() = default;

  /// Replaces the board, and builds all that stepping it needs. If it refuses or throws, the engine
  /// has no board, and takes no other call until a load succeeds.
  virtual Refusal load(const Board& board) = 0;
  /// The edit must lie within the grid. If it refuses, no cell has changed.
  virtual Refusal apply(const Edit& edit) = 0;
  /// Returns when the hardware has finished, with `count` generations done unless stopped. If it
  /// refuses, or throws BeyondUniverse, the board is whole at the generation reached.
  virtual Refusal advance(Generation count, const Stop& stop) = 0;

  virtual Generation generation() const = 0;
  virtual Frame render(const Viewport& viewport) = 0;
  virtual Totals totals() = 0;
  virtual Pattern pattern() = 0;
  /// As pattern(), but the slow part is left to the result. Any thread may call that once, whatever
  /// the engine does meanwhile.
  virtual std::function<Pattern()> copyAside() {
    return [cells = pattern()] { return cells; };
  }

  /// For checking an engine whose driver cannot be trusted; any other gives nothing. It makes a
  /// pass of up to `most` generations and takes it back. A board of more than `side` x `side` tiles
  /// is cut into patches of about that size, which are shown in turns. A board at a limit gives
  /// nothing.
  virtual std::optional<Preview> preview(Generation /*most*/, Coord /*side*/,
                                         std::uint64_t /*turn*/) {
    return std::nullopt;
  }
};

}  // namespace lifescope
