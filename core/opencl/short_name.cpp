#include "core/opencl/short_name.hpp"

#include <regex>

#include "core/text/text.hpp"

#include <algorithm>

namespace lifescope::opencl {

std::string shortName(const std::string& name) {
  constexpr std::size_t kLongestKnown = 200;  // a report may hold anything, and regex recurses
  if (name.size() > kLongestKnown) return name;
  static const std::regex kPocl("^(pthread|cpu|basic)-([a-z0-9_]+-)*");
  static const std::regex kMesa(R"( \([^)]*(LLVM|DRM|radeonsi)[^)]*\))");
  static const std::regex kProcessor(R"(\b(Xeon|Core|EPYC|Ryzen|CPU)\b)");
  static const std::regex kMarks(R"(\((R|TM|tm)\))");
  static const std::regex kPadding(
      R"( CPU\b| ?@ ?[0-9.]+ ?GHz| [0-9]+-Cores?\b| Processor\b| (with|w/) Radeon.*|)"
      R"(^[0-9]+th Gen | (Platinum|Gold|Silver)(?= [0-9])| [0-9]+GB( HBM\w*)?$)");
  static const std::regex kMaker(
      R"(^((NVIDIA|AMD|Intel|GeForce) +)+(?=.*[0-9])(?=[A-Za-z]+ ?[A-Zi0-9]))");
  std::string driver;
  if (std::regex_search(name, kProcessor)) driver = " (OpenCL)";
  if (std::regex_search(name, kPocl)) driver = " (PoCL)";
  if (std::regex_search(name, kMesa)) driver = " (Mesa)";
  std::string brief = name;
  for (const std::regex* part : {&kPocl, &kMesa, &kMarks, &kPadding, &kMaker})
    brief = std::string(trimmed(std::regex_replace(brief, *part, "")));
  return brief.empty() ? name : brief + driver;
}

std::string shortNameAmong(std::span<const std::string> names, const std::string& name,
                           const std::string& id) {
  const std::string brief = shortName(name);
  return std::ranges::count(names, brief, shortName) > 1 ? brief + " [" + id + "]" : brief;
}

}  // namespace lifescope::opencl
