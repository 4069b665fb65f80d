#pragma once

#include "core/engines/hashlife/node_store.hpp"

/// Counting and drawing straight from the tree. Populations are cached in it along the way.
namespace lifescope::hashlife {

Totals totalsOf(NodeStore& store, Subtree root);
Frame render(NodeStore& store, Subtree root, const Viewport& viewport);

}  // namespace lifescope::hashlife
