// Damaged settings, folders that take nothing, and other people's locales.

#include <QLocale>
#include <QScopeGuard>
#include <clocale>

#include "app/settings/settings.hpp"
#include "app/widgets/text.hpp"
#include "core/bench/report.hpp"
#include "tests/window/window_test.hpp"

namespace lifescope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class FaultsTest : public WindowTest {
 protected:
  static constexpr const char* kFile = "settings/lifescope/lifescope.ini";

  void writeSettings(std::string_view text) {
    create_directories((folder_ / kFile).parent_path());
    folder_.write(kFile, text);
  }
};

TEST_F(FaultsTest, TheSettingsOfVersion1AreReadWhole) {
  writeSettings(contentsOf(SAMPLES "/stored/settings-1.ini"));
  ui::Settings settings;
  EXPECT_EQ(settings.rescueIfDamaged(), "");
  EXPECT_EQ(settings.appearance(), ui::Appearance::Dark);
  EXPECT_EQ(settings.look().theme, ui::BoardTheme::Blueprint);
  EXPECT_EQ(settings.folder(), "/home/zoë/Life patterns");
  EXPECT_THAT(settings.recentFiles(), ElementsAre("/home/zoë/a, b.rle", "/tmp/gun.mc"));
  EXPECT_THAT(settings.libraryFolders(), ElementsAre("/home/zoë/Life patterns"));
  EXPECT_EQ(settings.budget(), (MemoryBudget{8ULL << 30, 2ULL << 30, 0}));
  EXPECT_FALSE(settings.sampling());
  const auto [text, name, path, saved] = settings.kernelDraft(1);
  EXPECT_THAT((QStringList{text, name, path, saved}),
              ElementsAre("// one\nint two;\n", "mine.cl", "/home/zoë/mine.cl", "// one\n"));
  EXPECT_EQ(settings.geometry().toHex(), "01d9");
  EXPECT_THAT(settings.arrangement().value().shownPanels, ElementsAre("devices", "step-times"));
}

TEST_F(FaultsTest, DamagedSettingsAreKeptAndWhatCanBeReadIsUsed) {
  const std::string damaged =
      "[window]\ngeometry=@ByteArray(rubbish)\nlayout=@ByteArray(\\0\\0\\0\\xff\\0)\n"
      "[memory]\nhost=lots\n[run]\nsampling=false\n\xff\xfe half a li";
  writeSettings(damaged);
  launchWith({{}, cells(kGlider)});
  EXPECT_THAT(notices(), HasSubstr("lifescope.ini.damaged"));
  EXPECT_EQ(contentsOf(folder_ / (kFile + std::string(".damaged"))), damaged);
  EXPECT_FALSE(ui::Settings().sampling());
  EXPECT_EQ(board().pattern, cells(kGlider));
  launchWith({});
  EXPECT_THAT(notices(), Not(HasSubstr("damaged")));
}

TEST_F(FaultsTest, ItSaysSoIfSettingsCannotBeWritten) {
  folder_.write("settings", "a file, where even root cannot make a folder");
  launchWith({{}, cells(kGlider)});
  EXPECT_THAT(notices(), HasSubstr("lifescope.ini cannot be written"));
}

TEST_F(FaultsTest, DecimalCommasAndAccentsChangeNothing) {
  const Ran made = shell(folder_, "localedef -i de_DE -f UTF-8 ./de");
  ASSERT_EQ(made.status, 0) << made.err;
  const QScopeGuard restore([old = std::string(std::setlocale(LC_ALL, nullptr)), qt = QLocale()] {
    qunsetenv("LOCPATH");
    std::setlocale(LC_ALL, old.c_str());
    QLocale::setDefault(qt);
  });
  qputenv("LOCPATH", folder_.path().c_str());
  ASSERT_NE(std::setlocale(LC_ALL, "de"), nullptr);
  QLocale::setDefault(QLocale::German);

  const auto path = folder_ / "größe 1,5 %1.rle";
  const Board start{{}, soup(90, 90)};
  formats::writeFile(path, start);
  launch({.files = {ui::qtPath(path)}, .engine = {EngineKind::OpenCl}, .findDevices = survey});
  EXPECT_EQ(titles(), "größe 1,5 %1.rle");
  press("Space");
  press("Ctrl+S");
  EXPECT_EQ(board(), advanced(start, 1));
  EXPECT_EQ(formats::readFile(path).board, advanced(start, 1));

  const std::string report = contentsOf(SAMPLES "/stored/bench-2.json");
  EXPECT_EQ(bench::Report::fromJson(report).toJson(), report);
  EXPECT_EQ(formatSeconds(0.0015), "1.5 ms");
}

}  // namespace
}  // namespace lifescope::test
