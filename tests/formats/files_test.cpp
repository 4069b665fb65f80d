#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "core/formats/files.hpp"
#include "core/formats/listing.hpp"
#include "core/formats/pattern_file.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/golly.hpp"
#include "tests/support/shell.hpp"

namespace lifescope::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

Board anyBoard() {
  const auto size = [] { return *rc::gen::inRange<Coord>(0, 200); };
  const auto offset = [] {
    return *rc::gen::inRange<Coord>(-100, 100) * *rc::gen::element<Coord>(1, Coord{1} << 53);
  };
  const Laws laws = Laws::parse(*rc::gen::element<std::string>("B3/S23", "B/S8", "B03/S23:T70,33",
                                                               "B2/S:K8*+1,6", "B3/S23:P0,9"));
  const Pattern near = soup(size(), size(), *rc::gen::arbitrary<std::uint64_t>(),
                            *rc::gen::element(0.01, 0.5, 0.99));
  return {laws, near.united(near.translated({offset(), offset()})).clipped(laws.grid.area()),
          *rc::gen::inRange<Generation>(0, kLastGeneration)};
}

RC_GTEST_PROP(Files, GiveBackTheBoardAndItsNotes, ()) {
  const Scratch folder;
  const fs::path path =
      folder / *rc::gen::element<std::string>("a.rle", "é b.RLE.gz", "a.mc", "a.mc.gz", "a.lif",
                                              "a.lif.gz", "a.cells", "a.cells.gz");
  const formats::Format format = formats::FileType::of(path).format;
  Board board = anyBoard();
  // Take away what the format does not keep.
  if (!formats::lossOf(format, board).empty()) board.generation = 0;
  if (format == formats::Format::Plaintext)
    board = {{}, atOrigin(board.pattern.clipped(Rect::centred(999, 999)))};
  RC_ASSERT(formats::lossOf(format, board).empty());
  const formats::Notes notes{"Näme", "Author", {"x = 1, y = 1", "", " [[ ZOOM 4 ]]"}};
  formats::writeFile(path, board, notes);
  const formats::PatternFile file = formats::readFile(path);
  RC_ASSERT(file.board == board);
  RC_ASSERT(file.notes == notes);
  RC_ASSERT(file.warnings.empty());
}

