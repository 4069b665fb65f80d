#include "core/life/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <initializer_list>
#include <optional>
#include <utility>

#include "core/life/error.hpp"
#include "core/text/text.hpp"

namespace lifescope {
namespace {

/// Divides by `step` until the value reads well, and names the unit reached.
std::string scaled(double value, double step, std::initializer_list<std::string_view> units) {
  const auto* unit = units.begin();
  for (; unit + 1 != units.end() && value >= step - 0.5; ++unit) value /= step;
  return fmt::format("{} {}", formatRounded(value), *unit);
}

/// A whole number whose commas, if it has any, separate thousands.
std::optional<Generation> parseGrouped(std::string_view text) {
  std::string digits(text);
  std::erase(digits, ',');
  const auto value = parseInteger<Generation>(digits);
  return value && (digits == text || formatCount(*value) == text) ? value : std::nullopt;
}

}  // namespace

Generation parseGenerations(std::string_view text) {
  const std::string spelling = lowercased(trimmed(text));
  const std::size_t mark = spelling.find_first_of("e^");
  const auto first = parseGrouped(std::string_view(spelling).substr(0, mark));
  const auto exponent =
      mark == std::string::npos ? 0 : parseInteger<std::uint8_t>(spelling.substr(mark + 1));
  if (first && exponent) {
    const bool isPower = mark != std::string::npos && spelling[mark] == '^';
    Population value = isPower ? 1 : *first;
    for (int done = 0; done < *exponent && value <= kLastGeneration; ++done)
      value *= isPower ? *first : 10;
    if (value <= kLastGeneration) return static_cast<Generation>(value);
  }
  throw Error(
      fmt::format("{} is not a number of generations; write a whole number below 2^63, such as "
                  "1000, 1e6 or 2^20",
                  quotedExcerpt(text)));
}

std::pair<std::int64_t, std::int64_t> parseSize(std::string_view text) {
  const std::size_t cross = text.find_first_of("xX");
  const auto width = parseInteger<std::int64_t>(text.substr(0, cross));
  const auto height =
      cross == std::string_view::npos ? width : parseInteger<std::int64_t>(text.substr(cross + 1));
  if (!width || !height || *width < 1 || *height < 1) {
    throw Error(fmt::format("{} is not a size; write width and height as in 640x480",
                            quotedExcerpt(trimmed(text))));
  }
  return {*width, *height};
}

std::uint64_t parseBytes(std::string_view text) {
  const std::string spelling = lowercased(withoutSpaces(text));
  std::string_view unit = spelling;
  const auto count = takeInteger<std::uint32_t>(unit);
  const std::size_t power =
      unit.empty() ? std::string_view::npos : std::string_view("kmgt").find(unit.front());
  if (count && *count != 0 && power != std::string_view::npos &&
      std::string_view("ib").ends_with(unit.substr(1))) {
    const Population bytes = Population{*count} << (10 * (power + 1));
    if (bytes >> 63 == 0) return static_cast<std::uint64_t>(bytes);
  }
  throw Error(fmt::format(
      "{} is not an amount of memory; write a whole number and its unit, such as 512M or 4G",
      quotedExcerpt(text)));
}

Generation parseGenerationFrom(Generation now, std::string_view text) {
  text = trimmed(text);
  if (skipPrefix(text, "-")) {
    const Generation count = parseGenerations(text);
    if (count > now) throw Error("that is before generation 0");
    return now - count;
  }
  if (!skipPrefix(text, "+")) return parseGenerations(text);
  const Generation count = parseGenerations(text);
  if (count > kLastGeneration - now)
    throw Error("that is past generation 2^63 - 1, which is the limit");
  return now + count;
}

std::string formatCount(Population count) {
  std::string digits = fmt::format("{}", count);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::string formatSigned(std::int64_t value) {
  const auto bits = static_cast<std::uint64_t>(value);
  return value < 0 ? "-" + formatCount(0 - bits) : formatCount(bits);
}

std::string formatCountOf(Population count, const std::string& noun) {
  return fmt::format("{} {}{}", formatCount(count), noun, count == 1 ? "" : "s");
}

std::string formatRounded(double value) {
  if (!(value > 0) || !std::isfinite(value)) return "0";
  const int decimals = 2 - static_cast<int>(std::floor(std::log10(value)));
  if (decimals <= 0) {
    const double unit = std::pow(10.0, -decimals);
    return formatCount(static_cast<Population>(std::round(value / unit)) *
                       static_cast<Population>(unit));
  }
  std::string text = fmt::format("{:.{}f}", value, decimals);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

std::string formatSeconds(double seconds) {
  return scaled(seconds * 1e12, 1000, {"ps", "ns", "µs", "ms", "s"});
}

std::string formatWait(double seconds) {
  constexpr std::array<std::pair<const char*, double>, 4> kUnits{
      {{"year", 31'557'600}, {"day", 86'400}, {"hour", 3600}, {"minute", 60}}};
  for (const auto& [unit, length] : kUnits) {
    if (seconds >= 1.5 * length)
      return fmt::format("{} {}s", formatRounded(std::round(seconds / length)), unit);
  }
  return formatCountOf(static_cast<Population>(std::max(1.0, std::round(seconds))), "second");
}

std::string formatRate(double perSecond, std::string_view unit) {
  return fmt::format("{}{}/s", scaled(perSecond, 1000, {"", "k", "M", "G", "T", "P"}), unit);
}

std::string formatCellRate(double cellsPerSecond) {
  return formatRate(cellsPerSecond, "cells");
}

std::string formatGenerationRate(double generationsPerSecond) {
  if (generationsPerSecond < 999'500) return formatRounded(generationsPerSecond) + " gen/s";
  return scaled(generationsPerSecond / 1e6, 1000, {"million", "billion", "trillion"}) + " gen/s";
}

std::string formatSpeedRatio(double ratio) {
  const double times = std::max(ratio, 1 / ratio);
  const double rounded = times < 10 ? std::round(times * 10) / 10 : std::round(times);
  if (rounded == 1) return "as fast as";
  return fmt::format("{}× {} than", formatRounded(rounded), ratio >= 1 ? "faster" : "slower");
}

std::string formatBytes(std::uint64_t bytes) {
  return scaled(static_cast<double>(bytes), 1024, {"B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"});
}

}  // namespace lifescope
