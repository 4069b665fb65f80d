#include <gmock/gmock.h>

#include "core/lab/lab_engine.hpp"
#include "core/lab/wording.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/kernels.hpp"
#include "tests/support/shell.hpp"
#include "tests/support/survey.hpp"

namespace lifescope::test {
namespace {

using testing::HasSubstr;

std::string conventionNamed(const std::string& name, const std::string& from = "",
                            const std::string& to = "") {
  std::string source = contentsOf(CONVENTIONS "/" + name + ".cl");
  return source.replace(source.find(from), from.size(), to);
}

lab::Trial trialOfText(const std::string& source) {
  // One for all, as a class's kernels have.
  static const auto kBaselines = std::make_shared<lab::Baselines>();
  return {{{{"k.cl", source}}, {}, lab::Settings::in(source)},
          survey().inventory.find(""),
          {96, 40},
          10,
          kBaselines};
}

struct Convention {
  const char* file;
  const char* settings;
};

class Conventions : public testing::TestWithParam<Convention> {};

TEST_P(Conventions, IsInferredAndCanDriveABoard) {
  const lab::Trial trial = trialOfText(conventionNamed(GetParam().file));
  const lab::Verdict verdict = trial.run();
  ASSERT_EQ(verdict.status, lab::Status::Correct)
      << headlineOf(verdict) << inferenceOf(verdict) << verdict.buildLog;
  EXPECT_THAT(lab::Settings::of(verdict.binding()).line(), HasSubstr(GetParam().settings));

  const Board start{{{}, lab::gridFor({}, {}, verdict).value()},
                    soup(verdict.size.columns, verdict.size.rows)};
  const auto engine = engineOf(trial, verdict)->make();
  require(engine->load(start));
  require(engine->advance(5, {}));
  EXPECT_EQ(engine->pattern(), advanced(start, 5).pattern);
}

INSTANTIATE_TEST_SUITE_P(Lab, Conventions,
                         testing::ValuesIn(std::to_array<Convention>(
                             {{"any-order", "args=out,height,in,width type=short"},
                              {"bits", "layout=bits"},
                              {"characters", "alive=88 dead=46"},
                              {"constants", "size=50x30"},
                              {"extras", "args=in,out,spare,width,height,1,local"},
                              {"floats", "width+height type=float"},
                              {"full-bytes", "type=uchar alive=255"},
                              {"image", "wrapping-sampler"},
                              {"macros", "macros=WIDTH:width,HEIGHT:height"},
                              {"named-step", "name=step"},
                              {"no-sizes", "args=in,out"},
                              {"one-side", "shape=square"},
                              {"padded", "rim=padded"},
                              {"rgba", "alive=0,200,0,255 dead=0,0,0,255"},
                              {"rim-kernels", "fill=ghost_rows"},
                              {"rows", "item=row"},
                              {"several", "name=mine"},
                              {"tiles", "local=8,8 round=up"},
                              {"untouched", "rim=counted"},
                              {"vectors", "8,12 type=uchar columns=4"}})),
                         [](const auto& each) {
                           std::string name = each.param.file;
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

TEST(Inference, NeverExcusesAFaultAndNamesItsKind) {
  for (const auto& [file, from, to, diagnosis] : std::to_array<std::array<const char*, 4>>(
           {{"no-sizes", "(x + u + w) % w", "clamp(x + u, 0, w - 1)", "at the edges"},
            {"floats", "(x + u + w) % w", "clamp(x + u, 0, w - 1)", "at the edges"},
            {"named-step", "% h * w", "% h * h", "rows and columns swapped"},
            {"no-sizes", "dst[y * w + x]", "dst[x * h + y]", "rows and columns swapped"},
            {"named-step", "sum += ", "sum += x + u < 0 && y + v < 0 ? 0 : ", "at the corners"},
            {"named-step", "(x + u + w) % w", "((x + u) & (w - 1))", "powers of two"},
            {"extras", "int sum = 0;", "if (x >= w / 8 * 8) return; int sum = 0;",
             "a multiple of something"},
            {"tiles", "  for (int v = ly;", "if (x < w) for (int v = ly;", ""},
            {"named-step", "dst[y * w + x]", "dst[(ushort)(y * w + x)]", "overflows"},
            {"full-bytes", "sum == 4", "sum == 5", "another rule, B3/S24"},
            {"one-side", "sum == 3 ||", "sum == 3 || sum == 9 ||", "B3/S238"},
            {"padded", "sum += ", "sum += u == 1 && v == -1 ? 0 : ", "the north-east"},
            {"rim-kernels", "row[w + 1] = row[1]", "row[w + 1] = row[2]", "at the edges"},
            {"tiles", "x - lx + u - 1", "x - lx + clamp(u - 1, 0, TILE - 1)",
             "borders of its work-groups"},
            {"no-sizes", "global const int* src, global int* dst) {",
             "global int* src) { global int* dst = src;", "in place"}})) {
    const lab::Verdict verdict = trialOfText(conventionNamed(file, from, to)).run();
    EXPECT_EQ(verdict.status, lab::Status::Wrong) << to << headlineOf(verdict);
    EXPECT_THAT(verdict.diagnosis, HasSubstr(diagnosis)) << to << inferenceOf(verdict);
  }
}

TEST(Inference, TellsOfCellsThatDifferFromRunToRun) {
  const lab::Verdict verdict =
      trialOfText("global uint runs;\n" +
                  kernelWith("if (i == 0) ++runs; if (i % 50 == 1) next = runs % 2;"))
          .run();
  EXPECT_THAT(verdict.diagnosis, HasSubstr("from run to run"))
      << headlineOf(verdict) << verdict.buildLog;
}

TEST(Inference, AWrongKernelIsNotPassedOverForARightOneAfterIt) {
  const lab::Verdict verdict = trialOfText(conventionNamed("no-sizes", "sum == 4", "sum == 5") +
                                           conventionNamed("named-step"))
                                   .run();
  EXPECT_EQ(verdict.status, lab::Status::Wrong);
  EXPECT_THAT(inferenceOf(verdict), HasSubstr("also has step"));
}

TEST(Inference, TheExamplesConventionHoldsWhateverItsBuffersAreCalled) {
  EXPECT_EQ(trialOfText("#define matrix m\n" + kernelWith("")).run().status, lab::Status::Correct);
  std::string swapped = kernelWith("");
  swapped.insert(swapped.find('{') + 1, "const int was = rows; rows = columns; columns = was;");
  EXPECT_THAT(trialOfText(swapped).run().diagnosis, HasSubstr("swapped"));
}

TEST(Inference, NeitherAMisspeltNameNorATinyBoardPasses) {
  EXPECT_EQ(trialOfText(kernelWith("next *= SCAEL;")).run().status, lab::Status::BuildFailed);
  EXPECT_EQ(
      trialOfText("// lifescope-kernel 2: size=1x1\n" + kernelWith("next = n == 4;")).run().status,
      lab::Status::Wrong);
}

TEST(Inference, DemandedEdgesAreHeldTo) {
  const std::string dead = "// lifescope-kernel 2: edges=dead\n";
  EXPECT_THAT(trialOfText(dead + conventionNamed("no-sizes")).run().diagnosis,
              HasSubstr("were to be dead"));
  EXPECT_EQ(trialOfText(dead + conventionNamed("untouched")).run().status, lab::Status::Wrong);
  EXPECT_THAT(headlineOf(trialOfText(dead + conventionNamed("padded")).run()),
              HasSubstr("Correct, with dead"));
}

TEST(Inference, AnInferredLineGivesWayWhenTheKernelChangesAndAUsersOwnDoesNot) {
  const std::string stale =
      " dimensions=1 name=life args=in,out,side\n" + conventionNamed("no-sizes");
  EXPECT_EQ(trialOfText("// lifescope-kernel 2: inferred" + stale).run().status,
            lab::Status::Correct);
  EXPECT_THAT(headlineOf(trialOfText("// lifescope-kernel 2:" + stale).run()),
              HasSubstr("takes 2 arguments"));
}

TEST(Inference, ABinaryKeepsWhatWasInferredForItsSource) {
  const Scratch folder;
  for (const char* name : {"macros", "rim-kernels"}) {
    lab::Trial trial = trialOfText(conventionNamed(name));
    trial.spec = lab::Spec::fromFiles({folder.write("k.bin", trial.savedBinary())});
    EXPECT_THAT(headlineOf(trial.run()), HasSubstr("Correct")) << name;
  }
}

}  // namespace
}  // namespace lifescope::test
