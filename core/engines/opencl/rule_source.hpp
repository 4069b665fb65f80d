#pragma once

#include <string>

#include "core/engines/opencl/parameters.hpp"
#include "core/rules/circuits/compiled_rule.hpp"

namespace lifescope::opencl {

/// The OpenCL C that is generated for a rule. It stands on the type `word`.
struct RuleSource {
  /// `lifeDepth` is the depth of a GPU's pipeline for Life. A rule with more logic gets less.
  RuleSource(KernelShape shape, const CompiledRule& rule, Gates kind, int lifeDepth);

  std::string gates;          ///< What kernels/cells.cl needs before it.
  std::string functions;      ///< What comes after that file.
  std::string lastFunctions;  ///< Those that kernels/sliced.cl only declares.
  /// The generations in a deep pass. On a GPU each has its own registers and its own code.
  int depth = 1;
};

/// Whether the kernel looks cells up in Diagram::flat().
inline bool looksUpFlat(const Rule& rule) {
  return !rule.alternates() && rule.diagram()->isBetterFlat();
}

}  // namespace lifescope::opencl
