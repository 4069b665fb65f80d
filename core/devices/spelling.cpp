#include "core/devices/spelling.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <initializer_list>
#include <sstream>

#include "core/life/numbers.hpp"

namespace lifescope::devices::format {
namespace {

using Names = std::initializer_list<std::string_view>;

std::uint64_t numberOf(const Answer& answer) {
  return std::get<std::uint64_t>(answer);
}

/// JSON does not say what an empty list is a list of.
template <typename List>
List listOf(const Answer& answer) {
  return answer == Answer(Numbers{}) || answer == Answer(Texts{}) ? List{} : std::get<List>(answer);
}

/// A list has an item on each line.
std::string joined(const Texts& items, std::string_view between = "\n") {
  return items.empty() ? "None" : fmt::format("{}", fmt::join(items, between));
}

std::string split(const Answer& answer, char separator) {
  Texts items;
  std::istringstream text(std::get<std::string>(answer));
  for (std::string item; std::getline(text >> std::ws, item, separator);) {
    if (!item.empty()) items.push_back(item);
  }
  return joined(items);
}

template <typename Spell>
std::string each(const Answer& answer, std::string_view between, const Spell& spell) {
  Texts items;
  for (const std::uint64_t number : listOf<Numbers>(answer)) items.push_back(spell(number));
  return joined(items, between);
}

/// `names` has a name for each bit, from the lowest.
std::string flags(const Answer& answer, Names names) {
  Texts set;
  for (std::size_t bit = 0; bit < 64; ++bit) {
    if (((numberOf(answer) >> bit) & 1) == 0) continue;
    const std::string_view name = bit < names.size() ? std::data(names)[bit] : "";
    set.push_back(name.empty() ? fmt::format("Unknown bit {}", bit) : std::string(name));
  }
  return joined(set, ", ");
}

std::string choice(std::uint64_t value, Names names, std::uint64_t first = 0) {
  return value >= first && value - first < names.size()
             ? std::string(std::data(names)[value - first])
             : fmt::format("Unknown (0x{:X})", value);
}

std::string withUnit(const Answer& answer, const char* unit) {
  return formatCount(numberOf(answer)) + " " + unit;
}

std::string asText(const Answer& answer) {
  const auto& text = std::get<std::string>(answer);
  return text.empty() ? "None" : text;
}

std::string asLines(const Answer& answer) {
  return joined(listOf<Texts>(answer));
}

std::string asHexadecimal(const Answer& answer) {
  return fmt::format("0x{:04X}", numberOf(answer));
}

std::string asIdentifier(const Answer& answer) {
  std::string digits = std::get<std::string>(answer);
  if (digits.size() == 32) {
    for (const std::size_t place : {20, 16, 12, 8}) digits.insert(place, "-");
  }
  return digits;
}

std::string asPciAddress(const Answer& answer) {
  const auto parts = listOf<Numbers>(answer);
  if (parts.size() != 4) return "Unknown";
  return fmt::format("{:04x}:{:02x}:{:02x}.{}", parts[0], parts[1], parts[2], parts[3]);
}

std::string asAmdTopology(const Answer& answer) {
  // Type 1 is PCI Express, and then the last three of the 24 bytes are the bus, device and
  // function.
  const auto words = listOf<Numbers>(answer);
  if (words.size() != 6 || words[0] != 1) return "Not on PCI Express";
  return fmt::format("{:02x}:{:02x}.{}", (words[5] >> 8) & 0xff, (words[5] >> 16) & 0xff,
                     words[5] >> 24);
}

std::string asPartitions(const Answer& answer) {
  constexpr std::uint64_t kEqually = 0x1086;
  constexpr std::uint64_t kByNames = 0x4052;
  Texts ways;
  for (const std::uint64_t way : listOf<Numbers>(answer)) {
    if (way == kByNames) {
      ways.emplace_back("By names");
    } else if (way != 0) {
      ways.push_back(choice(way, {"Equally", "By counts", "By affinity domain"}, kEqually));
    }
  }
  return joined(ways, ", ");
}

std::string externalHandle(std::uint64_t type) {
  constexpr std::uint64_t kFirstOfSemaphores = 0x2055;
  constexpr std::uint64_t kFirstOfMemory = 0x2060;
  constexpr std::uint64_t kAndroidBuffer = 0x2070;
  if (type == kAndroidBuffer) return "Android hardware buffer";
  if (type < kFirstOfMemory)
    return choice(type,
                  {"Opaque file descriptor", "Windows handle", "Windows KMT handle",
                   "Sync file descriptor", "Direct3D 12 fence"},
                  kFirstOfSemaphores);
  return choice(type,
                {"Opaque file descriptor", "Windows handle", "Windows KMT handle",
                 "Direct3D 11 texture", "Direct3D 11 KMT texture", "Direct3D 12 heap",
                 "Direct3D 12 resource", "dma_buf", "Windows name", "Windows name"},
                kFirstOfMemory);
}

std::string asFastDotProducts(const Answer& answer) {
  const auto accelerated = listOf<Numbers>(answer);
  std::uint64_t bits = 0;
  for (std::size_t index = 0; index < std::min<std::size_t>(accelerated.size(), 64); ++index)
    bits |= std::uint64_t{accelerated[index] != 0} << index;
  return flags(bits, {"Signed", "Unsigned", "Mixed", "Saturating signed", "Saturating unsigned",
                      "Saturating mixed"});
}

std::string asFloatAtomics(const Answer& answer) {
  return flags(answer, {"Global load and store", "Global add", "Global min and max", "", "", "", "",
                        "", "", "", "", "", "", "", "", "", "Local load and store", "Local add",
                        "Local min and max"});
}

}  // namespace

const Format kText{Layout::Text, asText};
const Format kWordList{Layout::Text, [](const Answer& a) { return split(a, ' '); }};
const Format kSemicolonList{Layout::Text, [](const Answer& a) { return split(a, ';'); }};
const Format kNameVersions{Layout::NameVersions, asLines};
const Format kImageFormats{Layout::ImageFormats, asLines};
const Format kYesOrNo{
    Layout::Bool, [](const Answer& a) -> std::string { return std::get<bool>(a) ? "Yes" : "No"; }};
const Format kCount{Layout::Number, [](const Answer& a) { return formatCount(numberOf(a)); }};
const Format kHexadecimal{Layout::Number, asHexadecimal};
const Format kHandle{Layout::Handle, asHexadecimal};
const Format kBytes{Layout::Number, [](const Answer& a) { return formatBytes(numberOf(a)); }};
const Format kBits{Layout::Number, [](const Answer& a) { return withUnit(a, "bits"); }};
const Format kPixels{Layout::Number, [](const Answer& a) { return withUnit(a, "pixels"); }};
const Format kMegahertz{Layout::Number, [](const Answer& a) { return withUnit(a, "MHz"); }};
const Format kNanoseconds{Layout::Number, [](const Answer& a) { return withUnit(a, "ns"); }};
const Format kVersion{Layout::Number, [](const Answer& a) { return versionText(numberOf(a)); }};
const Format kExtent{Layout::Sizes, [](const Answer& a) { return each(a, " × ", formatCount); }};
const Format kCounts{Layout::Sizes, [](const Answer& a) { return each(a, ", ", formatCount); }};
const Format kKibibytes{Layout::Sizes, [](const Answer& a) {
                          return each(a, ", ",
                                      [](std::uint64_t size) { return formatBytes(size << 10); });
                        }};
const Format kIdentifier{Layout::Bytes, asIdentifier};
const Format kPciAddress{Layout::Words, asPciAddress};
const Format kAmdTopology{Layout::Words, asAmdTopology};

const Format kDeviceType{Layout::Number, [](const Answer& a) {
                           return flags(a, {"Default", "CPU", "GPU", "Accelerator", "Custom"});
                         }};
const Format kFloatingPoint{Layout::Number, [](const Answer& a) {
                              return flags(
                                  a, {"Denormals", "Infinity and NaN", "Round to nearest",
                                      "Round to zero", "Round to infinity", "Fused multiply-add",
                                      "In software", "Correctly rounded division and square root"});
                            }};
const Format kExecution{
    Layout::Number, [](const Answer& a) { return flags(a, {"OpenCL kernels", "Native kernels"}); }};
const Format kCacheType{Layout::Number, [](const Answer& a) {
                          return choice(numberOf(a), {"None", "Read-only", "Read and write"});
                        }};
const Format kLocalMemoryType{Layout::Number, [](const Answer& a) {
                                return choice(numberOf(a),
                                              {"None", "Dedicated", "Part of global memory"});
                              }};
const Format kQueueProperties{
    Layout::Number, [](const Answer& a) {
      return flags(a, {"Out of order", "Profiling", "On the device", "Default on the device"});
    }};
const Format kSharedMemory{Layout::Number, [](const Answer& a) {
                             return flags(a, {"Coarse-grained buffers", "Fine-grained buffers",
                                              "Fine-grained system memory", "Atomics"});
                           }};
const Format kAtomics{
    Layout::Number, [](const Answer& a) {
      return flags(a,
                   {"Relaxed", "Acquire and release", "Sequentially consistent", "Work-item scope",
                    "Work-group scope", "Device scope", "Scope of all devices"});
    }};
const Format kDeviceEnqueue{Layout::Number, [](const Answer& a) {
                              return flags(a, {"Supported", "Replaceable default queue"});
                            }};
const Format kAffinityDomains{
    Layout::Number, [](const Answer& a) {
      return flags(a, {"NUMA node", "Level 4 cache", "Level 3 cache", "Level 2 cache",
                       "Level 1 cache", "Next that can be split"});
    }};
const Format kPartitions{Layout::Sizes, asPartitions};
const Format kIntelFeatures{Layout::Number,
                            [](const Answer& a) { return flags(a, {"DP4A", "DPAS"}); }};
const Format kUnifiedMemory{
    Layout::Number, [](const Answer& a) {
      return flags(a, {"access", "atomic access", "concurrent access", "concurrent atomic access"});
    }};

const Format kWords{Layout::Words, [](const Answer& a) {
                      return each(a, ", ", [](std::uint64_t word) { return std::to_string(word); });
                    }};
const Format kHandles{Layout::Sizes, [](const Answer& a) { return each(a, ", ", asHexadecimal); }};
const Format kCommandBuffers{Layout::Number, [](const Answer& a) {
                               return flags(
                                   a, {"Kernel printf", "Device-side enqueue", "Simultaneous use",
                                       "Out of order", "Several queues"});
                             }};
const Format kPlatformCommandBuffers{
    Layout::Number, [](const Answer& a) {
      return flags(a, {"Waiting across devices", "Moving to other queues", "Moving automatically"});
    }};
const Format kMutableDispatch{Layout::Number, [](const Answer& a) {
                                return flags(a, {"Global offset", "Global size", "Local size",
                                                 "Arguments", "Execution information"});
                              }};
const Format kTermination{Layout::Number, [](const Answer& a) { return flags(a, {"Contexts"}); }};
const Format kDotProductInputs{Layout::Number, [](const Answer& a) {
                                 return flags(a, {"Four packed bytes", "Vectors of four bytes"});
                               }};
const Format kClockScopes{Layout::Number, [](const Answer& a) {
                            return flags(a, {"Device", "Work-group", "Sub-group"});
                          }};
const Format kFastDotProducts{Layout::Words, asFastDotProducts};
const Format kFloatAtomics{Layout::Number, asFloatAtomics};
const Format kExternalHandles{Layout::Words,
                              [](const Answer& a) { return each(a, ", ", externalHandle); }};
const Format kSemaphoreTypes{
    Layout::Words, [](const Answer& a) {
      return each(a, ", ", [](std::uint64_t type) { return choice(type, {"Binary"}, 1); });
    }};

std::string versionText(std::uint64_t packed) {
  return fmt::format("{}.{}.{}", packed >> 22, (packed >> 12) & 0x3ff, packed & 0xfff);
}

}  // namespace lifescope::devices::format
