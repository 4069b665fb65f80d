#include "core/rules/families/rule_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

#include "core/rules/files/readers.hpp"
#include "core/text/text.hpp"

namespace lifescope::families {
namespace {

using rule_files::Section;

constexpr std::string_view kWireWorld = R"(@RULE WireWorld
Electrons run along wires. A head becomes a tail, a tail becomes wire, and wire becomes a head if
one or two of its neighbours are heads. Brian Silverman devised it in 1987.

@TABLE
n_states:4
neighborhood:Moore
symmetries:permute
var a={0,1,2,3}
var b=a
var c=a
var d=a
var e=a
var f=a
var g=a
var h=a
var i={0,2,3}
var j=i
var k=i
var l=i
var m=i
var n=i
1,a,b,c,d,e,f,g,h,2
2,a,b,c,d,e,f,g,h,3
3,1,a,i,j,k,l,m,n,1

@NAMES
0 Empty
1 Electron head
2 Electron tail
3 Wire

@COLORS
1 40 150 255
2 230 70 70
3 200 140 40
)";

const Section* firstOf(std::span<const Section> sections,
                       std::initializer_list<std::string_view> names) {
  const auto found = std::ranges::find_if(
      sections, [&](const Section& each) { return std::ranges::count(names, each.name) != 0; });
  return found != sections.end() ? &*found : nullptr;
}

Diagram diagramIn(const Section& section) {
  if (section.name == "TREE") return rule_files::readTree(section);
  const rule_files::TransitionList list = rule_files::readTable(section);
  try {
    return list.compiled();
  } catch (const Error& error) {
    section.fail(error.what());
  }
}

/// The first paragraph, if it is short.
std::string summaryOf(std::string_view description) {
  constexpr std::size_t kLongest = 400;
  description = trimmed(description);
  description = description.substr(0, description.find("\n\n"));
  if (description.size() > kLongest) return "";
  return printable(fmt::format("{}", fmt::join(rule_files::wordsOf(description, " \t\n#"), " ")));
}

}  // namespace

RuleFile::RuleFile(const std::string& name, std::span<const Section> sections) {
  const Section* written = firstOf(sections, {"TABLE", "TREE"});
  if (written == nullptr) sections.front().fail("it has neither a @TABLE nor a @TREE");
  Section steps = *written;
  if (steps.name == "TABLE") steps.text = rule_files::inGollysSpelling(steps.text);
  Diagram diagram = diagramIn(steps);
  if (const State born = diagram.next({}); born != 0)
    steps.fail(
        fmt::format("a cell in state 0 with only state 0 around it becomes {}, which would fill "
                    "the empty plane",
                    born));
  Contents made{name, "@RULE " + name, std::string(trimmed(steps.text)), "",
                rule_files::definitionOf(std::move(diagram))};

  const Section* head = firstOf(sections, {"RULE"});
  const std::string description = head != nullptr ? head->text.substr(head->text.find('\n')) : "";
  // The blank lines around a rule depend on where it was, and make it no other rule.
  const auto append = [&](const std::string& text) {
    made.source += text.substr(0, text.find_last_not_of(" \t\r\n") + 1) + '\n';
  };
  append(description);
  append("@" + steps.name + "\n" + steps.text);
  made.explanation = trimmed(fmt::format("A {} of {} states. {}", lowercased(steps.name),
                                         made.definition.states.size(), summaryOf(description)));
  for (const auto& [heading, read] :
       {std::pair("NAMES", &rule_files::readNames), std::pair("COLORS", &rule_files::readColours),
        std::pair("ICONS", &rule_files::readIcons)}) {
    const Section* section = firstOf(sections, {heading});
    if (section == nullptr) continue;
    try {
      read(*section, made.definition);
    } catch (const Error& error) {
      made.warnings.push_back(fmt::format("its @{} are left out: {}", heading, error.what()));
    }
    append("@" + section->name + "\n" + section->text);
  }
  contents_ = std::make_shared<Contents>(std::move(made));
}

RuleFile RuleFile::ofText(std::string_view text, const std::string& file, std::size_t firstLine) {
  const std::vector<Section> sections = rule_files::sectionsOf(text, file, firstLine);
  const std::string head = sections.empty() || sections[0].name != "RULE" ? "" : sections[0].text;
  const std::string name(trimmed(std::string_view(head).substr(0, head.find_first_of(" \t\n"))));
  if (!isName(name)) {
    throw Error(
        fmt::format("{}, line {}: a rule begins with @RULE and a name that has no / \\ or : in it",
                    file, firstLine));
  }
  return {name, sections};
}

bool RuleFile::isName(std::string_view name) {
  constexpr std::size_t kLongestName = 240;
  return !name.empty() && name.size() <= kLongestName && name.front() != '.' &&
         !hasAnyOf(name, "/\\: ") && printable(name) == name;
}

std::optional<RuleFile> RuleFile::read(Scanner text) {
  if (text.spelling() != "wireworld") return std::nullopt;
  static const RuleFile kBuiltIn = ofText(kWireWorld, "WireWorld");
  return kBuiltIn;
}

}  // namespace lifescope::families
