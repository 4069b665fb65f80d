#include <algorithm>
#include <ranges>

#include "core/lab/choices.hpp"
#include "core/lab/names.hpp"

#include <utility>

namespace lifescope::lab {
namespace {

template <typename Value>
Option setting(double cost, Value Binding::* member, const std::type_identity_t<Value>& value) {
  return {cost, [=](Binding& binding) { binding.*member = value; }};
}

const Argument& inputOf(const Binding& binding) {
  static const Argument kNone;
  const auto found = std::ranges::find_if(binding.arguments, [](const Argument& each) {
    return each.role == Role::In || each.role == Role::InPlace;
  });
  return found != binding.arguments.end() ? *found : kNone;
}

/// The constants from `least` to `most` that the source names, and then its commonest bare ones,
/// each with a cost.
std::vector<std::pair<double, Coord>> constantsIn(const Evidence& evidence, Coord least, Coord most,
                                                  std::initializer_list<Meaning> meanings) {
  constexpr std::size_t kMost = 6;
  std::vector<std::pair<double, Coord>> found;
  const auto add = [&](double cost, double value) {
    if (value < static_cast<double>(least) || value > static_cast<double>(most)) return;
    found.emplace_back(cost, static_cast<Coord>(value));
  };
  for (const auto& [name, value] : evidence.outline.constants)
    add(std::ranges::count(meanings, meaningOf(name)) != 0 ? 0 : 0.8, value);
  for (const auto& [value, count] : evidence.words.numbers)
    add(value == UINT8_MAX ? 4 : 1 + 0.5 / count, value);
  std::ranges::stable_sort(found, {}, [](const auto& each) { return each.first; });
  std::set<Coord> seen;
  std::erase_if(found, [&](const auto& each) {
    return seen.size() >= kMost || !seen.insert(each.second).second;
  });
  return found;
}

/// A declared type is taken as it is, and then all the options give the same.
Choice elementChoice(const Evidence& evidence) {
  std::string inImages = "unorm4";
  if (evidence.words.hasAny({"read_imageui"})) inImages = "uchar4";
  if (evidence.words.hasAny({"read_imagei"})) inImages = "int4";
  Choice choice;
  const bool allKnown = std::ranges::all_of(
      startingPoint(evidence).arguments,
      [](const Argument& each) { return !each.isPointer() || Element::named(each.type); });
  for (const char* guess : {"int", "uchar", "float", "uchar4", "float4", "short"}) {
    choice.push_back({0.5 * static_cast<double>(choice.size()), [=](Binding& binding) {
                        const Argument& input = inputOf(binding);
                        binding.element = Element::named(input.isImage() ? inImages : input.type)
                                              .value_or(Element::named(guess).value());
                      }});
    if (allKnown) break;
  }
  return choice;
}

Choice valueChoice(const Evidence& evidence) {
  constexpr double kFullByte = 255;
  const auto values = [](double cost, double alive, double dead) -> Option {
    return {cost, [=](Binding& binding) {
              binding.alive = {binding.element.kind == Element::Kind::Fraction ? alive * kFullByte
                                                                               : alive};
              binding.dead = {binding.element.kind == Element::Kind::Fraction ? dead * kFullByte
                                                                              : dead};
            }};
  };
  const Outline::Words& words = evidence.words;
  const bool hasFullByte = words.numbers.contains(kFullByte);
  const double forMinusOne = words.numbers.contains(-1) ? 1 : 3.5;
  Choice choice{values(0.1, 1, 0), values(hasFullByte ? 0.6 : 3, kFullByte, 0),
                values(hasFullByte ? 1.5 : 3.5, -1, 0), values(forMinusOne, 1, -1),
                values(forMinusOne + 0.3, 0, -1)};
  if (hasFullByte) choice.insert(choice.end(), {values(2, 0xffffff, 0), values(2.5, 0, kFullByte)});
  std::map<Meaning, double> named{{Meaning::Alive, 1}, {Meaning::Dead, 0}};
  for (const auto& [name, value] : evidence.outline.constants) named[meaningOf(name)] = value;
  if (named[Meaning::Alive] != 1 || named[Meaning::Dead] != 0)
    choice.push_back(values(0, named[Meaning::Alive], named[Meaning::Dead]));
  for (const double alive : words.characters | std::views::take(4)) {
    choice.push_back(values(1, alive, 0));
    for (const double dead : words.characters | std::views::take(4)) {
      if (dead != alive) choice.push_back(values(0.5, alive, dead));
    }
  }
  for (const auto& [colour, count] : words.numbers | std::views::reverse | std::views::take(3)) {
    if (colour >= 0xff00) choice.push_back(values(1, colour, 0));
  }
  return choice;
}

Choice launchChoice(const Evidence& evidence, const Binding& given) {
  using enum Binding::Item;
  const Settings& settings = evidence.settings;
  const bool second = evidence.words.hasAny({"get_global_id(1)", "get_group_id(1)"});
  const bool first = evidence.words.hasAny({"get_global_id(0)", "get_group_id(0)"});
  const bool loops = evidence.words.hasAny({"for", "while"});
  const bool told = settings.has("dimensions") || settings.has("local") || settings.has("offset") ||
                    given.rowFirst;
  Choice choice;
  const auto add = [&](double cost, int dimensions, bool rowFirst, Binding::Item item) {
    if ((told && dimensions != given.dimensions) ||
        (settings.has("first") && rowFirst != given.rowFirst) ||
        (settings.has("item") && item != given.item))
      return;
    choice.push_back({cost, [=](Binding& binding) {
                        binding.dimensions = dimensions;
                        binding.rowFirst = rowFirst;
                        binding.item = item;
                      }});
  };
  // A macro may hide what the text seems to say.
  constexpr double kAgainstTheText = 5;
  const double flat = second ? kAgainstTheText : 0;
  const double plane = first && !second ? kAgainstTheText : 0;
  add(flat, 1, false, Cell);
  add(plane + 0.01, 2, false, Cell);
  add(plane + 0.3, 2, true, Cell);
  if (loops || settings.has("item")) {
    add(flat + 1.5, 1, false, Row);
    add(flat + 2, 1, false, Column);
    add(first || second ? kAgainstTheText : -0.1, 1, false, Board);
  }
  return choice.empty() ? Choice{{0, [](Binding&) {}}} : choice;
}

/// A work-item may step several cells along a row, as the lanes of a vector or one by one.
Choice columnChoice(const Evidence& evidence) {
  const auto asLanes = [](Binding& binding) {
    if (!inputOf(binding).isImage())
      binding.columnsPerItem = std::exchange(binding.element.lanes, 1);
  };
  Choice choice{{0, [](Binding&) {}}, {1.2, asLanes}};
  for (const int columns : {2, 4, 8, 16}) {
    const bool loadsThem = evidence.words.names.contains("vstore" + std::to_string(columns));
    if (loadsThem || (columns > 2 && evidence.words.numbers.contains(columns)))
      choice.push_back(setting(loadsThem ? 0.3 : 2.5, &Binding::columnsPerItem, columns));
  }
  return choice;
}

Choice groupChoice(const Evidence& evidence) {
  const auto group = [](double cost, std::size_t across, std::size_t down,
                        std::size_t flat) -> Option {
    return {cost, [=](Binding& binding) {
              binding.local =
                  binding.dimensions == 2 ? opencl::Extent{across, down} : opencl::Extent{flat};
            }};
  };
  if (const opencl::Extent& required = evidence.kernel.limits.required; !required.empty())
    return {group(0, required[0], required[1], required[0])};
  Choice choice{group(0.5, 16, 16, 64), group(1.5, 8, 8, 256), group(3, 32, 32, 128)};
  const auto sides = constantsIn(evidence, 4, 1024, {Meaning::GroupWidth, Meaning::GroupHeight});
  for (const auto& [cost, side] : sides) {
    choice.push_back(group(2 * cost, side, side, side));
    if (side > 4) choice.push_back(group(2 * cost + 1.2, side - 2, side - 2, side - 2));
    for (const auto& [more, other] : sides) {
      if (other != side && cost + more < 1)
        choice.push_back(group(cost + more + 0.2, side, other, side));
    }
  }
  return choice;
}

/// The other kernels that look as if they fill the rim.
std::vector<const KernelFacts*> fillersIn(const Evidence& evidence) {
  constexpr std::size_t kMost = 4;
  std::vector<const KernelFacts*> found;
  for (const Outline::Kernel& each : evidence.outline.kernels) {
    const auto facts = std::ranges::find(evidence.program, each.name, &KernelFacts::name);
    if (facts != evidence.program.end() && each.name != evidence.kernel.name && each.boards == 1 &&
        jobOf(each.name) == Job::FillingTheRim && found.size() < kMost)
      found.push_back(&*facts);
  }
  return found;
}

/// A filler's numbers are the kernel's own of the same names, or else of the same places.
Choice fillerChoice(const KernelFacts& facts, const Outline& outline) {
  Binding::Filler filler{facts.name};
  for (const KernelFacts::Argument& each : facts.arguments)
    filler.arguments.push_back({Role::In, 0, outline.plainType(each.type), each.name});
  const auto add = [filler](Binding& binding, Role items) {
    std::vector<Argument> numbers;
    std::ranges::copy_if(binding.arguments, std::back_inserter(numbers),
                         [](const Argument& each) { return !each.isPointer(); });
    binding.fillers.push_back(filler);
    binding.fillers.back().items = items;
    std::size_t place = 0;
    for (Argument& argument : binding.fillers.back().arguments) {
      if (argument.isPointer()) continue;
      const auto same = std::ranges::find(numbers, argument.name, &Argument::name);
      Argument like = place < numbers.size() ? numbers[place] : Argument{Role::Width};
      if (same != numbers.end()) like = *same;
      argument.role = like.role;
      argument.number = like.number;
      ++place;
    }
  };
  const bool alongColumns = meaningOf(facts.name) == Meaning::Width;
  Choice choice;
  for (const Role items : {Role::StoredWidth, Role::Width, Role::StoredHeight, Role::Height}) {
    const bool down = items == Role::StoredHeight || items == Role::Height;
    choice.push_back({0.05 * static_cast<double>(choice.size()) + (down == alongColumns ? 0 : 0.4),
                      [=](Binding& binding) { add(binding, items); }});
  }
  return choice;
}

Choice rimChoice(const Evidence& evidence, const Binding& given, bool hasFillers) {
  using enum Binding::Rim;
  Choice choice;
  const auto add = [&](double cost, Binding::Rim rim, bool coversRim) {
    if ((evidence.settings.has("rim") && rim != given.rim) ||
        (evidence.settings.has("range") && coversRim != given.coversRim))
      return;
    choice.push_back({cost, [=](Binding& binding) {
                        binding.rim = rim;
                        binding.coversRim = coversRim;
                        if (rim == None) binding.fillers.clear();
                      }});
  };
  // A kernel that wraps its own edges takes a remainder, or has a sampler to do so.
  const double unlikely = evidence.words.hasAny({"%"}) ? 1 : 0;
  const double padded = hasFillers ? 0 : 1.2 + unlikely;
  add(hasFillers ? 2 : 0, None, false);
  add(padded, Padded, false);
  add(padded + 0.8, Padded, true);
  if (hasFillers || given.edges.value_or(Edges::Untouched) == Edges::Untouched ||
      evidence.settings.has("rim")) {
    add(1 + unlikely, Counted, true);
    add(2 + unlikely, Counted, false);
  }
  return choice.empty() ? Choice{{0, [](Binding&) {}}} : choice;
}

/// For a kernel that is told too little of the board's size.
Choice sizeChoice(const Evidence& evidence) {
  Choice choice{{0, [](Binding&) {}}, setting(1.5, &Binding::square, true)};
  const auto sides =
      constantsIn(evidence, 5, 8192, {Meaning::Width, Meaning::Height, Meaning::Side});
  for (const auto& [cost, columns] : sides) {
    for (const auto& [more, rows] : sides) {
      choice.push_back(
          {0.2 + (cost + more) / 2 + (columns < rows ? 0.1 : 0), [=](Binding& binding) {
             binding.size =
                 Size{columns, rows}.grown(binding.rim == Binding::Rim::Counted ? -1 : 0);
           }});
    }
  }
  return choice;
}

}  // namespace

bool Evidence::usesGroups() const {
  return !kernel.limits.required.empty() ||
         words.hasAny(
             {"get_local_id", "get_local_size", "get_group_id", "barrier", "local", "__local"}) ||
         std::ranges::any_of(kernel.arguments, &KernelFacts::Argument::isLocal);
}

std::vector<Choice> layoutChoices(const Evidence& evidence) {
  const Settings& settings = evidence.settings;
  const Binding given = settings.binding();
  const Outline::Words& words = evidence.words;
  std::vector<Choice> choices;
  if (!settings.has("type")) choices.push_back(elementChoice(evidence));
  if (!settings.has("layout") && (words.names.empty() || words.hasAny({"^", "&"})))
    choices.push_back({setting(0, &Binding::packed, false),
                       setting(words.hasAny({"^"}) ? 0.7 : 2.5, &Binding::packed, true)});
  if (!settings.has("alive") && !settings.has("dead") && !given.packed)
    choices.push_back(valueChoice(evidence));
  if (!settings.has("columns") && !settings.has("type")) choices.push_back(columnChoice(evidence));
  choices.push_back(launchChoice(evidence, given));
  if (!settings.has("local") && evidence.usesGroups()) choices.push_back(groupChoice(evidence));
  if (!settings.has("overlap") && words.hasAny({"get_group_id"}) && words.hasAny({"barrier"}))
    choices.push_back({setting(0, &Binding::overlap, 0), setting(0.9, &Binding::overlap, 2)});
  const std::vector<const KernelFacts*> fillers =
      settings.has("fill") ? std::vector<const KernelFacts*>{} : fillersIn(evidence);
  for (const KernelFacts* filler : fillers)
    choices.push_back(fillerChoice(*filler, evidence.outline));
  if (fillers.size() > 1)
    choices.push_back({{0, [](Binding&) {}},
                       {0.6, [](Binding& binding) { std::ranges::reverse(binding.fillers); }}});
  choices.push_back(rimChoice(evidence, given, !fillers.empty() || settings.has("fill")));
  if (!settings.has("size") && !settings.has("shape")) choices.push_back(sizeChoice(evidence));
  return choices;
}

}  // namespace lifescope::lab
