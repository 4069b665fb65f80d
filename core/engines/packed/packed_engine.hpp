#pragma once

#include <memory>

#include "core/engines/packed/stores.hpp"

namespace lifescope::packed {

/// Which way to store a finite grid under a rule of range 1. Any other grid is sparse, but
/// for `Best` a GPU keeps a crowded part of the unbounded plane dense.
enum class Layout { Best, Dense, Sparse };

std::unique_ptr<Engine> makeEngine(std::unique_ptr<Backend> backend, Layout layout = Layout::Best);

}  // namespace lifescope::packed
