#include <gmock/gmock.h>

#include <thread>

#include "core/lab/examples.hpp"
#include "core/lab/lab_engine.hpp"
#include "core/lab/wording.hpp"
#include "core/session/session.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/kernels.hpp"
#include "tests/support/shell.hpp"
#include "tests/support/survey.hpp"

#include "core/lab/build_log.hpp"

namespace lifescope::test {
namespace {

using lab::Status;
using testing::AllOf;
using testing::HasSubstr;

lab::Trial trialOf(const std::string& source, lab::Size size = {128, 128}) {
  return {{{{"k.cl", source}}, {}, lab::Settings::in(source)}, survey().inventory.find(""), size};
}

TEST(Trial, EachExampleIsCorrectAndTimed) {
  ASSERT_EQ(lab::examples().size(), 4U);
  for (const lab::Example& example : lab::examples()) {
    const lab::Verdict verdict = trialOf(std::string(example.text), {256, 200}).run(true);
    ASSERT_EQ(verdict.status, Status::Correct)
        << example.file << headlineOf(verdict) << verdict.buildLog;
    EXPECT_EQ(verdict.edges, lab::Edges::Wrapped);
    const lab::Timing& timing = verdict.timings.back();
    EXPECT_EQ(timing.size, (lab::Size{256, 200}));
    EXPECT_GT(std::min({timing.kernel, timing.withReadBack, timing.baseline.plainLoop,
                        timing.baseline.cpu, timing.baseline.builtIn}),
              0);
  }
}

TEST(Trial, DeadEdgesAreAcceptedAndNamed) {
  const lab::Verdict verdict =
      trialOf(kernelWith("", "if (y < 0 || y >= rows || x < 0 || x >= columns) continue;")).run();
  EXPECT_THAT(headlineOf(verdict), HasSubstr("Correct, with dead edges"));
}

TEST(Trial, AWrongKernelShowsItsFirstWrongCell) {
  const lab::Verdict verdict =
      trialOf(kernelWith("if (n == 6 && !matrix[i]) next = 1;")).run();  // HighLife
  ASSERT_EQ(verdict.status, Status::Wrong);
  const lab::WrongCell wrong = lab::WrongCell::firstOf(verdict.failure.value());
  EXPECT_EQ(std::ranges::count(wrong.neighbourhood, true), 6);
  EXPECT_FALSE(wrong.neighbourhood[4] || wrong.expected);
  EXPECT_THAT(detailsOf(verdict),
              AllOf(HasSubstr("B36/S23 (HighLife)"), HasSubstr("dead, with 6 live neighbours"),
                    HasSubstr("Expected: 0"), HasSubstr("Actual:   1")));

  const lab::Verdict one =
      trialOf(kernelWith("if (i == 2 * columns + 5 || i == 9 * columns) next = 7;")).run();
  EXPECT_EQ(lab::WrongCell::firstOf(one.failure.value()).cell, (Point{5, 2}));
  EXPECT_EQ(lab::WrongCell::firstOf(one.failure.value()).actual, 7);
}

TEST(Trial, TheUsualSlipsAreCaught) {
  EXPECT_THAT(detailsOf(trialOf(kernelWith("if (!next) return;")).run()),
              HasSubstr("never written"));
  EXPECT_EQ(trialOf(kernelWith("", "x &= columns - 1;")).run().status, Status::Wrong);
  EXPECT_EQ(
      trialOf(kernelWith(
                  "int any = 0; for (int j = 0; j < 600; ++j) any |= matrix[j]; if (!any) return;"))
          .run()
          .status,
      Status::Wrong);
  const std::string readsBeyond =
      "if (x >= 0 && x < columns) n += matrix[y * columns + x] == 1; continue;";
  EXPECT_THAT(detailsOf(trialOf(kernelWith("", readsBeyond)).run()),
              HasSubstr("All the wrong cells are at the edges"));
  EXPECT_EQ(trialOf(kernelWith("if (rows == 128 && i == 77) next ^= 1;")).run().status,
            Status::Wrong);
}

TEST(Trial, WhatDoesNotBuildOrCannotBeBoundSaysWhy) {
  const lab::Verdict broken = trialOf("\n\nkernel void gameOfLifeKernel() { nonsense; }").run();
  EXPECT_EQ(broken.status, Status::BuildFailed);
  EXPECT_EQ(lab::placeIn(broken.buildLog), (lab::LogPlace{3, 34})) << broken.buildLog;
  for (const auto& [source, cause] :
       {std::pair{"// lifescope-kernel 2: name=mine\nkernel void life() {}", "it has life"},
        {"kernel void life(global const uchar* cells, global float* next) {}",
         "argument 1, uchar* cells, was not understood"},
        {"kernel void life(int rows) {}", "no buffer or image"},
        {"typedef struct { int a, b; } Pair;\nkernel void life(global int* m, global int* n, Pair "
         "sizes) {}",
         "argument 3, Pair sizes, was not understood"}}) {
    const lab::Verdict verdict = trialOf(source).run();
    EXPECT_EQ(verdict.status, Status::BuildFailed);
    EXPECT_THAT(headlineOf(verdict), HasSubstr(cause));
  }
}

TEST(Trial, AWildWriteFarOrNearIsACrash) {
  EXPECT_EQ(trialOf(kernelWith(kWildWrite)).run().status, Status::Crashed);
  EXPECT_THAT(headlineOf(trialOf(kernelWith("if (i == 0) result[rows * columns] = 0;")).run()),
              HasSubstr("Crashed: it wrote past the end"));
}

TEST(Trial, AnEndlessKernelTimesOutOrIsCancelled) {
  lab::Trial trial = trialOf(kernelWith(kEndlessLoop));
  trial.timeoutSeconds = 0.5;
  EXPECT_EQ(trial.run().status, Status::TimedOut);
  trial.timeoutSeconds = 1000;
  std::stop_source stop;
  const std::jthread user([&] {
    std::this_thread::sleep_for(std::chrono::seconds(1));  // its build is cached by now
    stop.request_stop();
  });
  EXPECT_THROW(trial.run(false, {.stop = stop.get_token()}), Interruption);
}

TEST(Trial, NameOffsetOptionsAndLocalSizeReachTheKernel) {
  const std::string body = kernelWith("if (get_local_size(0) != GROUP) next = 2;");
  const std::string line =
      "// lifescope-kernel 1: name=mine local=8 offset=40 options=-D GROUP=8 -D "
      "gameOfLifeKernel=mine\n";
  EXPECT_EQ(
      trialOf(line + "#define get_global_id(d) (get_global_id(d) - 40)\n" + body).run().status,
      Status::Correct);
  EXPECT_NE(trialOf(line + body).run().status, Status::Correct);
}

TEST(Trial, TheRowMayComeFirstAndAHeaderLieBesideTheSource) {
  const Scratch folder;
  std::filesystem::create_directory(folder / "my kernels");
  folder.write("my kernels/index.h",
               "#define get_global_id(d) (get_global_id(0) * columns + get_global_id(1))\n");
  lab::Trial trial = trialOf("");
  trial.spec = lab::Spec::fromFiles({folder.write(
      "my kernels/k.cl",
      "// lifescope-kernel 1: dimensions=2 first=row local=2,16\n#include \"index.h\"\n" +
          kernelWith(""))});
  EXPECT_EQ(trial.run().status, Status::Correct);
  trial.spec.settings = lab::Settings::in("// lifescope-kernel 2: dimensions=1");
  EXPECT_THAT(detailsOf(trial.run()), HasSubstr("in one dimension"));
}

TEST(Trial, ASweepChecksEachLocalSize) {
  const lab::Trial trial = trialOf(kernelWith("if (get_local_size(0) == 4) next = 0;"), {8, 6});
  const auto candidates = trial.sweep(trial.run());
  EXPECT_THAT(tableOf(candidates),
              testing::MatchesRegex(".*\n  1 .*s\n  4 +wrong\n  8 .*s\n  16 .*s\n"));
}

TEST(Trial, ASavedBinaryKeepsItsSettingsAndADamagedOneIsRefused) {
  const Scratch folder;
  lab::Trial trial = trialOf(std::string(lab::examples()[2].text));
  const std::string saved = trial.savedBinary();
  trial.spec = lab::Spec::fromFiles({folder.write("k.bin", saved)});
  EXPECT_TRUE(trial.spec.settings.binding().packed);
  EXPECT_EQ(trial.run().status, Status::Correct);
  trial.spec = lab::Spec::fromFiles({folder.write("k.bin", saved.substr(0, saved.size() - 5))});
  EXPECT_THAT(headlineOf(trial.run()), HasSubstr("damaged"));
}

TEST(Trial, BaselinesAreMeasuredOnce) {
  lab::Trial trial = trialOf(kernelWith(""));
  const lab::Baseline first = trial.run().timings.at(0).baseline;
  trial.spec.sources.front().text += "// changed\n";
  EXPECT_EQ(trial.run().timings.at(0).baseline, first);
}

class DrivingTest : public testing::Test {
 protected:
  void drive(const std::string& source, const Board& board) {
    const lab::Trial trial = trialOf(source);
    const lab::Verdict verdict = trial.run();
    ASSERT_EQ(verdict.status, Status::Correct);
    require(session_.load(board));
    live_.setEngine({EngineKind::OpenCl, trial.device.id(), engineOf(trial, verdict)});
  }

