#include <gmock/gmock.h>

#include "core/lab/build_log.hpp"
#include "core/lab/cells.hpp"
#include "core/lab/history.hpp"
#include "core/opencl/sealed_binary.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/shell.hpp"

#include "core/text/text.hpp"

namespace lifescope::test {
namespace {

using testing::HasSubstr;

TEST(Settings, AVersion1LineReadsWhole) {
  const std::string line =
      "// lifescope-kernel 1: layout=bits dimensions=2 first=row name=step local=16,4 offset=0,8 "
      "rows=32 "
      "generations=8 options=-D A=1 -w";
  const lab::Settings settings =
      lab::Settings::in("// Mine\n  " + line + " \nkernel void step() {}");
  EXPECT_EQ(settings.binding(), (lab::Binding{.name = "step",
                                              .options = "-D A=1 -w",
                                              .packed = true,
                                              .dimensions = 2,
                                              .rowFirst = true,
                                              .rowsPerItem = 32,
                                              .local = {16, 4},
                                              .offset = {0, 8},
                                              .generations = 8}));
  EXPECT_EQ(lab::Settings::in(settings.line()), settings);
  EXPECT_EQ(lab::Settings::in("int x; // lifescope-kernel is mentioned here"), lab::Settings());
}

TEST(Settings, AVersion2LineReadsWholeAndIsWrittenTheSame) {
  const std::string line(trimmed(contentsOf(SAMPLES "/stored/kernel-line-2.txt")));
  const lab::Binding binding = lab::Settings::in(line).binding();
  EXPECT_EQ(binding.arguments.at(2), (lab::Argument{lab::Role::WidthAndHeight, 0, "int2"}));
  EXPECT_EQ(binding.optionsFor({40, 30}), "-w -D TILE=16 -D SEED=0.5");
  EXPECT_EQ(binding.fillers.at(1).items, lab::Role::StoredHeight);
  lab::Settings written = lab::Settings::of(binding, true);
  written.setInferred(true);
  EXPECT_EQ(written.line(), line);
}

TEST(Element, IsStoredAsADeviceStoresIt) {
  for (const auto& [type, bytes] : {std::pair<const char*, std::string>{"unsigned char*", "\1"},
                                    {"half", {"\0\x3c", 2}},
                                    {"float", {"\0\0\x80\x3f", 4}},
                                    {"uchar3", {"\1\1\1\0", 4}},
                                    {"short2", {"\1\0\1\0", 4}}}) {
    const lab::Element element = lab::Element::named(type).value();
    EXPECT_EQ(element.encode({1}), bytes) << type;
    EXPECT_EQ(element.decode(bytes), lab::Numbers(element.lanes, 1));
  }
  EXPECT_EQ(lab::Element::named("char")->decode("\xff"), lab::Numbers{-1});
  EXPECT_FALSE(lab::Element::named("integer"));
}

TEST(History, OpensWholeAndKeepsOneEntryForARepeatedCheck) {
  lab::History history = lab::History::fromFile(SAMPLES "/stored/lab-history-1.json");
  EXPECT_EQ(history.toJson(), contentsOf(SAMPLES "/stored/lab-history-1.json"));
  lab::Version again = history.versions.back();
  again.seconds /= 2;
  history.add(again);
  ASSERT_EQ(history.versions.size(), 2U);
  EXPECT_EQ(history.versions.back(), again);
  EXPECT_EQ(lab::diffOf(history.versions[0].source, again.source),
            (std::vector<lab::DiffLine>{{' ', "a"}, {'-', "b"}, {'+', "c"}, {' ', "d"}}));
}

TEST(BuildLog, NvidiasStatisticsGiveTheRegistersAndAreLeftOut) {
  const std::string log =
      "ptxas info    : Compiling entry function 'copy' for 'sm_90'\nptxas info    : Used 8 "
      "registers\nptxas info    : Compiling entry function 'life' for 'sm_90'\nptxas         .     "
      "0 bytes stack frame, 0 bytes spill stores\nptxas info    : Used 31 registers, used 0 "
      "barriers\nk.cl:3:1: warning: unused";
  EXPECT_EQ(lab::registersIn(log, "life"), 31);
  EXPECT_EQ(lab::registersIn(log, "other"), 0);
  EXPECT_EQ(lab::withoutStatistics(log), "k.cl:3:1: warning: unused");
}

TEST(Settings, AWrongLineIsRefusedWithTheCause) {
  for (const auto& [rest, cause] : {std::pair{"3: layout=bits", "newer"},
                                    {": layout=bits", "must begin"},
                                    {"1: lokal=4", "\"lokal\" is none of"},
                                    {"1: dimensions=1 local=4,4", "local size has 2 dimensions"},
                                    {"1: local=0", "cannot be 0"},
                                    {"1: rows=-1", "from 1 to"},
                                    {"1: name=a;b", "kernel's name"},
                                    {"2: args=in,sideways", "\"sideways\" is no number"},
                                    {"1: bits", "key=value"}}) {
    EXPECT_THAT(errorOf([&] { lab::Settings::in(std::string("// lifescope-kernel ") + rest); }),
                HasSubstr(cause));
  }
}

TEST(Spec, ASourceReadsTheSameHoweverItWasSaved) {
  const Scratch folder;
  const std::string clean = "// lifescope-kernel 1: layout=bits\nkernel void k() {}\n";
  std::string windows = "\xEF\xBB\xBF";
  std::string wide = "\xff\xfe";
  for (const char c : clean) {
    windows += c == '\n' ? "\r\n" : std::string(1, c);
    wide += std::string{c, '\0'};
  }
  for (const std::string& bytes :
       {clean, windows, wide, std::string(clean).replace(2, 1, "\u00a0")}) {
    const lab::Spec spec = lab::Spec::fromFiles({folder.write("k.cl", bytes)});
    EXPECT_EQ(spec.sources.at(0).text, clean);
    EXPECT_TRUE(spec.settings.binding().packed);
  }
}

TEST(Spec, AVersion1BinaryIsKnownForOne) {
  const lab::Spec spec = lab::Spec::fromFiles({SAMPLES "/stored/kernel-1.bin"});
  EXPECT_EQ(spec.settings.binding().dimensions, 2);
  EXPECT_EQ(opencl::unsealBinary({.name = "GPU", .platformVersion = "P", .driverVersion = "1"},
                                 spec.binary),
            "bytes");
}

TEST(Cells, HoldAPatternFromItsGridsTopLeft) {
  const Pattern pattern = soup(101, 67);
  const lab::Cells packed({101, 67}, pattern);
  EXPECT_EQ(packed.pattern(), pattern);
  for (Coord x = 0; x < 101; ++x)
    EXPECT_EQ(packed.alive({x, 66}), pattern.state({x - 50, 33}) != 0);
}

TEST(BuildLog, PlacesAreFoundInEachCompilersWording) {
  EXPECT_EQ(lab::placeIn("error: a:b.cl:12:5: expected ';'"), (lab::LogPlace{12, 5}));
  EXPECT_EQ(lab::placeIn("<kernel>:3:20: error: use of undeclared identifier"),
            (lab::LogPlace{3, 20}));
  EXPECT_EQ(lab::placeIn("\"k.cl\", line 7: error: expected a \";\""), (lab::LogPlace{7, 0}));
  EXPECT_EQ(lab::placeIn("1 error generated: see above"), std::nullopt);
}

}  // namespace
}  // namespace lifescope::test
