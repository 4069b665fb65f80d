#include "core/lab/examples.hpp"

#include <array>

namespace lifescope::lab {
namespace {

constexpr auto kExamples = std::to_array<Example>({
    {
        "One int a cell",
        "1-ints.cl",
#include "examples/1-ints.cl.inc"
    },
    {
        "Local memory",
        "2-local-memory.cl",
#include "examples/2-local-memory.cl.inc"
    },
    {
        "One bit a cell",
        "3-bits.cl",
#include "examples/3-bits.cl.inc"
    },
    {
        "Several generations a pass",
        "4-generations.cl",
#include "examples/4-generations.cl.inc"
    },
});

}  // namespace

std::span<const Example> examples() {
  return kExamples;
}

Example kernelTemplate() {
  return {
      "New kernel",
      "life.cl",
#include "examples/template.cl.inc"
  };
}

}  // namespace lifescope::lab