  std::string told_;
  Session session_{{.choice = {EngineKind::Cpu},
                    .devices = []() -> const drivers::Inventory& { return survey().inventory; }},
                   Session::kInteractive,
                   {[this](const SessionNotice& notice) { told_ += notice.message; }}};
  Replayer& live_ = session_.board();
};

TEST_F(DrivingTest, AKernelStepsABoardThroughEditsAndOddCounts) {
  Board expected{Laws::parse("B3/S23:T96,75"), soup(96, 75)};
  drive(std::string(lab::examples()[3].text), expected);
  EXPECT_EQ(live_.engine().value().label(), "Lab: gameOfLifeKernel");
  for (const Generation count : {16, 3, 29}) {
    const Edit edit{{}, soup(9, 9, count)};
    session_.apply({"Draw"}, edit);
    require(session_.advance(count));
    expected =
        advanced({expected.laws, edit.appliedTo(expected.pattern), expected.generation}, count);
    EXPECT_EQ(live_.board(), expected);
  }
  EXPECT_EQ(told_, "");
}

TEST_F(DrivingTest, ABoardThatItCannotTakeStaysWhereItIs) {
  drive(kernelWith(""), {{}, cells(kGlider)});
  EXPECT_THAT(told_, HasSubstr("only Life on a torus"));
  EXPECT_EQ(live_.engine().value().kind, EngineKind::Cpu);
}

TEST_F(DrivingTest, AKernelThatCrashesOnlyLaterLeavesTheBoardWhole) {
  const Board start{Laws::parse("B3/S23:T64,64"), cells(kGlider)};
  drive(kernelWith(std::string("int any = 0; for (int j = 0; j < 200; ++j) any |= matrix[j]; if "
                               "(!any && rows == 64) { ") +
                   kWildWrite + " }"),
        start);
  require(session_.advance(4));
  EXPECT_THAT(told_, HasSubstr("Lab: gameOfLifeKernel failed"));
  EXPECT_EQ(live_.board(), advanced(start, 4));
  require(session_.advance(4));
  EXPECT_EQ(live_.board(), advanced(start, 8));
}

}  // namespace
}  // namespace lifescope::test
