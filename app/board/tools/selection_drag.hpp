#pragma once

#include <utility>

#include "app/document/document.hpp"
#include "app/widgets/translation.hpp"
#include "core/editing/operations.hpp"

namespace lifescope::ui {

/// Moves the selected cells on the board itself, as one gesture. A run stands still meanwhile.
class SelectionDrag {
 public:
  SelectionDrag(Document& document, bool copy)
      : document_(document),
        gesture_(document.newGesture(copy ? Tr::tr("Duplicate") : Tr::tr("Move"))),
        home_(document.selection().bounds().topLeft()),
        leaveCopy_(copy) {
    document.runner().setHeld(true);
  }
  SelectionDrag(const SelectionDrag&) = delete;
  SelectionDrag& operator=(const SelectionDrag&) = delete;
  ~SelectionDrag() { document_.runner().setHeld(false); }

  /// A large selection moves more slowly than the mouse, so one move at a time is under way.
  void moveTo(Point offset) {
    wanted_ = offset;
    if (document_.status().acknowledged >= ticket_) finish();
  }

  void finish() {
    if (std::exchange(sent_, wanted_) == wanted_) return;
    const auto move = [corner = home_ + wanted_, copy = std::exchange(leaveCopy_, false)](
                          const Sheet& sheet, const Progress& /*progress*/) {
      return editing::moved(sheet, corner - sheet.selection.mask.bounds().topLeft(), copy);
    };
    ticket_ = document_.change(gesture_, move);
  }

 private:
  Document& document_;
  Gesture gesture_;
  Point home_;
  bool leaveCopy_;
  Point wanted_;
  Point sent_;
  Ticket ticket_ = 0;
};

}  // namespace lifescope::ui
