#include "core/drivers/remedies.hpp"

#include <gmock/gmock.h>

#include "tests/support/shell.hpp"

namespace lifescope::test {
namespace {

using drivers::Machine;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kNvidia = "0x10de";
constexpr const char* kAmd = "0x1002";
constexpr const char* kIntel = "0x8086";
constexpr const char* kDebian12 = "ID=debian\nVERSION_CODENAME=bookworm\n";
constexpr const char* kDebian13 = "VERSION_CODENAME=trixie\nID=debian\n";
constexpr const char* kMint = "ID=linuxmint\nID_LIKE=\"ubuntu debian\"\nVERSION_CODENAME=wilma\n";

/// The machine also has a network card of Intel's, which is no GPU.
std::string remedyOn(const char* release, const char* gpu,
                     const std::vector<drivers::Driver>& installed = {}) {
  const Scratch root;
  for (const char* folder : {"etc", "sys/bus/pci/devices/0", "sys/bus/pci/devices/1"})
    std::filesystem::create_directories(root / folder);
  root.write("etc/os-release", release);
  root.write("sys/bus/pci/devices/0/vendor", "0x8086\n");
  root.write("sys/bus/pci/devices/0/class", "0x020000\n");
  root.write("sys/bus/pci/devices/1/vendor", std::string(gpu) + "\n");
  root.write("sys/bus/pci/devices/1/class", "0x030200\n");
  return howToGetADevice(installed, Machine::current(root.path()));
}

TEST(Remedies, NameTheGpusVendorAndAPackageOfThisRelease) {
  EXPECT_THAT(remedyOn(kDebian12, kIntel),
              AllOf(HasSubstr("Intel GPU"), HasSubstr("intel-opencl-icd")));
  EXPECT_THAT(remedyOn(kDebian13, kIntel),
              AllOf(HasSubstr("mesa-opencl-icd"), Not(HasSubstr("intel-opencl-icd"))));
  EXPECT_THAT(remedyOn(kDebian12, kAmd),
              AllOf(HasSubstr("AMD GPU"), HasSubstr("backports"), Not(HasSubstr("Intel"))));
  EXPECT_THAT(remedyOn(kDebian13, kNvidia), HasSubstr("nvidia-opencl-icd from non-free"));
  EXPECT_THAT(remedyOn(kMint, kNvidia),
              AllOf(HasSubstr("ubuntu-drivers"), HasSubstr("pocl-opencl-icd")));
  EXPECT_THAT(remedyOn("ID=other\n", kAmd),
              AllOf(HasSubstr("Mesa's OpenCL driver"), Not(HasSubstr("package"))));
}

TEST(Remedies, DoNotAskForWhatIsInstalled) {
  EXPECT_EQ(remedyOn(kDebian13, "0x1af4", {{"libpocl.so.2"}}), "");
  EXPECT_THAT(remedyOn(kDebian13, kNvidia, {{"libnvidia-opencl.so.1"}}),
              AllOf(HasSubstr("nvidia-smi"), Not(HasSubstr("non-free"))));
  EXPECT_THAT(remedyOn(kDebian13, kAmd, {{"libRusticlOpenCL.so.1"}}),
              Not(HasSubstr("mesa-opencl-icd")));
}

TEST(Remedies, MesaIsEnabledUnlessTheUserHasChosenAndThenTheChoiceIsNamed) {
  const drivers::Driver mesa{"libRusticlOpenCL.so.1"};
  unsetenv("RUSTICL_ENABLE");
  EXPECT_THAT(mesa.environment()["RUSTICL_ENABLE"],
              AllOf(HasSubstr("radeonsi"), HasSubstr("iris")));
  setenv("RUSTICL_ENABLE", "llvmpipe", 1);
  EXPECT_FALSE(mesa.environment().contains("RUSTICL_ENABLE"));
  EXPECT_THAT(remedyOn(kDebian13, kAmd, {mesa}),
              AllOf(HasSubstr("RUSTICL_ENABLE"), HasSubstr("add radeonsi")));
  unsetenv("RUSTICL_ENABLE");
}

}  // namespace
}  // namespace lifescope::test
