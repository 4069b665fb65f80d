#pragma once

#include "core/lab/check.hpp"
#include "core/life/progress.hpp"

namespace lifescope::lab {

struct Inference {
  Binding binding;  ///< The first that gave Life, or else the one that came nearest.
  bool gaveLife = false;
  std::string file{};                  ///< That has the kernel.
  std::vector<std::string> others{};   ///< The program's other kernels that could be for Life.
  std::vector<std::string> guesses{};  ///< Arguments and macros whose names said nothing.
};

/// Tries the bindings that the program's settings leave open on a small board. Throws Fault if it
/// does not build or no kernel can be bound, and Error if several files have one.
Inference infer(Remote& remote, const Progress& progress = {});

}  // namespace lifescope::lab
