#include "core/lab/build_log.hpp"

#include <algorithm>
#include <sstream>

#include "core/text/text.hpp"

namespace lifescope::lab {

std::optional<LogPlace> placeIn(std::string_view logLine) {
  // Compilers built on Clang write "name:12:5:", and AMD's older one writes "name", line 12:.
  for (std::size_t at = 0; at < logLine.size(); ++at) {
    std::string_view rest = logLine.substr(at);
    const bool inWords = skipPrefix(rest, "\", line ");
    if (!inWords && !skipPrefix(rest, ":")) continue;
    const int line = takeInteger<int>(rest).value_or(0);
    if (line <= 0 || !skipPrefix(rest, ":")) continue;
    return LogPlace{line, inWords ? 0 : std::max(0, takeInteger<int>(rest).value_or(0))};
  }
  return std::nullopt;
}

int registersIn(std::string_view log, const std::string& kernel) {
  constexpr std::string_view kUsed = "Used ";
  const std::size_t at = log.find(kUsed, log.find("entry function '" + kernel + "'"));
  if (at == std::string_view::npos) return 0;
  log.remove_prefix(at + kUsed.size());
  return takeInteger<int>(log).value_or(0);
}

std::string withoutStatistics(const std::string& log) {
  std::string kept;
  std::istringstream lines(log);
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with("ptxas info") && line.find("bytes stack frame") == std::string::npos)
      kept += line + "\n";
  }
  return std::string(trimmed(kept));
}

}  // namespace lifescope::lab
