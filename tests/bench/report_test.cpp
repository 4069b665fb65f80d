#include <gmock/gmock.h>

#include "core/bench/explanation.hpp"
#include "core/bench/tables.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/shell.hpp"

#include <nlohmann/json.hpp>

namespace lifescope::test {
namespace {

using namespace bench;
using testing::ElementsAre;
using testing::HasSubstr;

const Contender kCpu{"cpu"};
const Contender kGpu{"opencl", "=Card", "0:0"};
const Contender kGpuReading{"opencl", "=Card", "0:0", Launching::WithReadBack};
const Contender kGpuSingly{"opencl", "=Card", "0:0", Launching::EachGeneration};

Result life(const Contender& who, Coord side, double seconds, bool verified = true) {
  return {{Workload::Life, who, side, {}, Laws{{}, Grid::torus(side, side)}.text()},
          {seconds, seconds / 2, seconds * 2},
          static_cast<double>(side * side),
          0,
          8,
          verified};
}

Result explained(Result result, const opencl::TimeShares& seconds) {
  result.breakdown = Breakdown{seconds, 8, 0.5, 0.25};
  return result;
}

Report reportOf(const std::vector<Result>& results) {
  Report report = Report::begin({});
  report.results = results;
  return report;
}

std::vector<std::string> verdictOn(const std::vector<Result>& results) {
  return inWords({}, crossoversOf(seriesIn(reportOf(results), "B3/S23")));
}

TEST(Comparison, TheCrossoverIsWhereTheDeviceGoesAheadForGood) {
  EXPECT_THAT(
      verdictOn({life(kCpu, 64, 2), life(kCpu, 128, 2), life(kCpu, 256, 4), life(kCpu, 512, 20),
                 life(kGpu, 64, 1), life(kGpu, 128, 3), life(kGpu, 512, 2), life(kGpu, 256, 3),
                 life(kGpu, 1024, 9), life(kGpuReading, 64, 1), life(kGpuReading, 512, 40),
                 life(kGpuSingly, 256, 5), life(kGpuSingly, 512, 5)}),
      ElementsAre("=Card wins from 256²: at 512² it is 10× faster than the CPU. With one "
                  "generation a launch it wins from 512². With read-back it trails."));
}

TEST(Comparison, AWrongResultIsNeverRanked) {
  const std::vector results{life(kCpu, 64, 2), life(kGpu, 64, 3), life(kCpu, 128, 2),
                            life(kGpu, 128, 1e-9, false)};
  EXPECT_THAT(verdictOn(results), ElementsAre(HasSubstr("trails: at 64²")));
  std::vector<Result> best = bestOf(reportOf(results), "B3/S23");
  std::ranges::sort(best, ranksBefore);
  EXPECT_THAT(best, ElementsAre(results[2], results[3]));
  EXPECT_EQ(rowOf({}, results[3]).back(), "WRONG RESULT");
  EXPECT_THAT(rowOf({}, results[3]), testing::Not(testing::Contains(HasSubstr("cells/s"))));
}

TEST(Explanation, IsOfTheLastBoardThatTheDeviceLosesAndOfItsNearestCeiling) {
  Report report = reportOf({life(kCpu, 64, 1), life(kCpu, 128, 2), life(kCpu, 256, 16),
                            explained(life(kGpu, 64, 4), {3, 1, 0, 4}),
                            explained(life(kGpu, 128, 4), {93, 5, 2, 99}),
                            explained(life(kGpu, 256, 8), {1, 8, 0, 9}),
                            explained(life(kGpuReading, 256, 32), {1, 8, 27, 32})});
  // The kernel makes 4,096 gates a second, at 2 for each byte.
  report.hardware.devices = {{"0:0", "=Card", "GPU", "", "", 1, 2, opencl::Ceilings{4096, 1e6, 1}}};
  const std::vector<Explanation> all = explanationsIn(report, "B3/S23");
  ASSERT_EQ(all.size(), 2U);
  EXPECT_EQ(all[0].sentence,
            "At 128², 93% of the time is the cost of launching; =Card wins from 256².");
  EXPECT_EQ(all[0].limit, "At 256² the kernel does 50% of what the device's memory allows.");
  EXPECT_EQ(all[1].sentence,
            "At 256², 75% of the time is copying the cells to the host; launched so, =Card is 2× "
            "slower than the CPU there.");
  report.hardware.devices[0].ceilings = opencl::Ceilings{1e6, 5120, 1};
  EXPECT_THAT(explanationsIn(report, "B3/S23")[0].limit,
              HasSubstr("80% of what the device's logic"));
}

TEST(BenchReport, SurvivesJsonAndStaysTextInCsv) {
  Report report =
      reportOf({life(kGpuReading, 64, 0.25),
                {{Workload::Gemm, kGpu, 99, Precision::ComplexDouble}, {2, 1, 3}, 8, 30}});
  report.add(Skipped{{Workload::Axpy, kCpu, 5}, "too \"large\", by far"});
  report.add(explained(life(kGpuSingly, 64, 4), {2, 1, 0, 3.5}));
  report.hardware.devices = {{"0:0", "=Card", "GPU", "", "", 1, 2, opencl::Ceilings{3, 4, 5}}};
  EXPECT_EQ(Report::fromJson(report.toJson()), report);
  const std::string csv = csvOf({&report, 1});
  EXPECT_THAT(
      csv,
      HasSubstr(
          R"(,life,"B3/S23:T64,64",,opencl,'=Card,0:0,,yes,64,0.25,0.125,0.5,0,16384,cells/s,checked)"));
  EXPECT_THAT(csv, HasSubstr(",checked,yes,2,1,0,3.5"));
  EXPECT_THAT(csv, HasSubstr(R"(,"skipped: too ""large"", by far")"));
}

TEST(BenchReport, TellsTwinDevicesAndOblongBoardsApart) {
  Hardware hardware;
  hardware.devices = {{"0:0", "=Card", "GPU", "", ""}};
  EXPECT_EQ(hardware.labelOf({{}, kGpu}), "=Card");
  hardware.devices.push_back({"0:1", "=Card", "GPU", "", ""});
  EXPECT_EQ(hardware.labelOf({{}, kGpuReading}), "=Card [0:0], with read-back");
  EXPECT_EQ((Case{{}, kCpu, 100, {}, "B3/S23:K100*,50"}.sizeText()), "100 × 50");
}

TEST(BenchReport, Version1StillOpensWhole) {
  const Report report = Report::fromFile(SAMPLES "/stored/bench-1.json");
  EXPECT_THAT(report.hardware.name(), HasSubstr("H100"));
  auto stored = nlohmann::json::parse(contentsOf(SAMPLES "/stored/bench-1.json"));
  stored.erase("version");
  for (const auto& change : nlohmann::json::diff(stored, nlohmann::json::parse(report.toJson())))
    EXPECT_EQ(change["op"], "add") << change;
  EXPECT_EQ(seriesIn(report, "B3/S23").back().contender.launching, Launching::WithReadBack);
}

TEST(BenchReport, Version2StillOpensWhole) {
  const Report report = Report::fromFile(SAMPLES "/stored/bench-2.json");
  EXPECT_EQ(explanationsIn(report, "B3/S23").size(), 3U);
  EXPECT_EQ(report.toJson(), contentsOf(SAMPLES "/stored/bench-2.json"));
}

TEST(BenchReport, RefusesWhatCannotBeCharted) {
  const std::string sound = reportOf({life(kCpu, 64, 0.25)}).toJson();
  const auto errorWith = [&](const std::string& from, const std::string& to) {
    std::string text = sound;
    return errorOf([&] { Report::fromJson(text.replace(text.find(from), from.size(), to)); });
  };
  EXPECT_THAT(errorWith("0.25", "0"), HasSubstr("median_seconds cannot be 0"));
  EXPECT_THAT(errorWith("0.25", "1e300"), HasSubstr("median_seconds cannot be"));
  EXPECT_THAT(errorWith("0.25", "\"fast\""), HasSubstr("not a whole report"));
  EXPECT_THAT(errorWith("\"life\"", "\"chess\""), HasSubstr("unknown workload \"chess\""));
  EXPECT_THAT(errorWith("\"version\": 2", "\"version\": 3"), HasSubstr("newer Lifescope"));
  EXPECT_THAT(errorWith("lifescope-bench", "lifescope-devices"), HasSubstr("lifescope-cli bench"));
  EXPECT_THAT(errorWith("\"cpu\"", '"' + std::string(5000, 'x') + '"'), HasSubstr("longer than"));
  std::vector<Result> crowd;
  crowd.reserve(65);
  for (int index = 0; index < 65; ++index)
    crowd.push_back(life({"opencl", std::to_string(index)}, 64, 1));
  EXPECT_THAT(errorOf([&] { Report::fromJson(reportOf(crowd).toJson()); }),
              HasSubstr("64 contenders"));
  EXPECT_THAT(errorOf([&] { Report::fromJson(sound.substr(0, 200)); }), HasSubstr("not a whole"));
}

}  // namespace
}  // namespace lifescope::test
