#include "core/devices/tables.hpp"

#include <algorithm>
#include <list>
#include <map>
#include <utility>

#include "core/devices/property_table.hpp"
#include "core/formats/text_file.hpp"

namespace lifescope::devices {
namespace {

std::string markdownText(std::string_view text) {
  std::string escaped;
  for (std::size_t index = 0; index < text.size(); ++index) {
    // An underscore within a word is plain already, and symbols are full of them.
    const auto isWord = [&](std::size_t at) {
      return at < text.size() && std::isalnum(static_cast<unsigned char>(text[at])) != 0;
    };
    const char c = text[index];
    if (std::string_view("\\`*[]<>|&~$").find(c) != std::string_view::npos ||
        (c == '_' && !(isWord(index - 1) && isWord(index + 1))))
      escaped += '\\';
    escaped += c;
  }
  return escaped;
}

std::string markdownLine(Texts cells, const Texts& more) {
  cells.insert(cells.end(), more.begin(), more.end());
  std::string line = "|";
  for (const std::string& cell : cells) line += " " + markdownText(cell) + " |";
  return line + "\n";
}

/// Gathers lines from one device after another, keeping the order that each has them in.
class Gatherer {
 public:
  explicit Gatherer(std::size_t columns) : columns_(columns) {}

  void add(std::size_t column, const std::vector<Row>& rows) {
    next_ = lines_.begin();
    for (const Row& row : rows) {
      const std::string key = row.symbol.empty() ? row.label : row.symbol;
      put(key, row, column, row.value, row.items.empty() ? row.raw : "", "");
      for (const std::string& item : row.items) {
        Row about{row.group, row.label + ": " + item, "", {}, row.symbol, "", row.explanation};
        put(key + " " + item, about, column, "Yes", "", "No");
      }
    }
  }

  std::vector<Table::Line> lines() const { return {lines_.begin(), lines_.end()}; }

 private:
  using Place = std::list<Table::Line>::iterator;

  void put(const std::string& key, const Row& about, std::size_t column, const std::string& value,
           const std::string& raw, const std::string& otherwise) {
    const auto [known, isNew] = places_.try_emplace(key);
    if (isNew)
      known->second = lines_.insert(next_, {about, Texts(columns_, otherwise), Texts(columns_)});
    known->second->values[column] = value;
    known->second->raws[column] = raw;
    next_ = std::next(known->second);
  }

  std::size_t columns_;
  std::list<Table::Line> lines_;
  std::map<std::string, Place> places_;
  Place next_;
};

}  // namespace

bool Table::Line::differs() const {
  // Handles are addresses, which say nothing about the devices.
  if (about.symbol == "cl_device_id" || about.symbol == "CL_DEVICE_PLATFORM") return false;
  // Rounded for reading, 79.2 GiB may stand for two different numbers.
  return std::ranges::adjacent_find(values, std::not_equal_to()) != values.end() ||
         std::ranges::adjacent_find(raws, std::not_equal_to()) != raws.end();
}

Table Table::of(const std::vector<Column>& columns) {
  Table table;
  Gatherer gatherer(columns.size());
  for (const auto& [heading, platform, device] : columns) {
    std::vector<Row> rows = rowsOf(*device);
    std::ranges::copy(rowsOf(*platform), std::back_inserter(rows));
    gatherer.add(table.headings.size(), rows);
    table.headings.push_back(heading);
  }
  table.lines = gatherer.lines();
  // A line that only a later device has can land just inside the wrong group.
  std::map<std::string, std::size_t> ranks;
  for (const Line& line : table.lines) ranks.try_emplace(line.about.group, ranks.size());
  std::ranges::stable_sort(table.lines, {},
                           [&](const Line& line) { return ranks[line.about.group]; });
  return table;
}

Table Table::of(const Report& report) {
  std::vector<Column> columns;
  for (const PlatformReport& platform : report.platforms) {
    for (const DeviceReport& device : platform.devices)
      columns.push_back({device.id + " " + device.name, &platform, &device});
  }
  return of(columns);
}

Table Table::differencesOnly() const {
  Table table = *this;
  std::erase_if(table.lines, [](const Line& line) { return !line.differs(); });
  return table;
}

Table Table::anonymous() const {
  Table table = *this;
  for (const Property& property : deviceProperties()) {
    if (property.identifiesMachine)
      std::erase_if(table.lines,
                    [&](const Line& line) { return line.about.symbol == property.symbol; });
  }
  return table;
}

std::string Table::toMarkdown() const {
  std::string text;
  std::string group;
  for (const Line& line : lines) {
    if (std::exchange(group, line.about.group) != line.about.group) {
      text += "\n## " + markdownText(group) + "\n\n" + markdownLine({"Property"}, headings) +
              markdownLine({"---"}, Texts(headings.size(), "---"));
    }
    text += markdownLine({line.about.label}, line.values);
  }
  return "# OpenCL devices\n" + text;
}

std::string Table::toCsv() const {
  Texts cells{"Group", "Property", "Symbol"};
  for (const std::string& heading : headings)
    cells.insert(cells.end(), {heading, heading + " (raw)"});
  std::string text = std::string(formats::kByteOrderMark) + formats::csvLine(cells);
  for (const Line& line : lines) {
    cells = {line.about.group, line.about.label, line.about.symbol};
    for (std::size_t column = 0; column < headings.size(); ++column)
      cells.insert(cells.end(), {line.values[column], line.raws[column]});
    text += formats::csvLine(cells);
  }
  return text;
}

std::string markdownOf(const Report& report) {
  std::string text = Table::of(report).toMarkdown();
  if (!report.problems.empty()) text += "\n## Problems\n\n";
  for (const std::string& problem : report.problems) text += "- " + markdownText(problem) + "\n";
  return text;
}

}  // namespace lifescope::devices
