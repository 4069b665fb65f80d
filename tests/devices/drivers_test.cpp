// Bad drivers, through the real loader and the command line.

#include <gmock/gmock.h>

#include "core/devices/tables.hpp"
#include "tests/drivers/vendors.hpp"

namespace lifescope::test {
namespace {

using devices::Report;
using Outcome = devices::SelfTest::Outcome;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class DriversTest : public testing::Test {
 protected:
  DriversTest() { keepFindingsIn(folder_); }

  Ran cli(const std::string& arguments, const std::string& variables = "") {
    return shell(folder_, "env OCL_ICD_VENDORS=$PWD/vendors XDG_DATA_HOME=$PWD " + variables +
                              " '" CLI_PROGRAM "' " + arguments);
  }
  Report list(std::initializer_list<std::string> scenarios, const std::string& variables = "") {
    makeVendors(folder_, scenarios);
    const Ran ran = cli("devices --json --identifiers", variables);
    EXPECT_EQ(ran.status, 0) << ran.err;
    return Report::fromJson(ran.out);
  }
  static const devices::DeviceReport& deviceNamed(const Report& report, const std::string& part) {
    for (const devices::PlatformReport& platform : report.platforms) {
      for (const devices::DeviceReport& device : platform.devices) {
        if ((device.name + platform.name).find(part) != std::string::npos) return device;
      }
    }
    throw std::runtime_error("no device is named " + part);
  }
  static std::string valueOf(const devices::DeviceReport& device, const std::string& label) {
    const std::vector<devices::Row> rows = rowsOf(device);
    const auto row = std::ranges::find(rows, label, &devices::Row::label);
    return row != rows.end() ? row->value : "no such row";
  }

  Scratch folder_;
};

TEST_F(DriversTest, WithNoVendorFileItSaysWhereItLookedAndWhatToInstall) {
  EXPECT_THAT(list({}).problems, ElementsAre(AllOf(HasSubstr("vendors has no vendor file"),
                                                   HasSubstr("on the processor, install"))));
}

TEST_F(DriversTest, AMissingLibraryAnEmptyFileAndADriverWithNoPlatformAreToldApart) {
  makeVendors(folder_, {"none"});
  folder_.write("vendors/nvidia.icd", "libnvidia-gone.so.1\n");
  folder_.write("vendors/blank.icd", "\n");
  const Report report = Report::fromJson(cli("devices --json").out);
  EXPECT_THAT(report.platforms, testing::IsEmpty());
  EXPECT_THAT(report.problems, Contains(AllOf(HasSubstr("nvidia.icd"), HasSubstr("No such file"),
                                              HasSubstr("again, or remove"))));
  EXPECT_THAT(report.problems, Contains(HasSubstr("blank.icd names no library")));
  EXPECT_THAT(report.problems, Contains(HasSubstr("none.icd) offers no platform")));
}

TEST_F(DriversTest, ADriverThatIsNamedInTwoWaysIsListedOnce) {
  EXPECT_EQ(
      list({"plain"}, "OCL_ICD_FILENAMES=vendors/../vendors/libfake-plain.so").platforms.size(),
      1U);
}

TEST_F(DriversTest, AnEmptyPlatformIsListedHoweverItSaysSo) {
  const Report report = list({"empty", "not-found"});
  ASSERT_EQ(report.platforms.size(), 2U);
  for (const devices::PlatformReport& platform : report.platforms)
    EXPECT_THAT(platform.devices, testing::IsEmpty());
  EXPECT_THAT(report.problems, ElementsAre(HasSubstr("No OpenCL device works")));
}

TEST_F(DriversTest, ThreePlatformsShowEveryTypeAndEachVendorsOwnProperties) {
  const Report report = list({"three"});
  EXPECT_EQ(report.platforms.size(), 3U);
  EXPECT_EQ(devices::Table::of(report).headings.size(), 5U);
  EXPECT_EQ(valueOf(deviceNamed(report, "Blue decoder"), "Type"), "Custom");
  EXPECT_EQ(valueOf(deviceNamed(report, "Green GPU"), "Warp size"), "32");
  EXPECT_EQ(valueOf(deviceNamed(report, "Green GPU"), "PCI address"), "0000:65:00.1");
  EXPECT_EQ(valueOf(deviceNamed(report, "Green GPU"), "Device UUID"),
            "30313233-3435-3637-3839-616263646566");
  EXPECT_EQ(valueOf(deviceNamed(report, "Red GPU"), "Bus address"), "0a:02.1");
  EXPECT_EQ(valueOf(deviceNamed(report, "Red GPU"), "Warp size"), "no such row");
  EXPECT_EQ(valueOf(deviceNamed(report, "Blue CPU"), "Slices"), "3");
}

TEST_F(DriversTest, NoExportHasAUuidOrABusAddressUnlessAsked) {
  makeVendors(folder_, {"three"});
  for (const std::string format : {"", "--json", "--markdown", "--csv"}) {
    EXPECT_THAT(cli("devices " + format).out,
                AllOf(HasSubstr("Green GPU"), Not(HasSubstr("30313233")), Not(HasSubstr("65:00")),
                      Not(HasSubstr("BUS_INFO")), Not(HasSubstr("0a:02"))));
    EXPECT_THAT(cli("devices --identifiers " + format).out, HasSubstr("30313233"));
  }
}

TEST_F(DriversTest, AVersion11DeviceIsAskedNothingNewer) {
  const Report report = list({"old"});
  const devices::DeviceReport& device = deviceNamed(report, "Plain");
  EXPECT_EQ(valueOf(device, "Compute units"), "7");
  EXPECT_EQ(valueOf(device, "Linker"), "no such row");
  EXPECT_THAT(valueOf(device, "Self-test"), HasSubstr("OpenCL 1.2"));
}

TEST_F(DriversTest, AQueryThatFailsMarksItsOwnRowOnly) {
  const Report report = list({"mute"});
  const devices::DeviceReport& device = deviceNamed(report, "Unnamed");
  EXPECT_EQ(valueOf(device, "Vendor"), "Unknown (CL_INVALID_VALUE)");
  EXPECT_THAT(valueOf(device, "Clock"), HasSubstr("wrong size"));
  EXPECT_EQ(valueOf(device, "Compute units"), "7");
}

TEST_F(DriversTest, OddTextStaysTextInEveryFormat) {
  const Report report = list({"odd"});
  EXPECT_EQ(report.platforms.at(0).name, "<b>Odd</b> \uFFFD\uFFFD  [31m");
  EXPECT_EQ(deviceNamed(report, "Odd").name, "=SUM(A1) | \"café\", {} %1 &x");
  EXPECT_THAT(cli("devices --csv").out, HasSubstr(",\"'=SUM(A1) | \"\"café\"\", {} %1 &x\","));
  EXPECT_THAT(cli("devices --markdown").out,
              AllOf(HasSubstr(R"(=SUM(A1) \| "café")"), Not(HasSubstr("<b>"))));
  EXPECT_THAT(cli("devices").out, Not(HasSubstr("\x1b")));
}

TEST_F(DriversTest, ADriverThatCrashesIsNamedAndTheOthersWork) {
  const Report report = list({"crash-listing", "pocl"});
  EXPECT_THAT(report.problems,
              ElementsAre(AllOf(HasSubstr("crash-listing.icd"), HasSubstr("Segmentation fault"))));
  EXPECT_EQ(deviceNamed(report, "Portable").selfTest.outcome, Outcome::Passed);
  const Ran ran = cli("run --soup 20 --generations 8 --device 0:0");
  EXPECT_EQ(ran.status, 0) << ran.err;
  EXPECT_THAT(ran.err, HasSubstr("crash-listing.icd"));
}

TEST_F(DriversTest, ADriverThatHangsIsGivenUp) {
  const Report report = list({"hang-listing", "hang-testing"}, "LIFESCOPE_DRIVER_TIMEOUT=2");
  EXPECT_THAT(report.problems,
              Contains(AllOf(HasSubstr("hang-listing.icd"), HasSubstr("within 2 s"))));
  EXPECT_EQ(deviceNamed(report, "Plain").selfTest.outcome, Outcome::TimedOut);
}

TEST_F(DriversTest, ADeviceThatFailsItsSelfTestIsListedAndNotUsed) {
  for (const auto& [scenario, words] : {std::pair{"crash-testing", "Crashed"},
                                        {"plain", "CL_DEVICE_NOT_AVAILABLE"},
                                        {"wrong", "wrong cells"}}) {
    const Report report = list({scenario});
    EXPECT_THAT(valueOf(deviceNamed(report, ""), "Self-test"), HasSubstr(words));
    const Ran ran = cli("run --soup 20 --engine opencl");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(report.problems,
                Contains(AllOf(HasSubstr("failed its self-test"), HasSubstr(scenario))));
    EXPECT_THAT(ran.err, AllOf(HasSubstr("failed"), HasSubstr(scenario)));
  }
}

TEST_F(DriversTest, ABuildThatIsWrongOrCrashesGivesWayToAPlainerOne) {
  const std::string run = "run --soup 100 --rule B3/S23:T100,100 --generations 300 --output - ";
  for (const auto& [scenario, words] : {std::pair{"wrong-inlining", "wrong cells"},
                                        {"crash-inlining", "crashed"},
                                        {"wrong-count", "counted"},
                                        {"wrong-picture", "picture"}}) {
    makeVendors(folder_, {scenario});
    EXPECT_EQ(cli(run + "--engine opencl").out, cli(run + "--engine reference").out);
    const Report report = Report::fromJson(cli("devices --json").out);
    const devices::DeviceReport& device = deviceNamed(report, "");
    EXPECT_EQ(device.selfTest.outcome, Outcome::Passed);
    EXPECT_EQ(valueOf(device, "Proven"), "2 programs, 2 in a plainer build");
    EXPECT_THAT(device.proofs,
                Contains(testing::FieldsAre("B3/S23, dense", "untuned", HasSubstr(words))));
  }
}

TEST_F(DriversTest, AWarmStartProvesNothingAgainUnlessItsFindingIsDamagedOrReset) {
  makeVendors(folder_, {"flaky"});
  folder_.write("fault", "error");
  // Setting up a board takes two steps, and a proof dozens.
  const auto loadsInFewSteps = [&] {
    return cli("run --soup 9 --engine opencl", "FAKE_DRIVER_SWITCH=fault FAKE_DRIVER_STEPS=4")
               .status == 0;
  };
  for (const char* spoil : {"true", "truncate -s 40 lifescope/programs/*-proof-*"}) {
    shell(folder_, spoil);
    EXPECT_FALSE(loadsInFewSteps());
    EXPECT_EQ(cli("run --soup 9 --engine opencl").status, 0);
    EXPECT_TRUE(loadsInFewSteps());
  }
  cli("tune --reset");
  EXPECT_FALSE(loadsInFewSteps());
}

TEST_F(DriversTest, ADeviceThatMiscomputesOneRuleIsRefusedForThatAlone) {
  makeVendors(folder_, {"one-rule"});
  const std::string run = "run --soup 100 --rule 345/2/4:T100,100 --generations 50 --output - ";
  const Ran named = cli(run + "--engine opencl");
  EXPECT_EQ(named.status, 1);
  EXPECT_THAT(
      named.err,
      HasSubstr("failed its self-test for 345/2/4, dense, in every build: it gave wrong cells"));
  EXPECT_EQ(cli("run --soup 100 --generations 50 --engine opencl").status, 0);
  EXPECT_THAT(cli("devices").out, HasSubstr("345/2/4, dense: refused"));

  folder_.write("vendors/real.icd", contentsOf("/etc/OpenCL/vendors/pocl.icd"));
  for (const char* first : {"0:0", "1:0"}) {
    const Ran ran = cli(run + "--engine auto --device " + first);
    EXPECT_EQ(ran.out, cli(run + "--engine reference").out);
  }
  EXPECT_EQ(cli(run + "--engine opencl").out, cli(run + "--engine reference").out);
}

TEST_F(DriversTest, ANamedEngineFailsWhateverGoesWrongLateInItsRun) {
  makeVendors(folder_, {"flaky"});
  const std::string run =
      "run --soup 300 --rule B3/S23:T300,300 --generations 800 --engine opencl --output end.rle";
  EXPECT_EQ(cli(run).status, 0);
  std::filesystem::remove(folder_ / "end.rle");
  for (const auto& [fault, words] : {std::pair{"error", "CL_OUT_OF_RESOURCES"},
                                     {"crash", "Segmentation fault"},
                                     {"hang", "within 2 s"},
                                     {"skip", "cells wrong"},
                                     {"scribble", "cells wrong"}}) {
    folder_.write("fault", fault);
    const Ran ran =
        cli(run, "FAKE_DRIVER_SWITCH=fault FAKE_DRIVER_STEPS=90 LIFESCOPE_DRIVER_TIMEOUT=2");
    EXPECT_EQ(ran.status, 1) << fault;
    EXPECT_THAT(ran.err, AllOf(HasSubstr("stopped at generation"), HasSubstr(words)));
    EXPECT_FALSE(exists(folder_ / "end.rle"));
  }
}

TEST_F(DriversTest, AWorkerThatHangsAndIsStoppedDoesNotOutliveAParentThatIsKilled) {
  makeVendors(folder_, {"hang-listing"});
  const Ran ran = shell(folder_, R"(
      OCL_ICD_VENDORS=$PWD/vendors LIFESCOPE_DRIVER_TIMEOUT=1000 ')" CLI_PROGRAM
                                 R"sh(' devices & parent=$!
      users() { grep -ls "$PWD/vendors/libfake" /proc/[0-9]*/maps; }
      await() { for turn in $(seq 600); do eval "$1" && return; sleep 0.1; done; exit 1; }
      await '[ -n "$(users)" ]'; kill -STOP $(users | cut -d/ -f3); kill -9 $parent
      await '[ -z "$(users)" ]')sh");
  EXPECT_EQ(ran.status, 0) << ran.err;
}

TEST_F(DriversTest, TheWorkerLoadsNoLibraryThatCouldHideOneOfADrivers) {
  const Ran ran =
      shell(folder_, "ldd '" + system::helperProgram("lifescope-worker").string() + "'");
  EXPECT_THAT(ran.out, HasSubstr("libOpenCL"));
  for (const char* library : {"libtbb", "libstdc++", "libfmt", "libz.", "libhwy"})
    EXPECT_THAT(ran.out, Not(HasSubstr(library)));
}

TEST_F(DriversTest, TheBlasWorkerStartsWithoutTheCppRuntime) {
  const Ran ran = shell(folder_, "ldd '" + system::helperProgram("lifescope-blas").string() + "'");
  EXPECT_THAT(ran.out, AllOf(HasSubstr("libc.so"), Not(HasSubstr("libstdc++"))));
}

TEST_F(DriversTest, BenchFailsIfADriverCrashes) {
  makeVendors(folder_, {"flaky"});
  const std::string bench = "bench --engine opencl --engine cpu --sizes 300 --generations 800";
  EXPECT_EQ(cli(bench).status, 0);
  folder_.write("fault", "crash");
  const Ran ran = cli(bench, "FAKE_DRIVER_SWITCH=fault FAKE_DRIVER_STEPS=90");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, HasSubstr("a driver crashed"));
}

TEST_F(DriversTest, WithoutItsWorkerItDoesWithoutOpenCl) {
  EXPECT_THAT(list({"crash-listing"}, "LIFESCOPE_CLI=/nowhere/cli").problems,
              ElementsAre(HasSubstr("/nowhere/lifescope-worker could not be started")));
}

TEST_F(DriversTest, APoclThatCannotWriteItsCacheIsNotToBeInstalledAgain) {
  folder_.write("file", "");
  const Report report = list({"pocl"}, "POCL_CACHE_DIR=$PWD/file/cache");
  EXPECT_THAT(report.problems,
              Contains(AllOf(HasSubstr("cannot write to its cache"), HasSubstr("file/cache"))));
  EXPECT_THAT(report.problems, testing::Each(Not(HasSubstr("processor, install"))));
}

TEST_F(DriversTest, TheSpeedIsKnownOnceItHasBeenMeasured) {
  EXPECT_EQ(valueOf(deviceNamed(list({"pocl"}), ""), "Life speed"), "Not measured");
  cli("bench --sizes 256 --engine opencl");
  EXPECT_THAT(valueOf(deviceNamed(list({"pocl"}), ""), "Life speed"),
              HasSubstr("cells/s at 256 square"));
}

}  // namespace
}  // namespace lifescope::test
