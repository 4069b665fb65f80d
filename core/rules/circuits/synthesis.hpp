#pragma once

#include <cstdint>
#include <span>

#include "core/rules/circuits/circuit.hpp"

namespace lifescope {

/// What a function must give for some inputs. Where there is no example, either value will do.
struct Example {
  std::uint64_t inputs = 0;  ///< Input i is bit i.
  bool value = false;
};

/// Adds an output for the function, in few gates. They build on the signals that are there, but
/// for the `hidden` ones; a gate that no output needs yet is a hint, and counts only if it is used.
void synthesiseOutput(Circuit& circuit, std::span<const Example> examples,
                      std::span<const int> hidden = {});

}  // namespace lifescope
