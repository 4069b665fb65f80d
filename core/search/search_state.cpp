#include "core/search/search_state.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

#include "core/analysis/names.hpp"
#include "core/formats/json_document.hpp"
#include "core/system/places.hpp"

namespace lifescope::search {
namespace {

using formats::Json;

constexpr formats::ReportKind kSearchReport{"search", 1};

std::uint64_t wholeIn(const Json& number, std::uint64_t most = Range::kLastEnd) {
  if (!number.is_number_unsigned() || number.get<std::uint64_t>() > most)
    throw Error(fmt::format("{} is not a whole number from 0 to {}",
                            quotedExcerpt(formats::lineOf(number)), formatCount(most)));
  return number.get<std::uint64_t>();
}

Json jsonOf(Range range) {
  return {{"first", range.first}, {"end", range.end}};
}

Range rangeIn(const Json& json) {
  const SoupNumber end = wholeIn(json.at("end"));
  return {wholeIn(json.at("first"), end), end};
}

Census censusIn(const Json& json, const Soups& soups) {
  constexpr std::uint64_t kMostCount = std::uint64_t{1} << 62;
  Census census;
  for (const Json& item : formats::listIn(json, "done")) {
    if (census.soups.overlap(rangeIn(item))) throw Error("it has some soups twice");
    census.soups.add(rangeIn(item));
  }
  const auto soupIn = [&](const Json& seed) {
    const std::optional<SoupNumber> soup = soups.numberOf(seed.get<std::string>());
    if (!soup || !census.soups.overlap({*soup, *soup + 1}))
      throw Error(fmt::format("it names the seed {}, which it has not counted",
                              quotedExcerpt(seed.get<std::string>())));
    return *soup;
  };
  for (const Json& item : formats::listIn(json, "census")) {
    const std::string code = formats::textIn(item, "apgcode");
    Census::Tally tally{wholeIn(item.at("count"), kMostCount)};
    for (const Json& sample : formats::listIn(item, "samples"))
      tally.samples.push_back(soupIn(sample));
    const bool isSound =
        !code.empty() && !hasAnyOf(code, " ") && tally.count != 0 && !tally.samples.empty() &&
        tally.samples.size() <= Census::kMostSamples &&
        std::ranges::adjacent_find(tally.samples, std::greater_equal()) == tally.samples.end();
    if (!isSound || !census.tallies.emplace(code, tally).second)
      throw Error(fmt::format("its entry for {} is damaged", quotedExcerpt(code)));
  }
  for (const Json& item : formats::listIn(json, "longest"))
    census.noteRun({soupIn(item.at("seed")), wholeIn(item.at("generation"))});
  if (wholeIn(json.at("soups")) != census.soups.size() ||
      wholeIn(json.at("objects"), UINT64_MAX) != census.objects())
    throw Error("its totals are not those of its census");
  return census;
}

}  // namespace

SearchState SearchState::fromJson(std::string_view text) {
  return kSearchReport.parse(text, [](const Json& json) {
    const Soups soups(Rule::parse(formats::textIn(json, "rule")), formats::textIn(json, "symmetry"),
                      formats::textIn(json, "root"));
    return SearchState{soups, rangeIn(json.at("wanted")), censusIn(json, soups),
                       formats::amountIn(json, "seconds", 0)};
  });
}

SearchState SearchState::read(const std::filesystem::path& file) {
  constexpr std::size_t kLargest = std::size_t{1} << 30;
  const std::string text = formats::readTextFile(file, kLargest);
  return formats::blaming([&] { return file.string(); }, [&] { return fromJson(text); });
}

SearchState SearchState::merged(std::span<const std::filesystem::path> files) {
  SearchState all = read(files.front());
  for (const std::filesystem::path& file : files.subspan(1)) {
    const SearchState part = read(file);
    if (part.soups != all.soups)
      throw Error(fmt::format("{} has {}, but {} has {}", file.string(), part.soups.description(),
                              files.front().string(), all.soups.description()));
    for (const Range range : part.census.soups.ranges()) {
      if (const auto both = all.census.soups.overlap(range))
        throw Error(fmt::format("{} overlaps an earlier file: both have soups {} to {}",
                                file.string(), formatCount(both->first),
                                formatCount(both->end - 1)));
    }
    all.census.add(part.census);
    all.wanted = {std::min(all.wanted.first, part.wanted.first),
                  std::max(all.wanted.end, part.wanted.end)};
    all.seconds += part.seconds;
  }
  return all;
}

std::string SearchState::toJson() const {
  Json json = kSearchReport.blank();
  json.update(
      {{"rule", soups.rule().text()},
       {"symmetry", soups.symmetry()},
       {"root", soups.root()},
       {"soups", census.soups.size()},
       {"objects", census.objects()},
       {"seconds", seconds},
       {"soups_per_second", seconds > 0 ? static_cast<double>(census.soups.size()) / seconds : 0},
       {"wanted", jsonOf(wanted)},
       {"done", Json::array()},
       {"longest", Json::array()},
       {"census", Json::array()}});
  for (const Range range : census.soups.ranges()) json["done"].push_back(jsonOf(range));
  for (const auto [soup, generation] : census.longest)
    json["longest"].push_back({{"seed", soups.seedOf(soup)}, {"generation", generation}});
  const analysis::Names names(soups.rule());
  for (const auto* entry : census.inOrder()) {
    const auto& [code, tally] = *entry;
    Json samples = Json::array();
    for (const SoupNumber soup : tally.samples) samples.push_back(soups.seedOf(soup));
    const std::string name = names.of(code);
    json["census"].push_back({{"apgcode", code},
                              {"name", name.empty() ? Json() : Json(name)},
                              {"count", tally.count},
                              {"samples", samples}});
  }
  return formats::documentOf(json);
}

std::string SearchState::toCsv() const {
  const analysis::Names names(soups.rule());
  std::string text = formats::csvLine({"apgcode", "name", "count", "root", "sample_soups"});
  for (const auto* entry : census.inOrder()) {
    const auto& [code, tally] = *entry;
    text += formats::csvLine({code, names.of(code), std::to_string(tally.count), soups.root(),
                              fmt::to_string(fmt::join(tally.samples, " "))});
  }
  return text;
}

std::string SearchState::toLog() const {
  std::string counts;
  std::string samples;
  for (const auto* entry : census.inOrder()) {
    counts += fmt::format("{} {}\n", entry->first, entry->second.count);
    samples += fmt::format("{} {}\n", entry->first, fmt::join(entry->second.samples, " "));
  }
  return fmt::format(
      "testing\n@VERSION lifescope-{}\n@MD5 {}\n@ROOT {}\n@RULE {}\n@SYMMETRY {}\n@NUM_SOUPS "
      "{}\n@NUM_OBJECTS {}\n\n@CENSUS TABLE\n{}\n@SAMPLE_SOUPIDS\n{}",
      LIFESCOPE_VERSION, md5(soups.root()), soups.root(), soups.ruleName(), soups.symmetry(),
      census.soups.size(), census.objects(), counts, samples);
}

bool SearchState::isExport(const std::filesystem::path& file) {
  const std::string extension = lowercased(file.extension().string());
  return extension == ".csv" || extension == ".txt" || extension == ".log";
}

void SearchState::write(const std::filesystem::path& file) const {
  if (!isExport(file)) return formats::writeBytes(file, toJson());
  formats::writeBytes(file, lowercased(file.extension().string()) == ".csv" ? toCsv() : toLog());
}

std::filesystem::path SearchState::usersFolder() {
  return system::dataFolder() / "searches";
}

std::filesystem::path SearchState::newFile() const {
  constexpr std::size_t kLongestRule = 100;
  system::canMakeFilesIn(usersFolder());
  return usersFolder() / fmt::format("{}-{}-{}.json", soups.ruleName().substr(0, kLongestRule),
                                     soups.symmetry(), Soups::newRoot().substr(2));
}

}  // namespace lifescope::search
