#include "core/simulation/warm_up.hpp"

namespace lifescope {

WarmUp::WarmUp(EngineId id, Board board, const MemoryBudget& budget,
               const worker::Patience& patience)
    : id_(std::move(id)),
      board_(std::move(board)),
      passOnStop_(patience.stop, [this] { stop_.request_stop(); }) {
  outcome_ = std::async(std::launch::async, [this, budget, seconds = patience.seconds] {
    Outcome outcome{makeEngine(id_, budget, {seconds, stop_.get_token()}), Refusal{}};
    auto& [engine, refusal] = outcome;
    // A crowd that thins out changes to the layout of a lone cell, which has kernels of its own.
    if (id_.isGpu() && board_.laws.grid.unbounded())
      static_cast<void>(engine->load({board_.laws, Pattern::filled({0, 0, 1, 1})}));
    refusal = engine->load(board_);
    return outcome;
  });
}

WarmUp::~WarmUp() {
  if (outcome_.valid()) stop_.request_stop();
}

WarmUp::Outcome WarmUp::take(const Board& board) {
  Outcome outcome = outcome_.get();
  const Board loaded = std::exchange(board_, {});
  auto& [engine, refusal] = outcome;
  const bool same =
      board.generation == loaded.generation && board.pattern.root() == loaded.pattern.root();
  if (!same && !refusal.ofDevice) refusal = engine->load(board);
  return outcome;
}

}  // namespace lifescope
