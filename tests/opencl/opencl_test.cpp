#include <gmock/gmock.h>

#include "core/opencl/queue.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/local_device.hpp"

namespace lifescope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(OpenCl, AFailedCallHasItsNameTheCodesNameAndASentence) {
  const opencl::Queue queue(localInventory().find(""));
  EXPECT_THAT(errorOf([&] { queue.allocate(0); }),
              AllOf(HasSubstr("clCreateBuffer"), HasSubstr("CL_INVALID_BUFFER_SIZE"),
                    HasSubstr("the buffer is empty")));
  EXPECT_STREQ(opencl::Failure("clFinish", -9999).what(),
               "clFinish failed with code -9999: the driver gave a code of its own");
}

TEST(OpenCl, EveryCodeHasANameAndItsSentenceSuitsTheCall) {
  for (cl_int code = -1; code >= -72; --code) {
    if (code <= -20 && code > -30) continue;  // not assigned
    EXPECT_THAT(opencl::codeName(code), testing::StartsWith("CL_"));
  }
  EXPECT_THAT(opencl::Failure("clBuildProgram", CL_OUT_OF_RESOURCES).what(),
              HasSubstr("registers"));
  EXPECT_THAT(opencl::Failure("clFinish", CL_OUT_OF_RESOURCES).what(), HasSubstr("faulted"));
}

TEST(OpenCl, FindsADeviceByNumberTypeOrName) {
  for (const drivers::Device& device : inventory().usable) {
    EXPECT_EQ(localInventory().find(device.id()).facts().key(), device.facts().key());
    EXPECT_EQ(inventory().find(device.id()), device);
    EXPECT_EQ(inventory().find(device.facts().name.substr(1)).facts().name, device.facts().name);
    EXPECT_EQ(inventory().find(device.facts().typeName()).facts().type, device.facts().type);
  }
  EXPECT_THAT(errorOf([] { inventory().find("9:9"); }),
              HasSubstr(inventory().find("").facts().name));
}

}  // namespace
}  // namespace lifescope::test
