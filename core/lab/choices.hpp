#pragma once

#include <functional>

#include "core/lab/outline.hpp"

namespace lifescope::lab {

/// One way to settle a part of a binding. The lower its cost, the likelier it is.
struct Option {
  double cost = 0;
  std::function<void(Binding&)> apply;
};
using Choice = std::vector<Option>;

/// All that is known of a kernel before it has been run.
struct Evidence {
  const Settings& settings;
  const Outline& outline;
  const std::vector<KernelFacts>& program;
  const KernelFacts& kernel;
  std::vector<std::string> macros;  ///< Those that its host was to define.
  Outline::Words words = outline.kernelNamed(kernel.name).words;

  /// Whether its code could depend on the size of its groups.
  bool usesGroups() const;
};

/// What the settings say, with the names and types of the kernel's arguments. Throws Error if they
/// do not suit it.
Binding startingPoint(const Evidence& evidence);

/// For what the settings leave open. Throws Error, naming the argument, if one can have no role.
std::vector<Choice> argumentChoices(const Evidence& evidence);
std::vector<Choice> layoutChoices(const Evidence& evidence);

}  // namespace lifescope::lab
