#include "core/lab/settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <cmath>

#include "core/life/error.hpp"
#include "core/life/numbers.hpp"
#include "core/text/text.hpp"

#include <functional>
#include <span>

namespace lifescope::lab {
namespace {

constexpr std::string_view kLineMark = "// lifescope-kernel";
constexpr int kLineVersion = 2;

using Text = std::string_view;

std::vector<Text> partsOf(Text text, char separator) {
  std::vector<Text> parts;
  for (std::size_t start = 0; start <= text.size() && !text.empty();
       start += parts.back().size() + 1)
    parts.push_back(text.substr(start, text.find(separator, start) - start));
  return parts;
}

int countIn(Text value, int most, int least = 1) {
  const int number = parseInteger<int>(value).value_or(-1);
  if (number < least || number > most)
    throw Error(fmt::format("it must be a whole number from {} to {}", least, most));
  return number;
}

std::optional<double> realIn(Text text) {
  double number = 0;
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (failure != std::errc{} || end != text.data() + text.size() || !std::isfinite(number))
    return std::nullopt;
  return number;
}

Numbers numbersIn(Text value) {
  Numbers numbers;
  for (const Text part : partsOf(value, ',')) {
    const std::optional<double> number = realIn(part);
    if (!number) throw Error(quotedExcerpt(part) + " is no number");
    numbers.push_back(*number);
  }
  return numbers;
}

std::string identifierIn(Text text) {
  const auto isLetter = [](char c) {
    return c == '_' || isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  };
  if (text.empty() || !std::ranges::all_of(text, isLetter))
    throw Error(quotedExcerpt(text) + " cannot be a macro's or a kernel's name");
  return std::string(text);
}

std::vector<Argument> argumentsIn(Text value) {
  std::vector<Argument> arguments;
  for (const Text part : partsOf(value, ',')) {
    const std::size_t colon = part.find(':');
    arguments.push_back(parseArgument(part.substr(0, colon)));
    if (colon != Text::npos) arguments.back().type = part.substr(colon + 1);
  }
  return arguments;
}

std::string textOf(const std::vector<Argument>& arguments) {
  std::vector<std::string> parts;
  parts.reserve(arguments.size());
  for (const Argument& each : arguments)
    parts.push_back(each.text() + (each.type.empty() ? "" : ":" + withoutSpaces(each.type)));
  return fmt::format("{}", fmt::join(parts, ","));
}

void readMacros(Binding& binding, Text value) {
  for (const Text part : partsOf(value, ',')) {
    const std::size_t colon = part.find(':');
    if (colon == Text::npos) throw Error("each must be like WIDTH:width");
    binding.macros.push_back(parseArgument(part.substr(colon + 1)));
    binding.macros.back().name = identifierIn(part.substr(0, colon));
  }
}

std::string macrosOf(const Binding& binding) {
  std::string text;
  for (const Argument& macro : binding.macros)
    text += (text.empty() ? "" : ",") + macro.name + ":" + macro.text();
  return text;
}

void readFillers(Binding& binding, Text value) {
  for (const Text part : partsOf(value, ';')) {
    const std::size_t open = part.find('(');
    const std::size_t close = part.find(")@");
    if (close == Text::npos || open > close)
      throw Error("each must be like fillRows(in,width)@width");
    binding.fillers.push_back({identifierIn(part.substr(0, open)),
                               argumentsIn(part.substr(open + 1, close - open - 1)),
                               parseArgument(part.substr(close + 2)).role});
  }
}

std::string fillersOf(const Binding& binding) {
  std::string text;
  for (const auto& [name, arguments, items] : binding.fillers)
    text += fmt::format("{}{}({})@{}", text.empty() ? "" : ";", name, textOf(arguments),
                        Argument{items}.text());
  return text;
}

std::size_t placeAmong(Text value, std::span<const Text> names) {
  const auto found = std::ranges::find(names, value);
  if (found == names.end())
    throw Error(fmt::format("it must be one of {}", fmt::join(names, ", ")));
  return static_cast<std::size_t>(found - names.begin());
}

struct Key {
  Text name;
  std::function<void(Binding&, Text)> read;
  std::function<std::string(const Binding&)> write;
  bool isInferred = true;
};

/// For an enumeration or a bool.
template <typename Value>
Key choiceKey(Text name, Value Binding::* member, const std::vector<Text>& names,
              bool isInferred = true) {
  return {name,
          [=](Binding& binding, Text value) {
            binding.*member = static_cast<Value>(placeAmong(value, names));
          },
          [=](const Binding& binding) {
            return std::string(names.at(static_cast<std::size_t>(binding.*member)));
          },
          isInferred};
}

Key countKey(Text name, int Binding::* member, int least, int most, bool isInferred) {
  return {name,
          [=](Binding& binding, Text value) { binding.*member = countIn(value, most, least); },
          [=](const Binding& binding) { return std::to_string(binding.*member); }, isInferred};
}

/// For a member that has functions of its own to parse and to print it.
template <typename Value>
Key textKey(Text name, Value Binding::* member, auto parse, auto print, bool isInferred = true) {
  return {name, [=](Binding& binding, Text value) { binding.*member = parse(value); },
          [=](const Binding& binding) { return std::string(print(binding.*member)); }, isInferred};
}

Element elementIn(Text value) {
  const std::optional<Element> element = Element::named(value);
  if (!element) throw Error("it must be a type such as uchar, float or uchar4");
  return *element;
}

/// In the order of the line.
const std::vector<Key>& keys() {
  const auto numbersText = [](const Numbers& numbers) {
    return fmt::format("{}", fmt::join(numbers, ","));
  };
  const auto sizeIn = [](Text value) {
    const auto [columns, rows] = parseSize(value);
    return Size{columns, rows};
  };
  const auto sizeText = [](const std::optional<Size>& size) {
    return size ? fmt::format("{}x{}", size->columns, size->rows) : "";
  };
  const auto edgesIn = [](Text value) {
    return static_cast<Edges>(placeAmong(value, kEdgesNames));
  };
  const auto edgesText = [](const std::optional<Edges>& edges) {
    return edges ? kEdgesNames.at(static_cast<std::size_t>(*edges)) : "";
  };
  static const std::vector<Key> kKeys{
      choiceKey("layout", &Binding::packed, {"ints", "bits"}),
      countKey("dimensions", &Binding::dimensions, 1, 2, true),
      choiceKey("first", &Binding::rowFirst, {"column", "row"}),
      textKey("name", &Binding::name, identifierIn, std::identity()),
      textKey("args", &Binding::arguments, argumentsIn, textOf),
      {"macros", readMacros, macrosOf},
      textKey("type", &Binding::element, elementIn, std::mem_fn(&Element::name)),
      textKey("alive", &Binding::alive, numbersIn, numbersText),
      textKey("dead", &Binding::dead, numbersIn, numbersText),
      choiceKey("others", &Binding::others, {"wrong", "alive", "dead"}),
      choiceKey("output", &Binding::output, {"written", "copied", "cleared"}, false),
      choiceKey("rim", &Binding::rim, {"none", "padded", "counted"}),
      {"fill", readFillers, fillersOf},
      choiceKey("shape", &Binding::square, {"any", "square"}),
      textKey("size", &Binding::size, sizeIn, sizeText),
      textKey("edges", &Binding::edges, edgesIn, edgesText, false),
      choiceKey("item", &Binding::item, {"cell", "row", "column", "board"}),
      choiceKey("range", &Binding::coversRim, {"board", "stored"}),
      textKey("local", &Binding::local, parseExtent, extentText),
      choiceKey("round", &Binding::roundsUp, {"no", "up"}),
      countKey("overlap", &Binding::overlap, 0, 64, true),
      textKey("offset", &Binding::offset, parseExtent, extentText, false),
      countKey("columns", &Binding::columnsPerItem, 1, Binding::kMostPerLaunch, true),
      countKey("rows", &Binding::rowsPerItem, 1, Binding::kMostPerLaunch, false),
      countKey("generations", &Binding::generations, 1, Binding::kMostPerLaunch, false),
      textKey("options", &Binding::options, printable, std::identity(), false)};
  return kKeys;
}

Settings parseLine(Text line) {
  line = trimmed(line.substr(kLineMark.size()));
  const int version = takeInteger<int>(line).value_or(0);
  if (version > kLineVersion) throw Error("it is from a newer Lifescope");
  if (version < 1 || !skipPrefix(line, ":"))
    throw Error(fmt::format("it must begin with \"{} {}:\"", kLineMark, kLineVersion));
  Settings settings;
  while (!(line = trimmed(line)).empty()) {
    // Options have spaces, and so take the rest.
    const Text word =
        line.starts_with("options=") ? line : line.substr(0, line.find_first_of(" \t"));
    const std::size_t equals = word.find('=');
    if (word == "inferred") {
      settings.setInferred(true);
    } else if (equals == Text::npos) {
      throw Error(quotedExcerpt(word) + " is not of the form key=value");
    } else {
      settings.set(word.substr(0, equals), word.substr(equals + 1));
    }
    line.remove_prefix(word.size());
  }
  settings.binding();
  return settings;
}

}  // namespace

Argument parseArgument(std::string_view text) {
  if (const std::optional<double> number = realIn(text)) return {Role::Number, *number};
  const auto* role = std::ranges::find(kRoleNames, text);
  if (role == kRoleNames.end())
    throw Error(fmt::format("{} is no number, and none of {}", quotedExcerpt(text),
                            fmt::join(kRoleNames, ", ")));
  return {static_cast<Role>(role - kRoleNames.begin())};
}

opencl::Extent parseExtent(std::string_view text) {
  opencl::Extent extent;
  for (std::string_view rest = trimmed(text); !rest.empty();) {
    const auto number = takeInteger<std::uint32_t>(rest);
    if (!number || extent.size() == 2)
      throw Error(quotedExcerpt(text) + " is not one or two whole numbers, such as 16,16");
    extent.push_back(*number);
    rest = trimmed(rest);
    if (skipPrefix(rest, ",") || skipPrefix(rest, "x") || skipPrefix(rest, "×"))
      rest = trimmed(rest);
  }
  return extent;
}

std::string extentText(const opencl::Extent& extent) {
  return fmt::format("{}", fmt::join(extent, ","));
}

std::string_view Settings::lineIn(std::string_view source) {
  for (std::size_t start = source.find(kLineMark); start != std::string_view::npos;
       start = source.find(kLineMark, start + 1)) {
    const std::size_t before = source.substr(0, start).find_last_not_of(" \t");
    if (before == std::string_view::npos || source[before] == '\n')
      return source.substr(start, source.find('\n', start) - start);
  }
  return {};
}

Settings Settings::in(std::string_view source) {
  const std::string_view line = lineIn(source);
  try {
    return line.empty() ? Settings() : parseLine(line);
  } catch (const Error& error) {
    throw Error(fmt::format("the settings line is wrong: {}", error.what()));
  }
}

Settings Settings::of(const Binding& binding, bool withTypes) {
  Binding written = binding;
  const auto dropTypes = [&](std::vector<Argument>& arguments) {
    for (Argument& argument : arguments) argument.type = withTypes ? argument.type : "";
  };
  dropTypes(written.arguments);
  for (Binding::Filler& filler : written.fillers) dropTypes(filler.arguments);
  Settings settings;
  for (const Key& key : keys()) {
    if (key.write(written) != key.write({}) || key.name == "dimensions")
      settings.values_.emplace(key.name, key.write(written));
  }
  return settings;
}

std::string Settings::line() const {
  std::string text = fmt::format("{} {}:{}", kLineMark, kLineVersion, inferred_ ? " inferred" : "");
  for (const Key& key : keys()) {
    if (has(key.name)) text += fmt::format(" {}={}", key.name, at(key.name));
  }
  return text;
}

Binding Settings::binding() const {
  Binding binding;
  for (const Key& key : keys()) {
    if (has(key.name)) key.read(binding, at(key.name));
  }
  // Two numbers for either ask for two dimensions. One, in two, is a group or an offset along a
  // row.
  if (!has("dimensions") &&
      (binding.rowFirst || binding.local.size() == 2 || binding.offset.size() == 2))
    binding.dimensions = 2;
  if (binding.dimensions == 2 && binding.local.size() == 1) binding.local.push_back(1);
  if (binding.dimensions == 2 && binding.offset.size() == 1) binding.offset.push_back(0);
  binding.check();
  return binding;
}

std::string Settings::at(std::string_view key) const {
  return has(key) ? values_.find(key)->second : "";
}

void Settings::set(std::string_view key, std::string_view value) {
  const auto found = std::ranges::find(keys(), key, &Key::name);
  if (found == keys().end()) {
    std::vector<Text> names;
    std::ranges::transform(keys(), std::back_inserter(names), &Key::name);
    throw Error(fmt::format("{} is none of {}", quotedExcerpt(key), fmt::join(names, ", ")));
  }
  Binding read;
  try {
    if (!trimmed(value).empty()) found->read(read, trimmed(value));
  } catch (const Error& error) {
    throw Error(fmt::format("{} is {}, but {}", key, quotedExcerpt(value), error.what()));
  }
  values_.erase(std::string(key));
  if (!trimmed(value).empty() && !found->write(read).empty())
    values_.emplace(key, found->write(read));
}

Settings Settings::withoutInferences() const {
  return withInferencesOf({});
}

Settings Settings::withInferencesOf(const Settings& other) const {
  Settings settings;
  for (const Key& key : keys())
    settings.set(key.name, key.isInferred ? other.at(key.name) : at(key.name));
  return settings;
}

}  // namespace lifescope::lab
