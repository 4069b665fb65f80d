// release-1.0.0/ has what a build of that release saved, and in NAME.json what it printed for each
// line of commands.txt. None of it ever changes.

#include <gmock/gmock.h>

#include <fstream>
#include <nlohmann/json.hpp>
#include <set>

#include "core/bench/report.hpp"
#include "core/devices/report.hpp"
#include "core/formats/pattern_file.hpp"
#include "tests/support/shell.hpp"

namespace lifescope::test {
namespace {

std::filesystem::path ofRelease(const std::string& name) {
  return std::filesystem::path(SOURCE) / "tests/cli/release-1.0.0" / name;
}

/// Times, and what tells of the machine, need only be there. So must the first item of a list.
void expectFieldsOf(const nlohmann::json& old, const nlohmann::json& now, bool exactly) {
  const std::set<std::string> varying{"date",      "device",  "hardware",        "platforms",
                                      "problems",  "program", "version",         "message",
                                      "build_log", "work",    "cells_per_second"};
  if (old.is_object()) {
    for (const auto& [key, value] : old.items()) {
      SCOPED_TRACE(key);
      // Another driver has other properties.
      if (key.starts_with("CL_") && !now.contains(key)) continue;
      ASSERT_TRUE(now.contains(key));
      expectFieldsOf(value, now[key],
                     exactly && !varying.contains(key) && !key.ends_with("seconds"));
    }
  } else if (exactly && old.is_array()) {
    ASSERT_EQ(now.size(), old.size());
    for (std::size_t index = 0; index < old.size(); ++index)
      expectFieldsOf(old[index], now[index], true);
  } else if (exactly) {
    EXPECT_EQ(now, old);
  } else if (!old.is_null() && !now.is_null()) {
    EXPECT_STREQ(now.type_name(), old.type_name());
    if (old.is_array() && !old.empty() && !now.empty()) expectFieldsOf(old[0], now[0], false);
  }
}

TEST(FirstRelease, ItsCommandsGiveItsFieldsAndItsCells) {
  const Scratch folder;
  std::filesystem::copy(ofRelease(""), folder.path());
  std::ifstream commands(ofRelease("commands.txt"));
  int count = 0;
  for (std::string name, arguments; commands >> name && std::getline(commands, arguments);
       ++count) {
    SCOPED_TRACE(name);
    const Ran ran =
        shell(folder, "SOURCE='" SOURCE "'; IFS=; '" CLI_PROGRAM "'" + arguments + " --json");
    ASSERT_EQ(ran.status, 0) << ran.err;
    expectFieldsOf(nlohmann::json::parse(contentsOf(ofRelease(name + ".json"))),
                   nlohmann::json::parse(ran.out), true);
  }
  EXPECT_EQ(count, 18);
}

TEST(FirstRelease, ItsReportsOpenWhole) {
  const auto stored = [](const char* name) {
    return nlohmann::json::parse(contentsOf(ofRelease(name)));
  };
  EXPECT_EQ(nlohmann::json::parse(devices::Report::fromFile(ofRelease("devices.json")).toJson()),
            stored("devices.json"));
  for (const char* name : {"bench.json", "bench-blas.json"}) {
    auto now = nlohmann::json::parse(bench::Report::fromFile(ofRelease(name)).toJson());
    now["version"] = 1;
    // All that would turn the old into the new is to add fields.
    for (const auto& change : nlohmann::json::diff(stored(name), now))
      EXPECT_EQ(change["op"], "add") << change;
  }
}

TEST(FirstRelease, ItsPatternFilesOpenWhole) {
  for (const std::string name :
       {"saved.rle", "saved.mc", "saved.lif", "saved.cells", "saved.mcl"}) {
    const formats::PatternFile file = formats::readFile(ofRelease(name));
    EXPECT_EQ(formats::writeText(formats::FileType::of(name).format, file.board, file.notes),
              contentsOf(ofRelease(name)));
  }
}

}  // namespace
}  // namespace lifescope::test
