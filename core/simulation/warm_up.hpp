#pragma once

#include <functional>
#include <future>
#include <memory>
#include <stop_token>
#include <utility>

#include "core/engines/catalogue.hpp"

namespace lifescope {

/// Makes a device's engine and gives it a board, on a thread of its own, so that its kernels are
/// built and proven while another engine steps. Destruction gives that up.
class WarmUp {
 public:
  using Outcome = std::pair<std::unique_ptr<Engine>, Refusal>;

  /// The engine heeds the stop of `patience` for as long as this is here.
  WarmUp(EngineId id, Board board, const MemoryBudget& budget, const worker::Patience& patience);
  WarmUp(const WarmUp&) = delete;
  WarmUp& operator=(const WarmUp&) = delete;
  ~WarmUp();

  bool has(const EngineId& id) const { return outcome_.valid() && id == id_; }
  bool endsWithin(double seconds) const {
    return outcome_.wait_for(Seconds(seconds)) == std::future_status::ready;
  }
  /// Waits, and throws what the engine threw. The engine has `board`, unless it refuses.
  Outcome take(const Board& board);

 private:
  EngineId id_;
  Board board_;
  std::stop_source stop_;
  std::stop_callback<std::function<void()>> passOnStop_;
  std::future<Outcome> outcome_;
};

}  // namespace lifescope
