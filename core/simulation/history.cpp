#include "core/simulation/history.hpp"

#include <utility>

#include "core/simulation/scales.hpp"

namespace lifescope {
namespace {

std::uint64_t bytesBeyond(const EditorState& state, const EditorState& older) {
  Scales scales;
  scales.add(state.moment.base.pattern, older.moment.base.pattern);
  scales.add(state.start.board.pattern, older.start.board.pattern);
  scales.add(state.selection.mask, older.selection.mask);
  if (const auto& lifted = state.selection.lifted) {
    scales.add(lifted->cells, state.moment.base.pattern);
    scales.add(lifted->beneath, older.moment.base.pattern);
  }
  for (const auto& [generation, edit] : state.moment.edits) {
    scales.add(edit.erased);
    scales.add(edit.drawn);
  }
  return sizeof(EditorState) + scales.bytes();
}

}  // namespace

void History::Stack::push(std::string label, EditorState state) {
  const std::uint64_t bytes = bytesBeyond(state, entries_.empty() ? EditorState{} : *top());
  entries_.push_back({std::move(label), std::move(state), bytes});
  bytes_ += bytes;
}

void History::Stack::pop() {
  bytes_ -= entries_.back().bytes;
  entries_.pop_back();
}

void History::Stack::dropBottom() {
  bytes_ -= entries_.front().bytes;
  entries_.pop_front();
  if (entries_.empty()) return;
  Entry& bottom = entries_.front();
  bytes_ -= std::exchange(bottom.bytes, bytesBeyond(bottom.state, {}));
  bytes_ += bottom.bytes;
}

void History::setBudget(std::uint64_t bytes) {
  budgetBytes_ = bytes;
  trim();
}

bool History::record(std::string label, EditorState before) {
  future_ = {};
  past_.push(std::move(label), std::move(before));
  trim();
  return previous() != nullptr;
}

bool History::transfer(Stack& source, Stack& target, EditorState from) {
  target.push(source.label(), std::move(from));
  source.pop();
  // What cannot fit even alone must not first push out all that lies the other way.
  while (target.bytes() > budgetBytes_) target.dropBottom();
  trim();
  return target.top() != nullptr;
}

void History::trim() {
  while (bytes() > budgetBytes_) (previous() != nullptr ? past_ : future_).dropBottom();
}

}  // namespace lifescope
