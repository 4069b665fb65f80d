#pragma once

#include "core/engines/hashlife/node_store.hpp"

/// Between HashLife's squares and patterns. A root is a branch, centred on the origin.
namespace lifescope::hashlife {

/// The cells of a square of a tile's size.
Tile tileOf(const NodeStore& store, const Children& leaves);
/// Only their lowest plane.
Bitmap bitmapOf(const NodeStore& store, const Children& leaves);

/// The root surrounded with empty space until it has `level`.
Subtree expanded(NodeStore& store, Subtree root, int level);
/// The smallest root with the same cells.
Subtree tightened(NodeStore& store, Subtree root);

/// The root with the edit made, at the cost of what the edit touches. Throws OverBudget.
Subtree edited(NodeStore& store, Subtree root, const Edit& edit);
Pattern patternOf(const NodeStore& store, Subtree root);

}  // namespace lifescope::hashlife
