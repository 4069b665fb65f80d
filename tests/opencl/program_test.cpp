#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "core/opencl/binary_cache.hpp"
#include "core/opencl/queue.hpp"
#include "core/opencl/sealed_binary.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/local_device.hpp"
#include "tests/support/shell.hpp"

namespace lifescope::test {
namespace {

using opencl::Kernel;
using opencl::Program;
using opencl::WorkSize;
using testing::AllOf;
using testing::HasSubstr;

constexpr const char* kHelper = "int twice(int x) { return 2 * x; }\n";
constexpr const char* kUser =
    "kernel void put(global int* out, int x) { *out = twice(x) + EXTRA; }\n";
constexpr const char* kOptions = "-D EXTRA=1";

opencl::Device device() {
  return localInventory().find("");
}

std::string wholeSource() {
  return std::string(kHelper) + kUser;
}

int resultOf(const Program& program) {
  opencl::Queue queue(program.device());
  const cl::Buffer out = queue.allocate(sizeof(int));
  queue.launch(Kernel(program, "put").with(out, 20), WorkSize({1}));
  int result = 0;
  queue.read(out, std::span(&result, 1));
  return result;
}

TEST(Program, FromOneSourceAndAllOfItReadBack) {
  const Program program = Program::fromSource(device(), wholeSource());
  EXPECT_EQ(resultOf(program.build(kOptions)), 41);
  EXPECT_EQ(program.source(), wholeSource());
  EXPECT_THAT(program.kernelNames(), testing::ElementsAre("put"));
}

TEST(Program, FromSeveralSourcesAndFromABinary) {
  EXPECT_EQ(resultOf(Program::fromSources(device(), {kHelper, kUser}).build(kOptions)), 41);
  const Program files = Program::fromSources(
      device(), {opencl::namedSource("a \"odd\\.cl", std::string(kHelper) + "// no newline"),
                 opencl::namedSource("b.cl", kUser)});
  EXPECT_EQ(resultOf(files.build(kOptions)), 41);
  EXPECT_EQ(resultOf(Program::fromBinary(device(), files.binary()).build()), 41);
}

TEST(Program, EachFailureToMakeOneHasItsCause) {
  EXPECT_THAT(errorOf([] { Program::fromSources(device(), {}); }), HasSubstr("there is no source"));
  EXPECT_THAT(errorOf([] { Program::fromBinary(device(), ""); }),
              HasSubstr("clCreateProgramWithBinary"));
  EXPECT_THAT(errorOf([] { Program::fromBinary(device(), std::string(200, 'x')).build(); }),
              HasSubstr("failed with CL_"));
  EXPECT_THAT(errorOf([] { Program::fromSource(device(), kHelper).build("--nonsense"); }),
              HasSubstr("clBuildProgram"));
  EXPECT_THAT(errorOf([] { Program::fromSource(device(), kHelper).binary(); }),
              HasSubstr("not been built"));
}

TEST(Program, AFailedBuildCarriesALogThatNamesTheFileAndLine) {
  const Program program = Program::fromSources(
      device(), {opencl::namedSource("a.cl", kHelper),
                 opencl::namedSource("b.cl", "\nkernel void k() { misspelt = 1; }")});
  EXPECT_THAT(errorOf([&] { program.build(); }),
              AllOf(HasSubstr("clBuildProgram failed with CL_BUILD_PROGRAM_FAILURE"),
                    HasSubstr("misspelt")));
  EXPECT_THAT(program.log(), HasSubstr("b.cl:2:"));
}

TEST(Program, ALogThatCountsLinesOfTheWholeIsGivenTheFilesOwn) {
  const std::string source =
      opencl::namedSource("a.cl", "one\ntwo") + opencl::namedSource("b.cl", "three");
  EXPECT_EQ(opencl::withSourceNames("<kernel>:3:1: x\n<kernel>:5:9: y <kernel>:", source),
            "a.cl:2:1: x\nb.cl:1:9: y <kernel>:");
}

TEST(Kernel, EachFailureToMakeOrLaunchOneHasItsCause) {
  const Program program = Program::fromSource(device(), wholeSource() + "kernel void other() {}");
  EXPECT_THAT(errorOf([&] { Kernel(program, "put"); }), HasSubstr("has not been built"));
  program.build(kOptions);
  EXPECT_THAT(errorOf([&] { Kernel(program, "putt"); }),
              AllOf(HasSubstr("CL_INVALID_KERNEL_NAME"), HasSubstr("other, put")));
  opencl::Queue queue(device());
  const cl::Buffer out = queue.allocate(sizeof(int));
  Kernel kernel(program, "put");
  EXPECT_THAT(errorOf([&] { queue.launch(kernel, WorkSize({1})); }),
              HasSubstr("arguments have been set"));
  EXPECT_THAT(errorOf([&] { kernel.with(out); }),
              HasSubstr("put takes 2 arguments, and was given 1"));
  EXPECT_THAT(errorOf([&] { kernel.with(out, cl_long{1}); }),
              AllOf(HasSubstr("CL_INVALID_ARG_SIZE"), HasSubstr("argument 2 of put")));
  EXPECT_THAT(
      errorOf([&] { queue.launch(kernel.with(out, 1), WorkSize({1 << 20}).withLocal({1 << 20})); }),
      AllOf(HasSubstr("clEnqueueNDRangeKernel"), HasSubstr("local size")));
}

TEST(Kernel, ObjectsMayGoInAnyOrderWhileWorkIsQueued) {
  auto queue = std::make_unique<opencl::Queue>(device());
  const cl::Buffer out = queue->allocate(sizeof(int));
  queue->launch(
      Kernel(Program::fromSource(device(), wholeSource()).build(kOptions), "put").with(out, 3),
      WorkSize({1}));
  queue.reset();
  int result = 0;
  opencl::Queue(device()).read(out, std::span(&result, 1));
  EXPECT_EQ(result, 7);
}

TEST(BinaryCache, HitsOnlyForTheSameSourceAndOptionsAndSurvivesDamage) {
  const Scratch folder;
  const opencl::BinaryCache cache(system::CacheFolder(folder / "cache"));
  EXPECT_FALSE(cache.find(device(), wholeSource(), kOptions));
  cache.program(device(), wholeSource(), kOptions);
  const auto hit = cache.find(device(), wholeSource(), kOptions);
  ASSERT_TRUE(hit);
  EXPECT_EQ(resultOf(*hit), 41);
  EXPECT_FALSE(cache.find(device(), wholeSource(), "-D EXTRA=2"));
  EXPECT_FALSE(cache.find(device(), wholeSource() + " ", kOptions));
  const std::filesystem::path entry = *std::filesystem::directory_iterator(folder / "cache");
  std::filesystem::resize_file(entry, std::filesystem::file_size(entry) - 9);
  EXPECT_FALSE(cache.find(device(), wholeSource(), kOptions));
  EXPECT_EQ(resultOf(cache.program(device(), wholeSource(), kOptions)), 41);
  EXPECT_TRUE(cache.find(device(), wholeSource(), kOptions));
}

TEST(BinaryCache, AFolderThatCannotBeWrittenOnlyMeansABuild) {
  const Scratch folder;
  const opencl::BinaryCache cache(system::CacheFolder(folder.write("a file", "") / "cache"));
  EXPECT_EQ(resultOf(cache.program(device(), wholeSource(), kOptions)), 41);
}

TEST(BinaryCache, ABinaryGoesStaleWithItsDriver) {
  opencl::DeviceFacts facts = device().facts();
  const std::string sealed = opencl::sealBinary(facts, "bytes");
  EXPECT_EQ(opencl::unsealBinary(facts, sealed), "bytes");
  facts.driverVersion += ".1";
  EXPECT_THAT(errorOf([&] { opencl::unsealBinary(facts, sealed); }),
              HasSubstr("another device or driver"));
}

TEST(BinaryCache, AProcessBuildsEachProgramOnce) {
  EXPECT_EQ(opencl::cachedProgram(device(), kHelper).handle()(),
            opencl::cachedProgram(device(), kHelper).handle()());
}

WorkSize anyWorkSize(Random& random, const std::vector<std::size_t>& sides) {
  const auto any = [&](std::size_t dimensions, const std::vector<std::size_t>& from) {
    opencl::Extent extent;
    std::ranges::generate_n(std::back_inserter(extent),
                            std::ssize(from) == 0 ? 0 : static_cast<int>(dimensions),
                            [&] { return from[between(random, 0, std::ssize(from) - 1)]; });
    return extent;
  };
  const auto dimensions = static_cast<std::size_t>(between(random, 1, 3));
  return WorkSize(any(dimensions, sides))
      .withOffset(any(dimensions, {0, 5, 1000}))
      .withLocal(any(dimensions, between(random, 0, 3) == 0
                                     ? std::vector<std::size_t>{}
                                     : std::vector<std::size_t>{1, 7, 64, 5000}));
}

RC_GTEST_PROP(WorkSize, AFitRespectsEveryLimitAndKeepsTheWork, (unsigned seed)) {
  Random random(seed);
  const WorkSize wanted = anyWorkSize(random, {1, 17, 96, 1000, 65'537, 1 << 20});
  const opencl::WorkLimits limits{{1024, between(random, 0, 1) == 0 ? 1U : 64U, 8},
                                  static_cast<std::size_t>(between(random, 1, 1024))};
  const WorkSize fitted = wanted.fitted(limits);
  RC_ASSERT(fitted.withLocal(wanted.local()) == wanted);
  std::size_t items = 1;
  for (std::size_t axis = 0; axis < fitted.dimensions(); ++axis) {
    RC_ASSERT(fitted.local()[axis] <= limits.perDimension[axis]);
    RC_ASSERT(fitted.global()[axis] % fitted.local()[axis] == 0U);
    items *= fitted.local()[axis];
  }
  RC_ASSERT(items <= limits.perGroup);
  RC_ASSERT(fitted.fitted(limits) == fitted);
}

TEST(WorkSize, FittedSizesLaunchAndCoverEveryItemOnce) {
  Kernel kernel(opencl::cachedProgram(device(), R"(
      kernel void mark(global int* counts, ulong4 offset) {
        const size_t x = get_global_id(0) - offset.x, y = get_global_id(1) - offset.y, z = get_global_id(2) - offset.z;
        atomic_inc(counts + (z * get_global_size(1) + y) * get_global_size(0) + x);
      })"),
                "mark");
  opencl::Queue queue(device());
  Random random(1);
  // PoCL compiles anew for each local size, which limits how many can be tried.
  for (int turn = 0; turn < 25; ++turn) {
    const WorkSize size = anyWorkSize(random, {1, 13, 128}).fitted(kernel.limits());
    cl_ulong4 offset{};
    std::ranges::copy(size.offset(), offset.s);
    std::size_t items = 1;
    for (const std::size_t side : size.global()) items *= side;
    std::vector<int> counts(items);
    const cl::Buffer buffer = queue.allocate(items * sizeof(int));
    queue.write<int>(buffer, counts);
    queue.launch(kernel.with(buffer, offset), size);
    queue.read<int>(buffer, counts);
    ASSERT_EQ(std::ranges::count(counts, 1), std::ssize(counts)) << opencl::describe(size.global());
  }
}

TEST(WorkSize, WhatCannotBeFittedFailsWithTheReason) {
  const Kernel strict(
      Program::fromSource(device(),
                          "__attribute__((reqd_work_group_size(8, 2, 1))) kernel void k() {}")
          .build(),
      "k");
  EXPECT_EQ(WorkSize({16, 4}).withLocal({1, 1}).fitted(strict.limits()).local(),
            (opencl::Extent{8, 2}));
  EXPECT_THAT(errorOf([&] { WorkSize({12, 4}).fitted(strict.limits()); }),
              HasSubstr("do not divide"));
  EXPECT_THAT(errorOf([] { WorkSize({8, 8}).fitted({{64}, 64}); }), HasSubstr("only 1 dimension"));
  EXPECT_THAT(errorOf([] { WorkSize({200}).withOffset({100}).fitted({{64}, 64, {}, 255}); }),
              HasSubstr("can count"));
  EXPECT_THAT(errorOf([] { WorkSize({8, 8}).withLocal({4}); }),
              HasSubstr("local size has 1 dimension"));
  EXPECT_THAT(errorOf([] { WorkSize({8, 0}); }), HasSubstr("cannot be 0"));
}

}  // namespace
}  // namespace lifescope::test
