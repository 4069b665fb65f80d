#include <gmock/gmock.h>

#include "core/lab/cells.hpp"
#include "core/lab/wording.hpp"
#include "core/opencl/sealed_binary.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/shell.hpp"

namespace lifescope::test {
namespace {

using testing::HasSubstr;

TEST(Settings, AVersion1LineReadsWholeAndIsWrittenTheSame) {
  const std::string line =
      "// lifescope-kernel 1: layout=bits dimensions=2 first=row name=step local=16,4 offset=0,8 "
      "rows=32 "
      "generations=8 options=-D A=1 -w";
  const lab::Settings settings =
      lab::Settings::in("// Mine\n  " + line + " \nkernel void step() {}");
  EXPECT_EQ(settings, (lab::Settings{"step", true, 2, {16, 4}, {0, 8}, 32, 8, "-D A=1 -w", true}));
  EXPECT_EQ(settings.line(), line);
  EXPECT_EQ(lab::Settings::in("int x; // lifescope-kernel is mentioned here"), lab::Settings());
}

TEST(Settings, AWrongLineIsRefusedWithTheCause) {
  for (const auto& [rest, cause] : {std::pair{"2: layout=bits", "newer"},
                                    {": layout=bits", "must begin"},
                                    {"1: lokal=4", "\"lokal\" is none of"},
                                    {"1: local=4,4", "local size has 2 dimensions"},
                                    {"1: local=0", "cannot be 0"},
                                    {"1: rows=-1", "from 1 to"},
                                    {"1: name=a;b", "kernel's name"},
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
  for (const std::string& bytes : {clean, windows, wide}) {
    const lab::Spec spec = lab::Spec::fromFiles({folder.write("k.cl", bytes)});
    EXPECT_EQ(spec.sources.at(0).text, clean);
    EXPECT_TRUE(spec.settings.packed);
  }
}

TEST(Spec, AVersion1BinaryIsKnownForOne) {
  const lab::Spec spec = lab::Spec::fromFiles({SAMPLES "/stored/kernel-1.bin"});
  EXPECT_EQ(spec.settings.dimensions, 2);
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
