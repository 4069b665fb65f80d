#pragma once

#include "core/editing/operations.hpp"

namespace lifescope::ui {

enum class ToolKind { Pencil, Eraser, Line, Rectangle, Ellipse, Select, Lasso, Pan };

/// What the user has chosen to work with, on whichever board.
struct ToolOptions {
  ToolKind kind = ToolKind::Pencil;
  Coord brush = 1;
  State state = 1;
  bool filled = false;
  Symmetry::Kind symmetry = Symmetry::Kind::None;
  PasteMode pasteMode = PasteMode::Or;

  bool draws() const { return kind <= ToolKind::Ellipse; }
};

}  // namespace lifescope::ui
