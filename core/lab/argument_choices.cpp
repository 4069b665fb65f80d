#include <fmt/format.h>
#include <algorithm>

#include "core/lab/choices.hpp"
#include "core/lab/names.hpp"
#include "core/life/error.hpp"
#include "core/life/numbers.hpp"

namespace lifescope::lab {
namespace {

using Guesses = std::vector<std::pair<double, Argument>>;

Guesses numberGuesses(const std::string& name, const Element& type, bool isPointer) {
  const Argument zero{Role::Number, 0};
  const Argument one{Role::Number, 1};
  const Meaning meaning = meaningOf(name);
  if (type.lanes > 1)
    return {{0, {Role::WidthAndHeight}}, {1, {Role::HeightAndWidth}}, {2, one}, {2.5, zero}};
  switch (meaning) {
    case Meaning::Width:
      return {{0, {Role::Width}}, {0.8, {Role::Side}}, {1.2, {Role::Words}}, {2, {Role::Height}}};
    case Meaning::Height:
      return {{0, {Role::Height}}, {0.8, {Role::Side}}, {2, {Role::Width}}};
    case Meaning::Side: {
      Guesses sides{{0, {Role::Side}},
                    {0.4, {Role::Width}},
                    {0.5, {Role::Height}},
                    {0.9, one},
                    {1, {Role::CellCount}}};
      if (isPointer)
        sides.insert(sides.end(), {{0.3, {Role::WidthAndHeight}}, {0.6, {Role::HeightAndWidth}}});
      return sides;
    }
    case Meaning::Cells:
      return {{0, {Role::CellCount}}, {1, {Role::Side}}, {1.5, one}};
    case Meaning::Words:
      return {{0, {Role::Words}}, {1, {Role::CellCount}}};
    case Meaning::Pitch:
      return {{0, {Role::StoredWidth}}, {1, {Role::Words}}, {2, one}};
    case Meaning::GroupWidth:
      return {{0, {Role::GroupWidth}}, {2, {Role::GroupHeight}}, {2.5, one}};
    case Meaning::GroupHeight:
      return {{0, {Role::GroupHeight}}, {2.5, one}};
    case Meaning::Steps:
    case Meaning::Alive:
      return {{0, one}, {2, zero}};
    // As a bit for each count, or as the least or the most.
    case Meaning::Births:
      return {{0, {Role::Number, 1 << 3}}, {0.2, {Role::Number, 3}}};
    case Meaning::Survivals:
      return {
          {0, {Role::Number, 1 << 2 | 1 << 3}}, {0.2, {Role::Number, 2}}, {0.3, {Role::Number, 3}}};
    case Meaning::Dead:
      return {{0, zero}};
    default:
      break;
  }
  if (!type.isInteger()) return {{0, one}, {0.5, zero}};
  Guesses any{{0.5, one},        {0.6, zero},           {0.7, {Role::Width}}, {0.8, {Role::Height}},
              {1, {Role::Side}}, {2, {Role::CellCount}}};
  if (isPointer)
    any.insert(any.end(), {{0.9, {Role::WidthAndHeight}}, {1.1, {Role::HeightAndWidth}}});
  return any;
}

bool isSizeName(const std::string& name) {
  const Meaning meaning = meaningOf(name);
  return meaning >= Meaning::Width && meaning <= Meaning::Pitch;
}

/// For an argument that is not one of the boards.
Guesses guessesFor(const Argument& argument, const KernelFacts::Argument& facts) {
  if (facts.isLocal) return {{0, {Role::LocalMemory}}};
  if (argument.type == "sampler_t")
    return {{0, {Role::DeadSampler}}, {0.2, {Role::WrappingSampler}}};
  if (argument.isImage())
    return argument.type == "image2d_t" ? Guesses{{0, {Role::Spare}}} : Guesses{};
  const std::optional<Element> type = Element::named(argument.type);
  if (!argument.isPointer()) return type ? numberGuesses(argument.name, *type, false) : Guesses{};
  const bool named = isSizeName(argument.name);
  Guesses guesses = type && type->isInteger() && (named || facts.isReadOnly)
                        ? numberGuesses(argument.name, *type, true)
                        : Guesses{};
  if (guesses.empty() || !named || !facts.isReadOnly)
    guesses.push_back({guesses.empty() ? 0.0 : 3.0, {Role::Spare}});
  return guesses;
}

Choice choiceOf(const Guesses& guesses, std::vector<Argument> Binding::* list, std::size_t index) {
  Choice choice;
  for (const auto& [cost, guess] : guesses) {
    choice.push_back({cost, [=](Binding& binding) {
                        Argument& argument = (binding.*list).at(index);
                        if (argument.role == Role::In || argument.role == Role::Out ||
                            argument.role == Role::InPlace)
                          return;
                        argument.role = guess.role;
                        argument.number = guess.number;
                      }});
  }
  return choice;
}

bool mayHoldCells(const Argument& argument, const KernelFacts::Argument& facts) {
  return !facts.isLocal && (argument.isPointer() || argument.type == "image2d_t");
}

bool storeAlike(const Argument& first, const Argument& second) {
  const auto a = Element::named(first.type);
  const auto b = Element::named(second.type);
  return first.type == second.type ||
         (a && b && a->bytes() == b->bytes() && a->isInteger() == b->isInteger());
}

/// With an input that nothing matches, the output is not the board.
void requireNoInput(const std::vector<Argument>& arguments,
                    const std::vector<KernelFacts::Argument>& facts) {
  for (std::size_t in = 0; in < arguments.size(); ++in) {
    if (mayHoldCells(arguments[in], facts[in]) && facts[in].isReadOnly &&
        !isSizeName(arguments[in].name))
      throw Error(fmt::format("argument {}, {} {}, was not understood: no output has the same type",
                              in + 1, arguments[in].type, arguments[in].name));
  }
}

/// Which argument is read and which is written.
Choice boardChoice(const std::vector<Argument>& arguments,
                   const std::vector<KernelFacts::Argument>& facts) {
  const auto costAs = [&](std::size_t index, Meaning wanted) {
    const Meaning meaning = meaningOf(arguments[index].name);
    const bool opposite =
        meaning != wanted && (meaning == Meaning::Input || meaning == Meaning::Output);
    return 0.1 * static_cast<double>(index) + (meaning == wanted ? 0 : 0.4) + (opposite ? 1 : 0) +
           (isSizeName(arguments[index].name) ? 3 : 0);
  };
  Choice pairs;
  Choice alone;
  Choice unlikely;
  for (std::size_t out = 0; out < arguments.size(); ++out) {
    if (!mayHoldCells(arguments[out], facts[out]) || facts[out].isReadOnly) continue;
    if (arguments[out].isPointer())
      alone.push_back({costAs(out, Meaning::Input),
                       [=](Binding& binding) { binding.arguments[out].role = Role::InPlace; }});
    for (std::size_t in = 0; in < arguments.size(); ++in) {
      if (in == out || !mayHoldCells(arguments[in], facts[in]) || facts[in].isWriteOnly ||
          !storeAlike(arguments[in], arguments[out]))
        continue;
      (isSizeName(arguments[in].name) ? unlikely : pairs)
          .push_back(
              {costAs(in, Meaning::Input) + costAs(out, Meaning::Output) + (in > out ? 0.7 : 0),
               [=](Binding& binding) {
                 binding.arguments[in].role = Role::In;
                 binding.arguments[out].role = Role::Out;
               }});
    }
  }
  if (pairs.empty() && unlikely.empty()) requireNoInput(arguments, facts);
  if (!pairs.empty()) return pairs;
  // The input may be a size after all, and the board then stepped in place.
  for (Option& option : alone) unlikely.push_back({option.cost + 5, std::move(option.apply)});
  return unlikely;
}

/// A driver need not tell of a binary's arguments. Those of the lab's own examples are then
/// assumed.
std::vector<Argument> usualArguments() {
  return {{Role::Height, 0, "int"},
          {Role::Width, 0, "int"},
          {Role::In, 0, "int*"},
          {Role::Out, 0, "int*"}};
}

bool isUntold(const KernelFacts& kernel) {
  return !kernel.arguments.empty() && kernel.arguments.front().type.empty();
}

void describe(std::vector<Argument>& arguments, const KernelFacts& kernel, const Outline& outline) {
  if (arguments.size() != kernel.arguments.size())
    throw Error(fmt::format("{} takes {}, and the settings give {}", sourceNameOf(kernel.name),
                            formatCountOf(kernel.arguments.size(), "argument"), arguments.size()));
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const KernelFacts::Argument& facts = kernel.arguments[index];
    Argument& argument = arguments[index];
    argument.name = facts.name.empty() ? fmt::format("argument {}", index + 1) : facts.name;
    const std::string type = outline.plainType(facts.type);
    if (argument.type.empty() || Element::named(type)) argument.type = type;
  }
}

}  // namespace

