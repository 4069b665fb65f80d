#include "core/formats/viewer_commands.hpp"

#include <cmath>
#include <iomanip>
#include <sstream>

#include "core/text/text.hpp"

namespace lifescope::formats {
namespace {

/// Where `bracket` next stands as a word of its own, as it does not in a wiki's [[link]].
std::size_t findBracket(std::string_view line, std::string_view bracket) {
  std::size_t at = line.find(bracket);
  for (; at != std::string_view::npos; at = line.find(bracket, at + 1)) {
    const std::size_t end = at + bracket.size();
    if ((at == 0 || isSpace(line[at - 1])) && (end == line.size() || isSpace(line[end]))) break;
  }
  return at;
}

/// Returns what is between the brackets, which may span lines.
std::string separate(const std::vector<std::string>& comments, std::vector<std::string>& prose) {
  std::string script;
  bool inside = false;
  for (std::string_view line : comments) {
    std::string outside;
    bool hadCommands = inside;
    for (;;) {
      const std::size_t at = findBracket(line, inside ? "]]" : "[[");
      (inside ? script : outside) += line.substr(0, at);
      if (at == std::string_view::npos) break;
      line.remove_prefix(at + 2);
      inside = !inside;
      hadCommands = true;
    }
    script += ' ';
    if (!hadCommands) {
      prose.push_back(outside);
    } else if (!trimmed(outside).empty()) {
      prose.emplace_back(trimmed(outside));
    }
  }
  return script;
}

/// A text in quotes, such as a label's, is one word that means nothing.
std::vector<std::string> wordsOf(const std::string& script) {
  std::vector<std::string> words;
  std::istringstream text(script);
  for (std::string word; text >> std::ws;) {
    const bool isText = text.peek() == '"';
    if (text >> std::quoted(word)) words.push_back(isText ? "" : word);
  }
  return words;
}

std::optional<double> numberWithin(std::string_view word, double lowest, double highest) {
  double number = 0;
  const auto [end, failure] = std::from_chars(word.begin(), word.end(), number);
  const bool good =
      failure == std::errc{} && end == word.end() && number >= lowest && number <= highest;
  return good ? std::optional(number) : std::nullopt;
}

/// These are the ones that an animation changes as it goes.
void takeCameraOrPace(ViewerCommands& commands, std::string_view word, std::string_view value) {
  constexpr double kFurthest = 1e15;
  constexpr double kMost = 1e6;
  if (word == "ZOOM" || word == "Z") {
    if (const auto zoom = numberWithin(value, 1 / kMost, kMost)) commands.zoom = zoom;
    if (const auto cells = numberWithin(value, -kMost, -1)) commands.zoom = -1 / *cells;
  } else if (word == "X" || word == "Y") {
    if (const auto cells = numberWithin(value, -kFurthest, kFurthest))
      (word == "X" ? commands.x : commands.y) = cells;
  } else if (const auto number = numberWithin(value, 1, kMost)) {
    if (word == "GPS") commands.stepsPerSecond = number;
    if (word == "STEP") commands.step = std::llround(*number);
  }
}

}  // namespace

ViewerCommands ViewerCommands::in(const std::vector<std::string>& comments) {
  ViewerCommands commands;
  const std::vector<std::string> words = wordsOf(separate(comments, commands.prose));
  bool atFirst = true;
  for (std::size_t index = 0; index < words.size(); ++index) {
    const std::string& word = words[index];
    const std::string value = index + 1 < words.size() ? words[index + 1] : "";
    if (word == "COLOR" || word == "COLOUR") ++index;  // the next is what to colour, such as GRID
    if (word == "PAUSE" || word == "POI" || (word == "T" && value != "0")) atFirst = false;
    if (word == "AUTOSTART") commands.autostart = value != "OFF";
    if (word == "GRID") commands.gridLines = value != "OFF";
    if (word == "THEME" && (atFirst || commands.theme.empty())) commands.theme = lowercased(value);
    if (atFirst) takeCameraOrPace(commands, word, value);
  }
  return commands;
}

}  // namespace lifescope::formats
