#include <gmock/gmock.h>

#include "lifescope/opencl/properties.hpp"
#include "lifescope/opencl/queue.hpp"
#include "support/boards.hpp"

namespace lifescope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(OpenCl, AFailedBuildCarriesItsLog) {
  EXPECT_THAT(errorOf([] { inventory().find("").program("kernel void k() { misspelt = 1; }"); }),
              AllOf(HasSubstr("clBuildProgram"), HasSubstr("CL_BUILD_PROGRAM_FAILURE"),
                    HasSubstr("did not build"), HasSubstr("misspelt")));
}

TEST(OpenCl, AFailedCallHasItsNameTheCodesNameAndASentence) {
  const opencl::Queue queue(inventory().find(""));
  EXPECT_THAT(errorOf([&] { queue.allocate(0); }),
              AllOf(HasSubstr("clCreateBuffer"), HasSubstr("CL_INVALID_BUFFER_SIZE"),
                    HasSubstr("the buffer is empty")));
  EXPECT_STREQ(opencl::Failure("clFinish", -9999).what(),
               "clFinish failed with code -9999: the driver gave a code of its own");
}

TEST(OpenCl, BuildsEachProgramOnce) {
  const opencl::Device device = inventory().find("");
  EXPECT_EQ(device.program("kernel void k() {}")(), device.program("kernel void k() {}")());
}

TEST(OpenCl, FindsADeviceByNumberTypeOrName) {
  for (const opencl::Device& device : inventory().ranked()) {
    EXPECT_EQ(inventory().find(device.id()), device);
    EXPECT_EQ(inventory().find(device.facts().name.substr(1)).facts().name, device.facts().name);
    EXPECT_EQ(inventory().find(device.facts().typeName()).facts().type, device.facts().type);
  }
  EXPECT_THAT(errorOf([] { inventory().find("9:9"); }),
              HasSubstr(inventory().find("").facts().name));
}

TEST(OpenCl, ReadsEveryProperty) {
  const opencl::Device device = inventory().find("");
  const auto properties = opencl::propertiesOf(device);
  for (const opencl::Property& property : properties)
    EXPECT_NE(property.raw.index(), 0U) << property.symbol;
  const auto memory =
      std::ranges::find(properties, "CL_DEVICE_GLOBAL_MEM_SIZE", &opencl::Property::symbol);
  ASSERT_NE(memory, properties.end());
  EXPECT_EQ(memory->raw, opencl::Property::Raw(device.facts().memoryBytes));
}

}  // namespace
}  // namespace lifescope::test
