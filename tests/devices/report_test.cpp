#include <gmock/gmock.h>

#include <regex>
#include <set>
#include <sstream>

#include "core/devices/property_table.hpp"
#include "core/devices/records.hpp"
#include "core/devices/tables.hpp"
#include "core/engines/catalogue.hpp"
#include "core/engines/opencl/opencl_backend.hpp"
#include "core/text/text.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/shell.hpp"
#include "tests/support/survey.hpp"

namespace lifescope::test {
namespace {

using devices::Report;
using testing::HasSubstr;

/// What `clinfo --raw` says of one device, by symbol.
std::map<std::string, std::string> clinfoOn(const std::string& id) {
  std::istringstream lines(shell(Scratch(), "clinfo --raw -d " + id).out);
  const std::regex row(R"(\[[^\]]*/\d+\]\s+(CL_\w+)\s*(.*))");
  std::map<std::string, std::string> values;
  for (std::string line; std::getline(lines, line);) {
    if (std::smatch parts; std::regex_match(line, parts, row))
      values[parts[1]] = trimmed(parts[2].str());
  }
  return values;
}

/// clinfo spells out bits and enumerations by their names in the specification.
std::optional<std::uint64_t> numberIn(const std::string& text) {
  static const std::map<std::string, std::uint64_t> kNames{
      {"CL_NONE", 0},
      {"CL_READ_ONLY_CACHE", 1},
      {"CL_READ_WRITE_CACHE", 2},
      {"CL_LOCAL", 1},
      {"CL_GLOBAL", 2},
      {"CL_DEVICE_TYPE_DEFAULT", 1},
      {"CL_DEVICE_TYPE_CPU", 2},
      {"CL_DEVICE_TYPE_GPU", 4},
      {"CL_FP_DENORM", 1},
      {"CL_FP_INF_NAN", 2},
      {"CL_FP_ROUND_TO_NEAREST", 4},
      {"CL_FP_ROUND_TO_ZERO", 8},
      {"CL_FP_ROUND_TO_INF", 16},
      {"CL_FP_FMA", 32},
      {"CL_FP_SOFT_FLOAT", 64},
      {"CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT", 128},
      {"CL_EXEC_KERNEL", 1},
      {"CL_EXEC_NATIVE_KERNEL", 2},
      {"CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE", 1},
      {"CL_QUEUE_PROFILING_ENABLE", 2},
      {"CL_DEVICE_SVM_COARSE_GRAIN_BUFFER", 1},
      {"CL_DEVICE_SVM_FINE_GRAIN_BUFFER", 2},
      {"CL_DEVICE_SVM_FINE_GRAIN_SYSTEM", 4},
      {"CL_DEVICE_SVM_ATOMICS", 8},
      {"CL_DEVICE_ATOMIC_ORDER_RELAXED", 1},
      {"CL_DEVICE_ATOMIC_ORDER_ACQ_REL", 2},
      {"CL_DEVICE_ATOMIC_ORDER_SEQ_CST", 4},
      {"CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM", 8},
      {"CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP", 16},
      {"CL_DEVICE_ATOMIC_SCOPE_DEVICE", 32},
      {"CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES", 64},
      {"|", 0}};
  std::uint64_t number = 0;
  std::istringstream words(text);
  for (std::string word; words >> word;) {
    if (!isDigit(word.front()) && !kNames.contains(word)) return std::nullopt;
    number |= isDigit(word.front()) ? std::stoull(word, nullptr, 0) : kNames.at(word);
  }
  return number;
}

/// Whether it could be compared.
bool expectAgreement(const devices::Row& row, const devices::Answer& answer,
                     const std::string& theirs) {
  // PoCL's memory goes by what is free, and the rest are spelled in ways of clinfo's own.
  const auto varies = [&](const char* part) { return row.symbol.find(part) != std::string::npos; };
  if (varies("PARTITION_PROP") || varies("UID") || varies("PCI_BUS_INFO")) return false;
  if (const auto* number = std::get_if<std::uint64_t>(&answer)) {
    const auto expected = numberIn(theirs);
    if (expected && varies("GLOBAL_MEM_SIZE")) {
      EXPECT_NEAR(static_cast<double>(*number) / static_cast<double>(*expected), 1, 0.01);
    } else if (expected) {
      // clinfo names the bit for correctly rounded division only for single precision.
      EXPECT_EQ(varies("DOUBLE_FP") ? *number & 127 : *number, *expected) << row.symbol;
    }
    return expected.has_value();
  }
  if (const auto* items = std::get_if<devices::Texts>(&answer)) {
    EXPECT_EQ(std::ranges::count(theirs, ':'), std::ssize(*items)) << row.symbol;
    for (const std::string& item : *items)
      EXPECT_THAT(theirs, HasSubstr(item.substr(0, item.rfind(' ')) + ":"));
  } else {
    EXPECT_EQ(row.raw, theirs) << row.symbol;
  }
  return true;
}

TEST(Report, AgreesWithClinfo) {
  ASSERT_FALSE(survey().report.platforms.empty());
  for (const devices::PlatformReport& platform : survey().report.platforms) {
    for (const devices::DeviceReport& device : platform.devices) {
      const auto theirs = clinfoOn(device.id);
      int compared = 0;
      for (const devices::Row& row : rowsOf(device)) {
        if (theirs.contains(row.symbol) && !row.failed)
          compared +=
              expectAgreement(row, device.answers.at(row.symbol), theirs.at(row.symbol)) ? 1 : 0;
      }
      std::cout << device.name << ": " << compared << " values compared with clinfo's\n";
      EXPECT_GT(compared, 85);
      for (const auto& [symbol, value] : theirs) {
        // This is a second name for CL_DEVICE_QUEUE_PROPERTIES.
        if (symbol == "CL_DEVICE_QUEUE_ON_HOST_PROPERTIES" || !symbol.starts_with("CL_DEVICE_"))
          continue;
        EXPECT_TRUE(device.answers.contains(symbol)) << symbol;
      }
    }
  }
}

TEST(Report, HasEveryCoreQueryOfTheHeader) {
  const std::string header = contentsOf(CL_HEADER);
  const std::size_t start = header.find("/* cl_device_info */");
  std::istringstream lines(
      header.substr(start, header.find("/* cl_device_fp_config", start) - start));
  std::set<std::uint32_t> names;
  for (const devices::Property& property : devices::deviceProperties()) {
    names.insert(property.name);
    EXPECT_TRUE(property.explanation.ends_with('.')) << property.symbol;
  }
  int queries = 0;
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with("#define")) continue;
    EXPECT_TRUE(names.contains(std::stoul(line.substr(line.find("0x")), nullptr, 0))) << line;
    ++queries;
  }
  EXPECT_GT(queries, 100);
}

