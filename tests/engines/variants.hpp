#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/engines/opencl/opencl_backend.hpp"
#include "tests/support/boards.hpp"

namespace lifescope::test {

/// An engine with its kernel shape and layout pinned, so that tests reach all of them anywhere.
struct Variant {
  std::string name;
  std::function<std::unique_ptr<Engine>()> make;
  bool buildsKernels = false;  ///< Each new rule then costs seconds.
  bool takesBoundedGrids = true;
  bool isDense = false;
  bool isOnGpu = false;  ///< It is seldom there, so it gets every rule whatever the builds cost.

  friend std::ostream& operator<<(std::ostream& out, const Variant& variant) {
    return out << variant.name;
  }
};

/// The program's own backend would hide a broken kernel behind a plainer build, so this one fails
/// the test unless LIFESCOPE_TEST_DRIVER is `plainer`. With `refusing`, a refusal only skips it
/// too. With `unproven`, for a device that is very slow, the usual build runs without a proof.
std::unique_ptr<packed::Backend> backendUnderTest(const drivers::Device& device,
                                                  const opencl::Build& build,
                                                  const MemoryBudget& budget = {});

/// Every shape and layout on every device.
std::vector<Variant> openClVariants();
/// Those, and every other engine but the reference.
std::vector<Variant> allVariants();

class VariantTest : public testing::TestWithParam<Variant> {
 protected:
  /// Loads the board, and expects the reference's cells after each count and its totals at the end.
  void expectReferenceRun(Board board, const std::vector<Generation>& counts);
  void expectShows(const Board& board);

  std::unique_ptr<Engine> engine_ = GetParam().make();
};

}  // namespace lifescope::test
