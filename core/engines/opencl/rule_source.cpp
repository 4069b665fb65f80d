#include "core/engines/opencl/rule_source.hpp"

#include <fmt/format.h>

#include <set>

#include "core/engines/packed/dense_layout.hpp"
#include "core/rules/circuits/wide_counting.hpp"

namespace lifescope::opencl {
namespace {

using Names = std::vector<std::string>;

std::string gateSource(std::uint8_t table, KernelShape shape) {
  const std::string body =
      shape == KernelShape::NvidiaGpu
          ? fmt::format(
                R"(word d; asm("lop3.b32 %0, %1, %2, %3, {:#x};" : "=r"(d) : "r"(a), "r"(b), "r"(c)); return d;)",
                table)
          : fmt::format("return {};", expressionFor(table));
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
  if (rule.strobes())
    source +=
        "if (phase % 2 == 1) {\n" + statementsOf(phases.back(), inputs, outputs) + "return; }\n";
  return source + statementsOf(phases.front(), inputs, outputs) + "}\n";
}

std::string testSource(std::string_view name, const std::vector<WideCounts::Interval>& intervals) {
  std::string source = fmt::format("#define {}(count) (0", name);
  for (const auto [low, high] : intervals)
    source += fmt::format(" | (count - {}u <= {}u)", low, high - low);
  return source + ")\n";
}

std::string wideSource(const CompiledRule& rule, const Circuit& states) {
  const WideCounting counting(*rule.rule().counts());
  Names outputs;
  addPlanes(outputs, "cells.", rule.planes());
  Names inputs = outputs;
  inputs.insert(inputs.end(), {"lives", "0"});
  return testSource("IS_BORN", counting.birth) + testSource("SURVIVES", counting.survival) +
         "INLINE Cells next_state(Cells cells, word lives) {\n" +
         statementsOf(states, inputs, outputs) + "  return cells;\n}\n";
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

RuleSource::RuleSource(KernelShape shape, const CompiledRule& rule, int lifeDepth) {
  const bool wide = rule.rule().isWide();
  const Gates kind = shape == KernelShape::NvidiaGpu ? Gates::Ternary : Gates::Binary;
  std::vector<Circuit> circuits{wide ? stateCircuit(rule.rule()) : rule.pairCircuit(0, kind)};
  if (rule.strobes()) circuits.push_back(rule.pairCircuit(1, kind));
  std::set<std::uint8_t> tables{Gate::kSum, Gate::kCarry};
  for (const Circuit& circuit : circuits) {
    for (const Gate& gate : circuit.gates()) tables.insert(gate.table);
  }
  for (const std::uint8_t table : tables) gates += gateSource(table, shape);
  functions = senseSource(rule) +
              (wide ? wideSource(rule, circuits.front()) : decideSource(rule, circuits));
  if (!wide) depth = depthOf(shape, rule, circuits.front(), lifeDepth);
}

}  // namespace lifescope::opencl
