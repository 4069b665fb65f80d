// However a run ends, its work is kept.

#include <gmock/gmock.h>

#include <csignal>

#include "core/formats/pattern_file.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/shell.hpp"

namespace lifescope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Keeping : public testing::Test {
 protected:
  Keeping() { formats::writeFile(folder_ / "gun.rle", gun_); }

  Ran run(const std::string& arguments) { return shell(folder_, kRun + arguments); }

  /// Starts a run with no end, and goes on with `then` once it has stepped for a while.
  Ran interrupt(const std::string& arguments, const std::string& then) {
    return shell(folder_, "env --default-signal " + kRun + arguments + R"sh( & run=$!
        ticks() { cut -d' ' -f14 /proc/$run/stat; }
        until [ "$(ticks)" -ge 40 ]; do sleep 0.02; done; )sh" +
                              then + "; wait $run");
  }

  const std::string kRun = "'" CLI_PROGRAM "' run ";
  const Board gun_{{}, cells(kGosperGun)};
  Scratch folder_;
};

TEST_F(Keeping, AnOutputThatCannotBeWrittenIsRefusedBeforeTheRun) {
  std::filesystem::create_directory(folder_ / "folder.rle");
  for (const auto& [name, cause] :
       {std::pair{"missing/x.rle", "No such file"}, {"folder.rle", "Is a directory"}}) {
    const Ran ran = run(std::string("gun.rle --engine cpu --generations 1e15 --output ") + name);
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, AllOf(HasSubstr(name), HasSubstr("cannot be saved"), HasSubstr(cause)));
  }
}

TEST_F(Keeping, APatternThatOutgrowsItsBudgetIsSavedWithinIt) {
  const auto peakMebibytes = [this](const std::string& arguments) {
    shell(folder_, "env OCL_ICD_VENDORS=none time -f %M -o peak " + kRun + arguments);
    return std::stod(shell(folder_, "tail -1 peak").out) / 1024;
  };
  const double idle = peakMebibytes("gun.rle --engine cpu");
  EXPECT_LT(
      peakMebibytes("--soup 6500 --rule B2/S --generations 1e6 --memory 32M --output x.mc") - idle,
      32 * 1.5);
  EXPECT_GT(formats::readFile(folder_ / "x.mc").board.generation, 0U);
}

TEST_F(Keeping, ASoupOverTheBudgetIsRefusedBeforeItIsMade) {
  const Ran ran = shell(folder_, "ulimit -d 500000; " + kRun + "--soup 80000x80000 --memory 64M");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, HasSubstr("memory budget of 64 MiB"));
  EXPECT_EQ(run("--soup 20000x20000 --density 0.00002 --memory 64M --engine cpu").status, 0);
}

TEST_F(Keeping, ASignalSavesTheGenerationReached) {
  for (const auto& [name, number] :
       {std::pair{"INT", SIGINT}, {"TERM", SIGTERM}, {"HUP", SIGHUP}}) {
    const Ran ran = interrupt("gun.rle --engine cpu --generations 1e15 --output end.rle",
                              std::string("kill -") + name + " $run");
    EXPECT_EQ(ran.status, 128 + number);
    const Board end = formats::readFile(folder_ / "end.rle").board;
    EXPECT_THAT(ran.err, HasSubstr("stopped at generation " + formatCount(end.generation) +
                                   ": it was sent SIG" + name));
    EXPECT_EQ(end, advanced(gun_, end.generation, {EngineKind::HashLife}));
  }
}

TEST_F(Keeping, ASignalInTheMiddleOfHashLifesJumpKeepsTheJumpsBefore) {
  interrupt("--soup 64 --rule B2/S --engine hashlife --generations 2^40 --output end.mc",
            "kill $run");
  EXPECT_GT(formats::readFile(folder_ / "end.mc").board.generation, 0U);
}

TEST_F(Keeping, IfItsFolderHasGoneTheResultGoesToTheDataFolder) {
  std::filesystem::create_directory(folder_ / "out");
  const Ran ran = shell(folder_, "mkfifo in; XDG_DATA_HOME=$PWD/data " + kRun +
                                     "in --generations 9 --output out/end.rle & "
                                     "{ rmdir out; cat gun.rle; } >in; wait $!");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, AllOf(HasSubstr("end.rle was not saved"), HasSubstr("results/end.mc")));
  EXPECT_EQ(formats::readFile(folder_ / "data/lifescope/results/end.mc").board, advanced(gun_, 9));
}

TEST_F(Keeping, ASecondCtrlCQuitsAtOnce) {
  // Nothing reads the pipe, so saving never ends.
  shell(folder_, "mkfifo end.rle");
  const Ran ran = interrupt("gun.rle --engine cpu --generations 1e15 --output end.rle",
                            "kill -INT $run; sleep 0.5; kill -INT $run || exit 1");
  EXPECT_EQ(ran.status, 128 + SIGINT);
}

TEST_F(Keeping, AClosedPipeDoesNotStopTheSave) {
  // The run warns that a cell is outside the grid, and the pipe closes before it has its input.
  shell(folder_, "mkfifo in; " + kRun +
                     "in --rule B3/S23:T30,30 --generations 9 --output end.rle 2>&1 | "
                     "{ exec <&-; cat gun.rle >in; }");
  EXPECT_EQ(formats::readFile(folder_ / "end.rle").board.generation, 9U);
}

TEST_F(Keeping, WhatItsFormatCannotHoldIsSavedAsMacrocellUnderAFreeName) {
  folder_.write("end.mc", "someone's work");
  const Ran ran = run("gun.rle --engine hashlife --generations 1e12 --output end.cells");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, AllOf(HasSubstr("end.cells was not saved"), HasSubstr("as end-2.mc")));
  EXPECT_EQ(contentsOf(folder_ / "end.mc"), "someone's work");
  const Board end = formats::readFile(folder_ / "end-2.mc").board;
  EXPECT_EQ(end.generation, 1'000'000'000'000U);
  EXPECT_EQ(end.pattern.population(),
            advanced(gun_, end.generation, {EngineKind::HashLife}).pattern.population());
}

}  // namespace
}  // namespace lifescope::test
