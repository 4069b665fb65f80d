#pragma once

#include "lifescope/engines/hashlife/node_store.hpp"

/// Counting and drawing straight from the tree. Populations are cached in it along the way.
namespace lifescope::hashlife {

Census censusOf(NodeStore& store, Square root);
Frame render(NodeStore& store, Square root, const Viewport& viewport);

}  // namespace lifescope::hashlife
