#include "lifescope/devices/self_test.hpp"

#include "lifescope/engines/catalogue.hpp"
#include "lifescope/life/pattern_builder.hpp"
#include "lifescope/life/soup.hpp"
#include "lifescope/opencl/binary_cache.hpp"
#include "lifescope/opencl/queue.hpp"

namespace lifescope::devices {
namespace {

constexpr const char* kSource =
#include "self_test.cl.inc"
    ;

Bitmap expectedAfter(const Bitmap& cells) {
  const auto reference = makeEngine({EngineKind::Reference});
  TileCollector tile;
  tile.add({}, Tile(cells));
  reference->load({{}, std::move(tile).build()});
  reference->advance(1, {});
  return reference->pattern().tileAt({}).plane(0);
}

}  // namespace

SelfTest runSelfTest(const opencl::Device& device) {
  if (device.facts().version < 12)
    return {SelfTest::Outcome::Failed, "Lifescope needs OpenCL 1.2 or later"};
  const Bitmap cells = Soup{2 * kTileSide, 2 * kTileSide}.pattern().tileAt({}).plane(0);
  Bitmap next{};
  try {
    opencl::Queue queue(device);
    opencl::Kernel kernel(opencl::cachedProgram(device, kSource), "step_tile");
    const cl::Buffer from = queue.allocate(sizeof(cells));
    const cl::Buffer to = queue.allocate(sizeof(next));
    queue.write<Word>(from, cells);
    queue.launch(kernel.with(from, to), opencl::WorkSize({kTileSide}).fitted(kernel.limits()));
    queue.read<Word>(to, next);
  } catch (const Error& error) {
    return {SelfTest::Outcome::Failed, error.what()};
  }
  if (next != expectedAfter(cells))
    return {SelfTest::Outcome::Failed, "a small kernel gave wrong cells"};
  return {SelfTest::Outcome::Passed};
}

}  // namespace lifescope::devices