Binding startingPoint(const Evidence& evidence) {
  Binding binding = evidence.settings.binding();
  const KernelFacts& kernel = evidence.kernel;
  binding.name = sourceNameOf(kernel.name);
  if (!evidence.settings.has("args")) {
    binding.arguments =
        isUntold(kernel) ? usualArguments() : std::vector<Argument>(kernel.arguments.size());
    if (binding.arguments.size() != kernel.arguments.size())
      throw Error(
          "the driver does not tell what the kernel's arguments are, so the settings must, as in "
          "args=in:uchar*,out:uchar*,side:int");
  }
  describe(binding.arguments, kernel, evidence.outline);
  for (Binding::Filler& filler : binding.fillers) {
    const auto facts = std::ranges::find(evidence.program, filler.name, &KernelFacts::name);
    if (facts == evidence.program.end()) throw Error("it has no kernel " + filler.name);
    describe(filler.arguments, *facts, evidence.outline);
  }
  for (const std::string& macro : evidence.macros) binding.macros.push_back({.name = macro});
  return binding;
}

std::vector<Choice> argumentChoices(const Evidence& evidence) {
  const Binding start = startingPoint(evidence);
  std::vector<Choice> choices;
  for (std::size_t index = start.macros.size() - evidence.macros.size();
       index < start.macros.size(); ++index)
    choices.push_back(
        choiceOf(numberGuesses(start.macros[index].name, {}, false), &Binding::macros, index));
  if (evidence.settings.has("args") || isUntold(evidence.kernel)) return choices;
  const std::vector<KernelFacts::Argument>& facts = evidence.kernel.arguments;
  const Choice boards = boardChoice(start.arguments, facts);
  choices.push_back(boards);
  const auto sizes = std::ranges::count_if(start.arguments, isSizeName, &Argument::name);
  for (std::size_t index = 0; index < facts.size(); ++index) {
    const Argument& argument = start.arguments[index];
    Guesses guesses = guessesFor(argument, facts[index]);
    // The examples' own convention says which side is which, so the other way round is a slip.
    if (start.name == "gameOfLifeKernel" && index < 2 && start.arguments.size() == 4 &&
        argument.name == (index == 0 ? "rows" : "columns"))
      guesses = {{0, {index == 0 ? Role::Height : Role::Width}}};
    // Two are the board's. The others may be such as the cells for each work-item.
    if (sizes > 2 && !guesses.empty() && isSizeName(argument.name) && !argument.isPointer())
      guesses.push_back({1, {Role::Number, 1}});
    if (guesses.empty())
      throw Error(fmt::format("argument {}, {} {}, was not understood", index + 1, argument.type,
                              argument.name));
    const bool isAlwaysABoard =
        !boards.empty() && std::ranges::all_of(boards, [&](const Option& option) {
          Binding binding = start;
          option.apply(binding);
          return binding.arguments[index].role != Role::Number;
        });
    if (!isAlwaysABoard) choices.push_back(choiceOf(guesses, &Binding::arguments, index));
  }
  if (boards.empty())
    throw Error(fmt::format("{} has no buffer or image that could hold the board",
                            sourceNameOf(evidence.kernel.name)));
  return choices;
}

}  // namespace lifescope::lab
