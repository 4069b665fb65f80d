#include "core/engines/opencl/rule_source.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <set>

#include "core/engines/packed/dense_layout.hpp"
#include "core/rules/circuits/sliced_counting.hpp"

namespace lifescope::opencl {
namespace {

using Names = std::vector<std::string>;

std::string gateSource(std::uint8_t table, KernelShape shape, Gates kind) {
  // The shortest carry shares a step with the sum, which a compiler then keeps as a gate of its
  // own.
  const bool isWholeCarry = table == Gate::kCarry && kind == Gates::Ternary;
  const std::string body =
      shape == KernelShape::NvidiaGpu
          ? fmt::format(
                R"(word d; asm("lop3.b32 %0, %1, %2, %3, {:#x};" : "=r"(d) : "r"(a), "r"(b), "r"(c)); return d;)",
                table)
          : fmt::format("return {};",
                        isWholeCarry ? "(a & b) | (c & (a | b))" : expressionFor(table));
  return fmt::format("INLINE word gate_{:02x}(word a, word b, word c) {{ {} }}\n", table, body);
}

void addPlanes(Names& names, std::string_view cells, int planes) {
  for (int plane = 0; plane < planes; ++plane)
    names.push_back(fmt::format("{}planes[{}]", cells, plane));
}

/// Statements that work out the circuit and then assign its outputs, which may be its inputs too.
std::string statementsOf(const Circuit& circuit, const Names& inputs, const Names& outputs) {
  std::string source;
  int signal = 0;
  for (const std::string& input : inputs)
    source += fmt::format("  const word s{} = {};\n", signal++, input);
  for (const Gate& gate : circuit.gates()) {
    source += fmt::format("  const word s{} = gate_{:02x}(s{});\n", signal++, gate.table,
                          fmt::join(gate.inputs, ", s"));
  }
  for (std::size_t index = 0; index < outputs.size(); ++index)
    source += fmt::format("  {} = s{};\n", outputs[index], circuit.outputs()[index]);
  return source;
}

std::string senseSource(const CompiledRule& rule) {
  std::string source = "INLINE word sense(int channel, Cells cells) {\n";
  const std::vector<Channel> channels = rule.channels();
  for (std::size_t index = channels.size(); index-- > 0;) {
    Names terms;
    for (int plane = 0; plane < rule.planes(); ++plane) {
      if ((channels[index].mask >> plane & 1) == 0) continue;
      terms.push_back(fmt::format("{}cells.planes[{}]",
                                  (channels[index].value >> plane & 1) != 0 ? "" : "~", plane));
    }
    if (index != 0) source += fmt::format("  if (channel == {})", index);
    source += fmt::format("  return {};\n", fmt::join(terms, " & "));
  }
  return source + "}\n";
}

/// It replaces two cells, one above the other, given the four lines that they touch.
std::string decideSource(const CompiledRule& rule, const std::vector<Circuit>& phases) {
  Names inputs;
  for (const char* line : {"above", "first", "second", "below"}) {
    for (std::size_t channel = 0; channel < rule.channels().size(); ++channel) {
      for (const char* signal : {"west", "middle", "east", "ones", "twos"})
        inputs.push_back(fmt::format("{}->channels[{}].{}", line, channel, signal));
    }
  }
  Names outputs;
  for (const char* cells : {"upper->", "lower->"}) addPlanes(outputs, cells, rule.planes());
  inputs.insert(inputs.end(), outputs.begin(), outputs.end());
  std::string source =
      "INLINE void decide(int phase, const Line* above, const Line* first, const Line* second, "
      "const Line* below, Cells* upper, Cells* lower) {\n";
  if (rule.alternates())
    source +=
        "if (phase % 2 == 1) {\n" + statementsOf(phases.back(), inputs, outputs) + "return; }\n";
  return source + statementsOf(phases.front(), inputs, outputs) + "}\n";
}

/// Whether a count is in the intervals of the phase.
std::string testSource(std::string_view name, const Rule& rule, Intervals WideCounts::* intervals) {
  const auto test = [&](Generation phase) {
    std::string terms = "0";
    for (const auto [low, high] : rule.counts(phase)->*intervals)
      terms += fmt::format(" | (count - {}u <= {}u)", low, high - low);
    return terms;
  };
  return fmt::format(
      "#define {}(count) ({})\n", name,
      rule.alternates() ? fmt::format("phase == 0 ? {} : {}", test(0), test(1)) : test(0));
}

std::string wideSource(const Rule& rule, const WideCounting& counting, const Circuit& states) {
  Names planes;
  addPlanes(planes, "cells.", rule.planes());
  Names sets;
  for (int set = 0; set <= counting.layers; ++set) sets.push_back(fmt::format("sets[{}]", set));
  Names inputs = planes;
  inputs.insert(inputs.end(), {"lives", "0"});
  return fmt::format("#define LAYERS {}\n#define STRIDE {}\n#define PLAIN_WEIGHTS {:d}\n",
                     counting.layers, counting.stride, counting.isPlain) +
         testSource("IS_BORN", rule, &WideCounts::birth) +
         testSource("SURVIVES", rule, &WideCounts::survival) +
         "INLINE void sort_cells(Cells cells, word* sets) {\n" +
         statementsOf(counting.membership, planes, sets) + "}\n" +
         "INLINE Cells next_state(Cells cells, word lives) {\n" +
         statementsOf(states, inputs, planes) + "  return cells;\n}\n";
}

std::string slicedSource(const SlicedCounting& sliced) {
  Names counts;
  for (int bit = 0; bit < sliced.bits; ++bit) counts.push_back(fmt::format("counts[{}]", bit));
  std::string source = "INLINE void move_down(Column column, int y, word* counts) {\n";
  Names inputs = counts;
  std::map<std::pair<int, int>, std::size_t> rows;
  for (const auto& [dx, dy, layer] : sliced.terms) {
    const auto [row, isNew] = rows.try_emplace({dy, layer}, rows.size());
    if (isNew)
      source += fmt::format("  const Near row{} = near_of(column, y + {}, {});\n", row->second, dy,
                            layer);
    inputs.push_back(fmt::format("moved(row{}, {})", row->second, dx));
  }
  source += statementsOf(sliced.change, inputs, counts) +
            "}\nINLINE word lives_with(int phase, const word* counts, word alive) {\n";
  counts.emplace_back("alive");
  if (sliced.living.size() > 1)
    source += "if (phase == 1) {\n" + statementsOf(sliced.living.back(), counts, {"alive"}) +
              "return alive; }\n";
  return source + statementsOf(sliced.living.front(), counts, {"alive"}) + "  return alive;\n}\n";
}

std::string lookupSource(const Rule& rule) {
  const Diagram& even = *rule.diagram(0);
  const Diagram& odd = *rule.diagram(1);
  const auto byPhase = [&](std::string_view name, const auto& valueOf) {
    return fmt::format("#define {}(phase) (phase == 0 ? {}u : {}u)\n", name, valueOf(even),
                       valueOf(odd));
  };
  std::string source = fmt::format("#define PARTS {}\n#define MOST_ENTRIES {}\n#define WALK(STEP)",
                                   std::max(even.parts, odd.parts),
                                   std::max(even.entries.size(), odd.entries.size()));
  for (const int cell : even.order) source += fmt::format(" STEP({}, {})", cell / 3, cell % 3);
  source += "\n" +
            byPhase("FIRST_ENTRY",
                    [&](const Diagram& each) { return &each == &even ? 0 : even.entries.size(); }) +
            byPhase("ENTRIES", [](const Diagram& each) { return each.entries.size(); });
  source += fmt::format("#define FLAT_STATES {}\n", looksUpFlat(rule) ? even.states : 0);
  for (const int place : {0, 1, 2, 3})
    source += byPhase(fmt::format("ROOT_{}", place),
                      [&](const Diagram& each) { return each.rootAt(place); });
  return source;
}

int depthOf(KernelShape shape, const CompiledRule& rule, const Circuit& pair, int lifeDepth) {
  constexpr std::size_t kMostGatesForHalf = 100;
  constexpr int kMostPlanesForHalf = 3;
  if (shape == KernelShape::Cpu) return packed::kDeep;
  if (rule.isLifeLike()) return lifeDepth;
  const bool light =
      rule.planes() <= kMostPlanesForHalf && pair.gates().size() <= kMostGatesForHalf;
  return std::max(light ? lifeDepth / 2 : 0, kPipelineDepths.front());
}

}  // namespace

RuleSource::RuleSource(KernelShape shape, const CompiledRule& rule, Gates kind, int lifeDepth) {
  std::vector<Circuit> circuits;
  if (rule.needsLookup()) {
    functions = lookupSource(rule.rule());
  } else if (rule.rule().isWide()) {
    const WideCounting counting(rule.rule());
    circuits = {stateCircuit(rule.rule()), counting.membership};
    functions = wideSource(rule.rule(), counting, circuits.front());
    if (const auto sliced = SlicedCounting::of(rule.rule(), counting)) {
      functions += fmt::format("#define RANGE {}\n#define COUNT_BITS {}\n", rule.rule().range(),
                               sliced->bits);
      lastFunctions = slicedSource(*sliced);
      circuits.push_back(sliced->change);
      std::ranges::copy(sliced->living, std::back_inserter(circuits));
    }
  } else {
    circuits = {rule.pairCircuit(0, kind)};
    if (rule.alternates()) circuits.push_back(rule.pairCircuit(1, kind));
    functions = senseSource(rule) + decideSource(rule, circuits);
    depth = depthOf(shape, rule, circuits.front(), lifeDepth);
  }
  std::set<std::uint8_t> tables{Gate::kSum, Gate::kCarry};
  for (const Circuit& circuit : circuits) {
    for (const Gate& gate : circuit.gates()) tables.insert(gate.table);
  }
  for (const std::uint8_t table : tables) gates += gateSource(table, shape, kind);
}

}  // namespace lifescope::opencl
