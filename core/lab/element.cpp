#include "core/lab/element.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>

#include "core/text/text.hpp"

namespace lifescope::lab {
namespace {

using Lane = Element::Kind;
#ifdef __aarch64__
using Half = __fp16;  // GCC 12 has no _Float16 there
#else
using Half = _Float16;
#endif

struct NamedLane {
  std::string_view name;
  Element::Kind kind;
  int bytes;
};

constexpr auto kLanes = std::to_array<NamedLane>({{"char", Lane::Signed, 1},
                                                  {"uchar", Lane::Unsigned, 1},
                                                  {"short", Lane::Signed, 2},
                                                  {"ushort", Lane::Unsigned, 2},
                                                  {"int", Lane::Signed, 4},
                                                  {"uint", Lane::Unsigned, 4},
                                                  {"long", Lane::Signed, 8},
                                                  {"ulong", Lane::Unsigned, 8},
                                                  {"half", Lane::Float, 2},
                                                  {"float", Lane::Float, 4},
                                                  {"double", Lane::Float, 8},
                                                  {"unorm", Lane::Fraction, 1},
                                                  {"bool", Lane::Unsigned, 1},
                                                  {"u", Lane::Unsigned, 4},
                                                  {"size_t", Lane::Unsigned, 8}});

std::uint64_t bitsOf(const Element& element, double number) {
  constexpr double kLargest = 9e18;
  if (element.kind != Lane::Float)
    return static_cast<std::uint64_t>(
        static_cast<std::int64_t>(std::clamp(number, -kLargest, kLargest)));
  if (element.laneBytes == 2) return std::bit_cast<std::uint16_t>(static_cast<Half>(number));
  return element.laneBytes == 4 ? std::bit_cast<std::uint32_t>(static_cast<float>(number))
                                : std::bit_cast<std::uint64_t>(number);
}

double numberIn(const Element& element, std::uint64_t bits) {
  if (element.kind == Lane::Float) {
    if (element.laneBytes == 2)
      return static_cast<double>(std::bit_cast<Half>(static_cast<std::uint16_t>(bits)));
    return element.laneBytes == 4
               ? static_cast<double>(std::bit_cast<float>(static_cast<std::uint32_t>(bits)))
               : std::bit_cast<double>(bits);
  }
  const int spare = element.kind == Lane::Signed ? 64 - 8 * element.laneBytes : 0;
  return static_cast<double>(static_cast<std::int64_t>(bits << spare) >> spare);
}

}  // namespace

std::optional<Element> Element::named(std::string_view type) {
  std::string text = withoutSpaces(type.substr(0, type.find('*')));
  if (text.starts_with("unsigned")) text.replace(0, 8, "u");
  if (text.starts_with("signed")) text.erase(0, 6);
  for (const auto& [name, kind, bytes] : kLanes) {
    if (!text.starts_with(name)) continue;
    const int lanes = text == name ? 1 : parseInteger<int>(text.substr(name.size())).value_or(0);
    if (std::ranges::count(std::array{1, 2, 3, 4, 8, 16}, lanes) != 0)
      return Element{kind, bytes, lanes};
  }
  return std::nullopt;
}

std::string Element::name() const {
  const auto* lane = std::ranges::find_if(kLanes, [this](const NamedLane& each) {
    return each.kind == kind && each.bytes == laneBytes;
  });
  return std::string(lane->name) + (lanes == 1 ? "" : std::to_string(lanes));
}

std::string Element::encode(const Numbers& numbers) const {
  std::string text(bytes(), '\0');
  for (std::size_t lane = 0; lane < static_cast<std::size_t>(lanes); ++lane) {
    const std::uint64_t bits = bitsOf(*this, numbers.at(std::min(lane, numbers.size() - 1)));
    std::memcpy(&text[lane * laneBytes], &bits, laneBytes);
  }
  return text;
}

Numbers Element::decode(std::string_view bytes) const {
  Numbers numbers;
  for (; std::ssize(numbers) < lanes && std::ssize(bytes) >= laneBytes;
       bytes.remove_prefix(laneBytes)) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, bytes.data(), laneBytes);
    numbers.push_back(numberIn(*this, bits));
  }
  return numbers;
}

}  // namespace lifescope::lab