TEST(Files, AFailedSaveLeavesTheOldFileAndNothingElse) {
  const Scratch folder;
  const fs::path path = folder.write("a.rle", "old");
  const auto failHalfway = [](const formats::Sink& sink) {
    sink("new");
    throw Error("disk full");
  };
  EXPECT_THROW(formats::replaceFile(path, failHalfway), Error);
  EXPECT_EQ(contentsOf(path), "old");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST(Files, SavingKeepsLinksAndPermissions) {
  const Scratch folder;
  const fs::path target = folder.write("target.rle", "old");
  fs::permissions(target, fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink(target, folder / "link.rle");
  formats::writeFile(folder / "link.rle", {{}, cells(kGlider)});
  EXPECT_TRUE(fs::is_symlink(folder / "link.rle"));
  EXPECT_EQ(formats::readFile(target).board.pattern, cells(kGlider));
  EXPECT_EQ(fs::status(target).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST(Files, SavingFollowsLinksToAFileThatIsNotThereYet) {
  const Scratch folder;
  fs::create_directory(folder / "real");
  fs::create_symlink("real/second.rle", folder / "first.rle");
  fs::create_symlink("new.rle", folder / "real/second.rle");
  formats::writeFile(folder / "first.rle", {{}, cells(kGlider)});
  EXPECT_TRUE(fs::is_symlink(folder / "first.rle"));
  EXPECT_EQ(formats::readFile(folder / "real/new.rle").board.pattern, cells(kGlider));
  fs::create_symlink("loop.rle", folder / "loop.rle");
  EXPECT_THAT(errorOf([&] { formats::writeFile(folder / "loop.rle", {}); }),
              HasSubstr("symbolic links"));
}

TEST(Files, EveryNameOfAFileGetsWhatIsSavedOrNoneDoes) {
  const Scratch folder;
  const fs::path path = folder.write("a.rle", "a longer old text");
  fs::create_hard_link(path, folder / "b.rle");
  const auto failHalfway = [](const formats::Sink& sink) {
    sink("new");
    throw Error("disk full");
  };
  EXPECT_THROW(formats::replaceFile(path, failHalfway), Error);
  EXPECT_EQ(contentsOf(path), "a longer old text");
  formats::replaceFile(path, [](const formats::Sink& sink) { sink("new"); });
  EXPECT_EQ(contentsOf(folder / "b.rle"), "new");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 2);
}

TEST(Files, SavingKeepsTheOwner) {
  const Scratch folder;
  const fs::path path = folder.write("a.rle", "old");
  if (::chown(path.c_str(), 1234, 5678) != 0) GTEST_SKIP() << "only root can give a file away";
  formats::writeFile(path, {});
  EXPECT_EQ(shell(folder, "stat -c %u:%g a.rle").out, "1234:5678\n");
}

TEST(Files, SavingKeepsExtendedAttributes) {
  const Scratch folder;
  const fs::path path = folder.write("a.rle", "old");
  if (::setxattr(path.c_str(), "user.tag", "red", 3, 0) != 0)
    GTEST_SKIP() << "this file system has none";
  formats::writeFile(path, {});
  std::string value(3, ' ');
  ::getxattr(path.c_str(), "user.tag", value.data(), value.size());
  EXPECT_EQ(value, "red");
}

TEST(Files, WhatMayBeListedMayBeReadBackAndOnlyLongRunsHaveTheLowerLimit) {
  const PatternBuilder::Limits limits{.tiles = 100, .crossedTiles = 4};
  const auto rebuilt = [&](const Pattern& pattern) {
    const Rect box = pattern.bounds();
    PatternBuilder builder(limits);
    for (Coord y = box.top; y < box.bottom; ++y) {
      for (Coord x = box.left, start = x; x <= box.right; ++x) {
        if (pattern.state({x, y}) != 0) continue;
        if (x > start) builder.setRun({start, y}, x - start);
        start = x + 1;
      }
    }
    return std::move(builder).build();
  };
  for (const Pattern& fits : {soup(640, 640), Pattern::filled({0, 0, 256, 64})}) {
    EXPECT_NO_THROW(formats::requireListable(fits, limits));
    EXPECT_EQ(rebuilt(fits), fits);
  }
  for (const Pattern& over : {soup(700, 640), Pattern::filled({0, 0, 192, 65})}) {
    EXPECT_THROW(formats::requireListable(over, limits), formats::TooLargeForFormat);
    EXPECT_THAT(errorOf([&] { rebuilt(over); }), HasSubstr("too large to hold"));
  }
}

TEST(Files, ErrorsNameTheFile) {
  const Scratch folder;
  EXPECT_THAT(errorOf([&] { formats::readFile(folder / "none.rle"); }),
              HasSubstr("none.rle: No such file"));
  EXPECT_THAT(errorOf([&] { formats::readFile(folder.path()); }), HasSubstr("Is a directory"));
  EXPECT_THAT(errorOf([&] { formats::writeFile(folder / "no/a.rle", {}); }),
              HasSubstr("a.rle was not saved"));
  EXPECT_THAT(errorOf([&] { formats::writeFile(folder / "a.doc", {}); }),
              HasSubstr("names no format"));
}

TEST(Files, ReadingAndWritingCanBeCancelled) {
  const Scratch folder;
  const Board board{{}, soup(1500, 1500)};
  formats::writeFile(folder / "a.rle", board);
  std::stop_source stop;
  const Progress halfway{[&](double fraction) {
                           if (fraction > 0.3) stop.request_stop();
                         },
                         stop.get_token()};
  EXPECT_THROW(formats::readFile(folder / "a.rle", {.progress = halfway}), Interruption);
  EXPECT_THROW(formats::writeFile(folder / "a.rle", {{}, soup(900, 900)}, {}, halfway),
               Interruption);
  EXPECT_EQ(formats::readFile(folder / "a.rle").board, board);
}

}  // namespace
}  // namespace lifescope::test
