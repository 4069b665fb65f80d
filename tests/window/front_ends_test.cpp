// The window, the command line and the library are three ways to one session.

#include <QPlainTextEdit>

#include "app/widgets/text.hpp"
#include "core/api/world.hpp"
#include "core/log/log.hpp"
#include "tests/window/window_test.hpp"

namespace lifescope::test {
namespace {

using testing::HasSubstr;
using FrontEnds = WindowTest;

TEST_F(FrontEnds, SaveTheSameFileAfterTheSameCommands) {
  for (const auto& [laws, engine] : {std::pair{"B3/S23", "auto"},
                                     {"B3/S23", "hashlife"},
                                     {"B3/S23:K90*,70", "opencl"},
                                     {"B013/S234:T90,70", "cpu"},
                                     {"345/2/4", "reference"}}) {
    const Board start{Laws::parse(laws), soup(60, 60), 3};
    launchWith(start, EngineChoice::named(engine, ""));
    World world = World::fromFile(folder_ / "start.rle", {.engine = engine});
    world.advance(101);
    world.save(folder_ / "world.rle");
    const Ran ran =
        shell(folder_, std::string("'" CLI_PROGRAM
                                   "' run start.rle --generations 101 --output cli.rle --engine ") +
                           engine);
    EXPECT_EQ(ran.status, 0) << ran.err;
    window_->document().step(101);
    settle();
    press("Ctrl+S");
    settle();
    EXPECT_EQ(formats::readFile(folder_ / "start.rle").board, advanced(start, 101));
    for (const char* other : {"world.rle", "cli.rle"})
      EXPECT_EQ(contentsOf(folder_ / other), contentsOf(folder_ / "start.rle")) << other;
  }
}

TEST_F(FrontEnds, RefuseABoardForTheSameReason) {
  launchWith({Laws::parse("B3/S23:T9,9"), cells(kGlider)}, {EngineKind::HashLife});
  const std::string reason =
      errorOf([&] { World::fromFile(folder_ / "start.rle", {.engine = "hashlife"}); });
  EXPECT_THAT(reason, HasSubstr("unbounded plane"));
  EXPECT_THAT(notices(), HasSubstr(reason));
  EXPECT_THAT(shell(folder_, "'" CLI_PROGRAM "' run start.rle --engine hashlife").err,
              HasSubstr(reason));
}

TEST_F(FrontEnds, KeepALog) {
  log::start({.file = true});
  launchWith({{}, cells(kGlider)});
  trigger("Show the Log");
  EXPECT_THAT(awaitDialog().findChild<QPlainTextEdit*>()->toPlainText().toStdString(),
              HasSubstr("CPU takes B3/S23"));
  log::start({});
  const std::string command = "'" CLI_PROGRAM "' run start.rle --engine cpu";
  EXPECT_EQ(shell(folder_, command).err, "");
  EXPECT_THAT(shell(folder_, command + " --verbose").err, HasSubstr("CPU takes B3/S23"));
}

TEST_F(FrontEnds, KeysThatComeFasterThanStatusesAllCount) {
  launchWith({{}, cells(kGlider)});
  std::promise<void> gate;
  window_->document().runner().post([open = gate.get_future().share()](Session&) { open.wait(); });
  for (const char* key :
       {"A", "X", "H", "H", "Space", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Return", "Return"})
    press(key);
  gate.set_value();
  EXPECT_EQ(board(), (Board{{}, cells("bo$o$3o!")}));
  EXPECT_FALSE(status().running);
}

}  // namespace
}  // namespace lifescope::test
