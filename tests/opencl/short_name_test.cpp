#include <gmock/gmock.h>

#include "core/opencl/short_name.hpp"

namespace lifescope::test {
namespace {

TEST(ShortName, IsWhatPeopleCallADevice) {
  for (const auto& [name, brief] : std::vector<std::pair<std::string, std::string>>{
           {"NVIDIA GeForce RTX 4070", "RTX 4070"},
           {"NVIDIA H100 80GB HBM3", "H100"},
           {"pthread-skylake-avx512-Intel(R) Xeon(R) Platinum 8481C CPU @ 2.70GHz",
            "Xeon 8481C (PoCL)"},
           {"cpu-znver3-AMD Ryzen 7 5800X 8-Core Processor", "Ryzen 7 5800X (PoCL)"},
           {"pthread-haswell-AMD EPYC", "AMD EPYC (PoCL)"},
           {"12th Gen Intel(R) Core(TM) i7-1260P", "Core i7-1260P (OpenCL)"},
           {"Intel(R) Iris(R) Xe Graphics", "Intel Iris Xe Graphics"},
           {"AMD Radeon RX 6700 XT (radeonsi, navi22, LLVM 15.0.7, DRM 3.49, 6.1.0)",
            "Radeon RX 6700 XT (Mesa)"},
           {"llvmpipe (LLVM 15.0.6, 256 bits)", "llvmpipe (Mesa)"},
           {"gfx1030", "gfx1030"},
           {"Apple M2", "Apple M2"},
           {"cpu-", "cpu-"},
           {"", ""}}) {
    EXPECT_EQ(opencl::shortName(name), brief);
  }
}

}  // namespace
}  // namespace lifescope::test
