#pragma once

#include <memory>

#include "lifescope/engines/packed/stores.hpp"

namespace lifescope::packed {

/// Which way to store a finite grid. Any other is always sparse.
enum class Layout { Best, Dense, Sparse };

std::unique_ptr<Engine> makeEngine(std::unique_ptr<Backend> backend, Layout layout = Layout::Best);

}  // namespace lifescope::packed