TEST(Report, HasTheFindingsTheHandleAndImageFormats) {
  const devices::DeviceReport& device = survey().report.platforms.at(0).devices.at(0);
  EXPECT_EQ(device.selfTest, devices::SelfTest{devices::SelfTest::Outcome::Passed});
  EXPECT_TRUE(device.answers.contains("cl_device_id"));
  EXPECT_THAT(std::get<devices::Texts>(device.answers.at("CL_MEM_OBJECT_IMAGE2D")),
              testing::Contains("CL_RGBA CL_FLOAT"));
}

TEST(Report, TheLargestBoardFitsAndALargerOneDoesNot) {
  const drivers::Device device = inventory().find("");
  const MemoryBudget budget{.device = 1 << 20};
  const Coord side = opencl::largestBoardOn(device.facts(), budget);
  const auto load = [&](Coord size) {
    return makeEngine(EngineId::on(device), budget)
        ->load({{{}, Grid::torus(size, size)}, soup(size, size)});
  };
  EXPECT_FALSE(load(side));
  EXPECT_THAT(load(side + 200).reason, HasSubstr("memory budget"));
}

TEST(Report, ComesBackFromJsonHoweverAShellSavedIt) {
  const Scratch folder;
  const std::string json = survey().report.toJson();
  std::string wide = "\xff\xfe";
  for (const char c : json) wide += c == '\n' ? std::string("\r\0\n\0", 4) : std::string{c, '\0'};
  for (const std::string& bytes : {json, wide, "\xEF\xBB\xBF" + json})
    EXPECT_EQ(Report::fromFile(folder.write("a.json", bytes)).toJson(), json);
}

