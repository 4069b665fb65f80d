#pragma once

#include <deque>
#include <utility>

#include "core/session/runner.hpp"

namespace lifescope::ui {

/// Edits that have been drawn but are in no frame yet, and so are painted over the frame.
class PendingStrokes {
 public:
  void add(Ticket ticket, const Edit& edit) {
    strokes_.emplace_back(ticket, edit);
    include(edit);
  }

  void acknowledge(Ticket ticket) {
    if (std::erase_if(strokes_, [&](const auto& stroke) { return stroke.first <= ticket; }) == 0)
      return;
    all_ = {};
    for (const auto& [number, edit] : strokes_) include(edit);
  }

  /// The same as making each in turn.
  const Edit& all() const { return all_; }

 private:
  void include(const Edit& edit) {
    all_ = {all_.erased.united(edit.erased), edit.appliedTo(all_.drawn)};
  }

  std::deque<std::pair<Ticket, Edit>> strokes_;
  Edit all_;
};

}  // namespace lifescope::ui
