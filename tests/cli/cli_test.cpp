#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/formats/pattern_file.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/kernels.hpp"
#include "tests/support/shell.hpp"

namespace lifescope::test {
namespace {

using Json = nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

class Cli : public testing::Test {
 protected:
  Cli() {
    folder_.write("glider.rle", "#CXRLE Pos=10,20 Gen=100\n#N Glider\nx = 3, y = 3\nbo$2bo$3o!\n");
  }

  /// `before` is shell text that goes before the program: variables, or a pipe.
  Ran run(const std::string& arguments, const std::string& before = "") {
    return shell(folder_, before + " '" CLI_PROGRAM "' " + arguments);
  }
  Ran runWithoutDriver(const std::string& arguments) {
    return run(arguments, "mkdir -p none && OCL_ICD_VENDORS=$PWD/none");
  }

  Json json(const std::string& arguments) {
    const Ran ran = run(arguments + " --json");
    EXPECT_EQ(ran.status, 0) << ran.err;
    return Json::parse(ran.out);
  }

  Scratch folder_;
};

TEST_F(Cli, RunReportsTheSameBoardFromEveryEngine) {
  for (const std::string engine : {"reference", "cpu", "opencl", "hashlife"}) {
    Json result = json("run glider.rle --generations 40 --engine " + engine);
    EXPECT_EQ(result["device"].is_string(), engine == "opencl");
    EXPECT_GT(result["step_seconds"], 0);
    result.erase("device");
    result.erase("step_seconds");
    EXPECT_EQ(result, (Json{{"rule", "B3/S23"},
                            {"engine", engine},
                            {"generation", 140},
                            {"population", 5},
                            {"bounds", {{"x", 20}, {"y", 30}, {"width", 3}, {"height", 3}}}}));
  }
}

TEST_F(Cli, RunTakesASoupAndARuleWithItsGrid) {
  const Board expected = advanced({Laws::parse("B36/S23:T100,37"), soup(50, 30, 9, 0.25)}, 21);
  const Json result = json(
      "run --soup 50x30 --seed 9 --density 0.25 --rule b36s23:t100,37 --generations 21 --output "
      "out.rle");
  EXPECT_EQ(result["rule"], "B36/S23:T100,37");
  EXPECT_EQ(formats::readFile(folder_ / "out.rle").board, expected);
  EXPECT_TRUE(json("run --soup 5x5 --density 0")["bounds"].is_null());
}

TEST_F(Cli, RunWorksAsAFilter) {
  const Ran ran = run("run - --generations 4 --output -", "gzip <glider.rle |");
  EXPECT_EQ(ran.out,
            "#CXRLE Pos=11,21 Gen=104\n#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
  EXPECT_EQ(ran.err, "");
}

TEST_F(Cli, RunPrintsAPopulationBeyond64BitsExactly) {
  formats::writeFile(folder_ / "solid.mc",
                     {{}, Pattern::filled({0, 0, Coord{1} << 35, Coord{1} << 35})});
  EXPECT_THAT(run("run solid.mc --json").out, HasSubstr("\"population\": 1180591620717411303424,"));
}

TEST_F(Cli, RunSavesAPatternThatOutgrewItsBudget) {
  const Ran ran =
      run("run --soup 20 --rule B2/S --generations 1e5 --memory 1M --engine cpu --output far.rle");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, HasSubstr("memory budget of 1 MiB"));
  EXPECT_GT(formats::readFile(folder_ / "far.rle").board.generation, 100U);
}

TEST_F(Cli, RunMergesFilesAtTheirOwnCoordinates) {
  folder_.write("a.rle", "#CXRLE Pos=0,0\nx = 3, y = 1, rule = B3/S23:T10,40\n3o!");
  folder_.write("b.rle", "#CXRLE Pos=2,0\nx = 9, y = 1, rule = B36/S23:T30,20\n9o!");
  const Ran ran = run("run --merge b.rle a.rle --merge b.rle --output -");
  EXPECT_EQ(formats::readText(ran.out).board, (Board{Laws::parse("B3/S23:T30,40"), cells("11o!")}));
  EXPECT_THAT(ran.err, HasSubstr("B36/S23"));
}

TEST_F(Cli, RunWarnsOfWhatIsLeftOut) {
  EXPECT_THAT(run("run glider.rle --output g.cells").err,
              HasSubstr("loses the position and the generation"));
  EXPECT_THAT(run("run glider.rle --rule B3/S23:T9,9").err, HasSubstr("5 cells fell outside"));
}

TEST_F(Cli, AFullDiskOrAKillLeavesTheOldFileWhole) {
  const std::string old = contentsOf(folder_ / "glider.rle");
  // Past the limit on file size a write fails if the signal is ignored, and kills if it is not.
  const Ran full = run("run --soup 500 --output glider.rle", "trap '' XFSZ; ulimit -f 20;");
  EXPECT_EQ(full.status, 1);
  EXPECT_THAT(full.err, HasSubstr("glider.rle was not saved"));
  EXPECT_GT(run("run --soup 500 --output glider.rle; exit $?", "ulimit -c 0; ulimit -f 20;").status,
            128);
  EXPECT_EQ(contentsOf(folder_ / "glider.rle"), old);
}

TEST_F(Cli, AFullStandardOutputIsAFailure) {
  for (const std::string arguments :
       {"run glider.rle", "run glider.rle --output -", "devices --json"}) {
    const Ran ran = run(arguments + " >/dev/full");
    EXPECT_EQ(ran.status, 1) << arguments;
    EXPECT_THAT(ran.err, HasSubstr("No space left")) << arguments;
  }
}

TEST_F(Cli, FoldersThatTakeNothingCostNoResult) {
  const Ran ran =
      run("bench --sizes 64 --engine opencl --json", "XDG_DATA_HOME=$PWD/glider.rle/data");
  EXPECT_EQ(ran.status, 0) << ran.err;
  EXPECT_EQ(Json::parse(ran.out)["results"][0]["verified"], true);
  EXPECT_THAT(run("run glider.rle --output glider.rle/out.rle").err,
              HasSubstr("cannot be saved: Not a directory"));
}

TEST_F(Cli, NamesMayHaveSpacesAndAccentsInAnyLocale) {
  const std::string name = "größe 1,5 {}.rle";
  EXPECT_EQ(run("run glider.rle --output '" + name + "'", "LC_ALL=C").status, 0);
  EXPECT_EQ(formats::readFile(folder_ / name).board.generation, 100U);
  EXPECT_THAT(run("run 'no " + name + "'", "LC_ALL=xx_YY").err, HasSubstr(name));
}

TEST_F(Cli, TwoAtOnceLeaveOneWholeFile) {
  const std::string save = "run --soup 1500 --output out.rle --seed ";
  EXPECT_EQ(run(save + "1 & '" CLI_PROGRAM "' " + save + "2 && wait $!").status, 0);
  const Pattern saved = formats::readFile(folder_ / "out.rle").board.pattern;
  EXPECT_TRUE(saved == soup(1500, 1500, 1, 0.5) || saved == soup(1500, 1500, 2, 0.5));
}

TEST_F(Cli, ACapOnMemoryGivesAMessage) {
  for (const std::string arguments :
       {"--soup 100000", "--soup 30000 --engine cpu --generations 8"}) {
    const Ran ran = run("run " + arguments, "ulimit -v 300000;");
    EXPECT_EQ(ran.status, 1) << arguments;
    EXPECT_THAT(ran.err, HasSubstr("memory")) << arguments;
  }
}

TEST_F(Cli, ADeviceAloneMeansOpenCl) {
  EXPECT_EQ(json("run glider.rle --device cpu")["engine"], "opencl");
}

TEST_F(Cli, WrongArgumentsExitWithTwo) {
  for (const char* arguments :
       {"", "walk", "run", "run glider.rle --soup 5", "run --soup 5x", "run --soup 5 --density 2",
        "run --soup 5 --density nan", "run --soup 5 --seed -1", "run glider.rle --generations -1",
        "run glider.rle --rule B9", "run glider.rle --engine fast", "run glider.rle --output a.doc",
        "run glider.rle --output - --json", "run --soup 9 --rule B3/S23:T5,5", "bench --sizes 0",
        "bench --workload chess"}) {
    const Ran ran = run(arguments);
    EXPECT_EQ(ran.status, 2) << arguments;
    EXPECT_EQ(ran.out, "") << arguments;
    EXPECT_NE(ran.err, "") << arguments;
  }
}

TEST_F(Cli, FailuresExitWithOneAndNameTheCause) {
  const std::vector<std::pair<std::string, std::string>> failures{
      {"run none.rle", "none.rle: No such file"},
      {"run glider.rle --device nonesuch --engine auto", "no OpenCL device matches"},
      {"run glider.rle --rule B3/S23:T99,99 --engine hashlife", "unbounded plane"},
      {"run glider.rle --output - >/dev/full", "No space left"}};
  for (const auto& [arguments, cause] : failures) {
    const Ran ran = run(arguments);
    EXPECT_EQ(ran.status, 1) << arguments;
    EXPECT_THAT(ran.err, HasSubstr(cause));
  }
}

TEST_F(Cli, EveryCommandHasHelp) {
  for (const std::string command : {"devices", "run", "bench"}) {
    const Ran ran = run(command + " --help");
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, HasSubstr("--json"));
  }
}

TEST_F(Cli, DevicesListsPropertiesBySymbol) {
  const drivers::Device& first = inventory().platforms.at(0).devices.at(0);
  const Json device = json("devices")["platforms"][0]["devices"][0];
  EXPECT_EQ(device["name"], first.facts().name);
  EXPECT_EQ(device["properties"]["CL_DEVICE_MAX_COMPUTE_UNITS"], first.facts().computeUnits);
  EXPECT_THAT(run("devices").out, HasSubstr("Device 0:0  " + first.facts().name));
}

TEST_F(Cli, WithNoDriverItSaysWhatToInstallAndRunsOnTheCpu) {
  const Json devices = Json::parse(runWithoutDriver("devices --json").out);
  EXPECT_TRUE(devices["platforms"].empty());
  EXPECT_THAT(devices["problems"].get<std::vector<std::string>>(),
              ElementsAre(HasSubstr("pocl-opencl-icd")));
  EXPECT_EQ(runWithoutDriver("run glider.rle --generations 8").status, 0);
  EXPECT_EQ(runWithoutDriver("bench --sizes 64").status, 0);
  EXPECT_EQ(runWithoutDriver("run glider.rle --engine opencl").status, 1);
}

TEST_F(Cli, BenchChecksEachEngineAtEachSize) {
  const Json report = json(
      "bench --sizes 64,100 --engine cpu --engine opencl --engine hashlife --device cpu --output "
      "report.json");
  ASSERT_EQ(report["results"].size(), 4U);
  for (const Json& result : report["results"]) {
    EXPECT_EQ(result["workload"], "life");
    EXPECT_EQ(result["verified"], true);
    EXPECT_GT(result["median_seconds"], 0);
  }
  EXPECT_EQ(report["results"][3]["size"], 100);
  EXPECT_EQ(report["results"][3]["engine"], "opencl");
  EXPECT_EQ(report["skipped"].size(), 2U);
  EXPECT_EQ(Json::parse(contentsOf(folder_ / "report.json")), report);
}

TEST_F(Cli, BenchExplainsADevicesTime) {
  const std::string command = "bench --explain --sizes 128 --device cpu";
  const auto report = json(command);
  for (const char* field :
       {"launch_seconds", "kernel_seconds", "transfer_seconds", "total_seconds"})
    EXPECT_TRUE(report["results"][1]["breakdown"].contains(field));
  EXPECT_THAT(run(command).out,
              testing::ContainsRegex("op/s of logic.*Launch +Kernel +Transfer.*% of the time is"));
}

TEST_F(Cli, BenchTimesBlasAndSavesCsv) {
  const Json report =
      json("bench --workload gemm --workload AXPY --engine cpu --sizes 33 --output a.csv");
  ASSERT_EQ(report["results"].size(), 5U);
  EXPECT_EQ(report["results"][4]["precision"], "complex double");
  EXPECT_EQ(report["results"][4]["device"], nullptr);
  EXPECT_GT(report["hardware"]["threads"], 0);
  EXPECT_THAT(contentsOf(folder_ / "a.csv"), HasSubstr(",gemm,,double,cpu,,,OpenBLAS,no,33,"));
  EXPECT_THAT(run("bench --workload upload --engine cpu").err, HasSubstr("need a device"));
  EXPECT_THAT(run("bench --sizes 1,024").err, HasSubstr("write 1024"));
  EXPECT_EQ(run("bench --output chart.png").status, 2);
  EXPECT_EQ(json("bench --rule B3/S23:P --sizes 70 --engine cpu")["results"][0]["rule"],
            "B3/S23:P70,70");
}

TEST_F(Cli, KernelGivesEachKindOfKernelItsOwnStatus) {
  for (const auto& [change, status] : {std::pair{"", "correct"},
                                       {"next = n == 3;", "wrong"},
                                       {"nonsense;", "build failed"},
                                       {kWildWrite, "crashed"},
                                       {kEndlessLoop, "timed out"}}) {
    folder_.write("k.cl", kernelWith(change));
    const bool endless = change == kEndlessLoop;
    const Ran ran =
        run(std::string("kernel k.cl --size 96x64 --json --timeout ") + (endless ? "0.5" : "60"));
    const Json result = Json::parse(ran.out);
    EXPECT_EQ(result["status"], status);
    EXPECT_EQ(ran.status, result["status"] == "correct" ? 0 : 1);
    EXPECT_EQ(result["median_seconds"].is_number(), ran.status == 0);
    EXPECT_EQ(result["build_log"].get<std::string>().find("nonsense") != std::string::npos,
              result["status"] == "build failed");
  }
}

TEST_F(Cli, KernelChecksAClassOneFileAtATime) {
  folder_.write("good.cl", kernelWith(""));
  folder_.write("=wrong.cl", kernelWith("next = n == 3;"));
  folder_.write("wild.cl", kernelWith(kWildWrite));
  const std::string files = "kernel wild.cl gone.cl good.cl =wrong.cl --size 96x64 --each";
  const Ran ran = run(files + " --json");
  EXPECT_EQ(ran.status, 1);
  std::vector<std::string> outcomes;
  for (const Json results = Json::parse(ran.out)["results"]; const Json& each : results)
    outcomes.push_back(each["file"].get<std::string>() + " " + each["status"].get<std::string>());
  EXPECT_THAT(outcomes, testing::ElementsAre("wild.cl crashed", "gone.cl build failed",
                                             "good.cl correct", "=wrong.cl wrong"));
  EXPECT_THAT(run("kernel =wrong.cl --each --csv").out,
              HasSubstr("'=wrong.cl,gameOfLifeKernel,wrong"));
  EXPECT_THAT(run("kernel good.cl --size 96x64 --each --edges dead").out,
              HasSubstr("were to be dead"));
  EXPECT_THAT(run("kernel good.cl =wrong.cl").err, HasSubstr("--each"));
}

TEST_F(Cli, KernelTakesSeveralFilesALocalSizeAndItsOwnBinary) {
  folder_.write("first.cl",
                "#define gameOfLifeKernel mine\n#define get_global_id(d) (get_global_id(1) * "
                "columns + get_global_id(0))");
  folder_.write("second.cl", kernelWith(""));
  EXPECT_EQ(json("kernel first.cl second.cl --name mine --size 64 --local 8,4 --save-binary k.bin")
                ["local"],
            Json({8, 4}));
  EXPECT_EQ(json("kernel k.bin --size 64")["edges"], "wrapped");
  EXPECT_THAT(run("kernel gone.cl").err, HasSubstr("gone.cl: No such file"));
  EXPECT_THAT(run("kernel second.cl --size 100 --layout bits").err, HasSubstr("multiple of 32"));
  EXPECT_EQ(run("kernel second.cl --local 1,2,3").status, 2);
}

TEST_F(Cli, IdentifiesAPatternOrSaysThatItCannot) {
  const Json glider = Json::parse(run("identify glider.rle --json").out);
  EXPECT_EQ(glider["kind"], "spaceship");
  EXPECT_EQ(glider["period"], 4);
  EXPECT_EQ(glider["dx"], 1);
  EXPECT_EQ(glider["dy"], 1);
  EXPECT_EQ(glider["apgcode"], "xq4_153");
  EXPECT_EQ(glider["name"], "Glider");
  const Json unknown = Json::parse(run("identify glider.rle --max-generations 3 --json").out);
  EXPECT_EQ(unknown["kind"], "unknown");
  EXPECT_EQ(unknown["period"], nullptr);
}

TEST(Program, LoadsNeitherOpenClNorBlas) {
  const std::string loaded = shell(Scratch(), "ldd '" CLI_PROGRAM "'").out;
  EXPECT_THAT(loaded, testing::HasSubstr("libc.so"));
  EXPECT_THAT(loaded, testing::Not(testing::ContainsRegex("OpenCL|blas")));
}

}  // namespace
}  // namespace lifescope::test