TEST(Report, AVersion1ReportOpensWhole) {
  const Report report = Report::fromFile(SAMPLES "/stored/devices-1.json");
  EXPECT_EQ(report.toJson(), contentsOf(SAMPLES "/stored/devices-1.json"));
  EXPECT_THAT(devices::Table::of(report).toMarkdown(), HasSubstr("| Self-test | Passed |"));
}

TEST(Report, WhatIsNoReportIsRefusedWithTheCause) {
  const auto refusal = [](const std::string& text) {
    return errorOf([&] { Report::fromJson(text); });
  };
  const std::string start = R"({"format": "lifescope-devices", "version": )";
  EXPECT_THAT(refusal(start), HasSubstr("unexpected end"));
  EXPECT_THAT(refusal(R"({"format": "lifescope-bench"})"), HasSubstr("devices --json"));
  EXPECT_THAT(refusal(start + "2}"), HasSubstr("newer"));
  EXPECT_THAT(refusal(start + R"(1, "platforms": 5})"), HasSubstr("no list of platforms"));
  EXPECT_THAT(refusal(std::string(100'000, '[')), HasSubstr("nested"));
}

TEST(Report, AnImportedValueOfAnyTypeOrSymbolIsShown) {
  const devices::DeviceReport device{
      "0:0", "X", {{"CL_DEVICE_TYPE", "quantum"}, {"CL_DEVICE_FUTURE", std::uint64_t{5}}}};
  const std::string text = devices::Table::of(Report{{{"P", "", {}, {device}}}, {}}).toMarkdown();
  EXPECT_THAT(
      text, testing::AllOf(HasSubstr("| Type | quantum |"), HasSubstr("| CL_DEVICE_FUTURE | 5 |")));
}

TEST(Table, DifferencesIncludeExtensionsAndWhatOnlyOneHas) {
  const devices::DeviceReport a{
      "0:0", "A", {{"CL_DEVICE_EXTENSIONS", "x y"}, {"CL_DEVICE_VENDOR", "Same"}}};
  const devices::DeviceReport b{"0:1",
                                "B",
                                {{"CL_DEVICE_EXTENSIONS", "y z"},
                                 {"CL_DEVICE_VENDOR", "Same"},
                                 {"CL_DEVICE_SINGLE_FP_CONFIG", std::uint64_t{0x203}}}};
  std::set<std::string> lines;
  for (const auto& line :
       devices::Table::of(Report{{{"P", "", {}, {a, b}}}, {}}).differencesOnly().lines)
    lines.insert(line.about.label + "=" + line.values[0] + "/" + line.values[1]);
  EXPECT_THAT(lines,
              testing::ElementsAre("Extensions: x=Yes/No", "Extensions: z=No/Yes",
                                   "Single precision=/Denormals, Infinity and NaN, Unknown bit 9"));
}

TEST(Records, KeepTheBestSpeedAndTheTuningForOneDriver) {
  const Scratch folder;
  const devices::Records records(folder / "records");
  opencl::DeviceFacts facts{.name = "GPU", .platformVersion = "P", .driverVersion = "1"};
  records.noteSpeed(facts, {5e9, 256});
  records.setTuning(facts, {{"group", 128}});
  records.noteSpeed(facts, {1e9, 64});
  EXPECT_EQ(records.of(facts), (devices::Record{devices::LifeSpeed{5e9, 256}, {{"group", 128}}}));
  EXPECT_EQ(records.fileOf(facts).filename(), "f9e4aff9b281c322.json");
  EXPECT_EQ(contentsOf(records.fileOf(facts)), contentsOf(SAMPLES "/stored/device-record-1.json"));
  std::filesystem::resize_file(records.fileOf(facts), 60);
  EXPECT_EQ(records.of(facts), devices::Record{});
  records.noteSpeed(facts, {1e9, 64});
  facts.driverVersion = "2";
  EXPECT_EQ(records.of(facts), devices::Record{});
}

}  // namespace
}  // namespace lifescope::test
