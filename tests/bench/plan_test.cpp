#include "core/bench/plan.hpp"

#include <gmock/gmock.h>
#include <cstring>

#include "core/bench/blas_benchmark.hpp"
#include "core/bench/comparison.hpp"
#include "core/blas/backend.hpp"
#include "core/blas/blas.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/survey.hpp"

#include "core/devices/records.hpp"

namespace lifescope::test {
namespace {

using namespace bench;
using testing::Each;
using testing::Field;
using testing::HasSubstr;

std::vector<EngineId> bothEngines() {
  return {{EngineKind::Cpu}, EngineId::on(survey().inventory.find("cpu"))};
}

TEST(Plan, ASweepGoesOnUntilTheBoardNoLongerFits) {
  const Report report = Plan{.engines = bothEngines(),
                             .budget = {.host = 1 << 20},
                             .laws = Laws::parse("B36/S23:P9,9"),
                             .sweepSeconds = Plan::kFullSweepSeconds}
                            .run();
  const std::vector<Series> all = seriesIn(report, "B36/S23:P");
  ASSERT_EQ(all.size(), 4U);
  EXPECT_EQ(all[2].contender.launching, Launching::EachGeneration);
  EXPECT_EQ(all[3].contender.launching, Launching::WithReadBack);
  for (const Series& series : all) {
    EXPECT_EQ(series.results.front().measured.size, 64);
    EXPECT_EQ(series.results.back().measured.size, 512);
  }
  EXPECT_THAT(report.results, Each(Field(&Result::verified, true)));
  EXPECT_THAT(report.skipped,
              AllOf(testing::SizeIs(4), Each(Field(&Skipped::reason, HasSubstr("1 MiB")))));
}

TEST(Plan, ExplainingGivesEachDeviceItsCeilingsAndBreakdownsAndKeepsItsRecord) {
  const Report report = Plan{.engines = bothEngines(),
                             .budget = {.host = 64 << 20},
                             .grids = {Grid::torus(256, 256)},
                             .explain = true}
                            .run();
  ASSERT_EQ(report.results.size(), 2U);
  EXPECT_FALSE(report.results[0].breakdown);
  const Breakdown parts = report.results[1].breakdown.value();
  EXPECT_GT(parts.seconds.kernel, 0);
  EXPECT_GT(parts.seconds.transfer, 0);
  EXPECT_GT(parts.seconds.total, 0);
  EXPECT_GT(parts.gatesPerCell, parts.bytesPerCell);
  const devices::Record record = devices::Records().of(bothEngines()[1].device->facts());
  EXPECT_TRUE(record.ceilings && record.speed);
  EXPECT_EQ(report.hardware.devices.at(0).ceilings, record.ceilings);
}

TEST(Plan, ASweepWithNoTimeLeftSaysSo) {
  const Report report = Plan{.engines = {{EngineKind::Cpu}}, .sweepSeconds = 1e-9}.run();
  EXPECT_EQ(report.results.size(), 1U);
  EXPECT_THAT(report.skipped, ElementsAre(Field(&Skipped::reason, HasSubstr("too long"))));
}

TEST(Plan, BlasIsTimedAndCheckedInAChildOnEachBackEnd) {
  using enum Workload;
  const Report report = Plan{.workloads = {Axpy, Gemv, Upload, Download, Latency},
                             .engines = bothEngines(),
                             .sizes = {101}}
                            .run();
  EXPECT_EQ(report.results.size(), 2U + 5U);
  EXPECT_THAT(report.results, Each(Field(&Result::verified, true)));

  const Report gemm =
      Plan{.workloads = {Gemm}, .engines = {{EngineKind::Cpu}}, .sizes = {67, 2'000'000'000}}.run(
          {});
  ASSERT_EQ(gemm.results.size(), 4U);
  EXPECT_THAT(gemm.results, Each(Field(&Result::verified, true)));
  EXPECT_EQ(gemm.results.back().work, 8 * 67 * 67 * 67);
  EXPECT_THAT(gemm.skipped,
              AllOf(testing::SizeIs(4), Each(Field(&Skipped::reason, HasSubstr("too large")))));
}

TEST(Plan, CancellingKeepsWhatWasAnnounced) {
  std::stop_source stop;
  int measured = 0;
  const Plan plan{.workloads = {Workload::Gemm}, .engines = {{EngineKind::Cpu}}, .sizes = {8}};
  const Observer observer{.measured = [&](const Result&) { ++measured, stop.request_stop(); }};
  EXPECT_THROW(plan.run({.stop = stop.get_token()}, observer), Interruption);
  EXPECT_EQ(measured, 1);
}

/// Routines that leave their results as they were, on a device without doubles.
template <blas::Scalar T>
struct Idle final : blas::Routines<T> {
  using X = blas::RawVector<T>;
  using A = blas::RawMatrix<T>;
  blas::Real<T> asum(X) override { return 0; }
  blas::Real<T> nrm2(X) override { return 0; }
  T dot(bool, X, X) override { return 0; }
  void axpy(T, X, X) override {}
  void copy(X, X) override {}
  void scal(T, X) override {}
  void gemv(blas::Transpose, T, A, X, T, X) override {}
  void ger(bool, T, X, X, A) override {}
  void gemm(blas::Transpose, blas::Transpose, T, A, A, T, A) override {}
  void trsm(const blas::TrsmOptions&, T, A, A) override {}
};

struct IdleBackend final : blas::Backend {
  IdleBackend() { makeRoutines<Idle>(); }
  std::string name() const override { return "Idle"; }
  bool hasDoubles() const override { return false; }
  void finish() override {}
  blas::Memory allocate(std::size_t bytes) override { return {std::malloc(bytes), std::free}; }
  void write(const blas::Block&, const std::byte*) override {}
  void read(const blas::Block& from, std::byte* to) override { std::memset(to, 0, from.bytes()); }
  void clear(const blas::Block&) override {}
  void copy(const blas::Block&, void*) override {}
};

TEST(BlasBenchmark, MarksWrongResultsAndSaysWhenThereAreNoDoubles) {
  using enum Workload;
  const blas::Blas idle(std::make_shared<IdleBackend>());
  for (const Workload workload : {Axpy, Gemv, Gemm, Upload, Download})
    EXPECT_FALSE(measure(Case{workload, {}, 9}, idle).verified);
  EXPECT_FALSE(measure(Case{Latency, {}, 1}, idle).verified);
  EXPECT_EQ(errorOf([&] { measure(Case{Gemm, {}, 9, Precision::ComplexDouble}, idle); }),
            "Idle has no double precision");
}

}  // namespace
}  // namespace lifescope::test
