#include "core/rules/circuits/circuit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace lifescope {
namespace {

/// The same function of only the signals that matter to it, in order, with the last one repeated.
Gate normalised(const Gate& gate) {
  std::vector<int> used(gate.inputs.begin(), gate.inputs.end());
  std::ranges::sort(used);
  used.erase(std::unique(used.begin(), used.end()), used.end());
  const auto tableOnUsed = [&] {
    unsigned table = 0;
    for (int row = 0; row < 8; ++row) {
      const auto value = [&](int place) {
        const auto found = std::ranges::find(used, gate.inputs[place]);
        return found != used.end() && (row >> (2 - (found - used.begin())) & 1) != 0;
      };
      table |= unsigned{gate.valueFor(value(0), value(1), value(2))} << row;
    }
    return table;
  };
  for (auto place = std::ssize(used) - 1; place >= 0; --place) {
    const unsigned clear = ~std::array{Gate::kA, Gate::kB, Gate::kC}[place] & 0xff;
    const unsigned table = tableOnUsed();
    if ((table & clear) == (table >> (4 >> place) & clear)) used.erase(used.begin() + place);
  }
  const auto table = static_cast<std::uint8_t>(tableOnUsed());
  used.resize(3, used.empty() ? 0 : used.back());
  return {{used[0], used[1], used[2]}, table};
}

}  // namespace

int Circuit::add(unsigned table, int a, int b, int c) {
  const Gate gate = normalised({{a, b, c}, static_cast<std::uint8_t>(table)});
  if (gate.table == Gate::kA) return gate.inputs[0];
  const auto index = std::ranges::find(gates_, gate) - gates_.begin();
  if (index == std::ssize(gates_)) gates_.push_back(gate);
  return inputCount_ + static_cast<int>(index);
}

std::vector<int> Circuit::include(const Circuit& part, std::span<const int> inputs) {
  std::vector<bool> needed(part.signalCount());
  for (const int output : part.outputs_) needed[output] = true;
  for (int signal = part.signalCount() - 1; signal >= part.inputCount_; --signal) {
    for (const int input : part.gates_[signal - part.inputCount_].inputs)
      needed[input] = needed[input] || needed[signal];
  }
  std::vector<int> copies(inputs.begin(), inputs.end());
  for (const auto& [wires, table] : part.gates_) {
    copies.push_back(needed[copies.size()]
                         ? add(table, copies[wires[0]], copies[wires[1]], copies[wires[2]])
                         : 0);
  }
  std::vector<int> signals = part.outputs_;
  for (int& signal : signals) signal = copies[signal];
  return signals;
}

Circuit Circuit::pruned() const {
  std::vector<int> inputs(inputCount_);
  std::iota(inputs.begin(), inputs.end(), 0);
  Circuit result(inputCount_);
  result.outputs_ = result.include(*this, inputs);
  return result;
}

std::string expressionFor(std::uint8_t table) {
  struct Expression {
    std::uint8_t table;
    std::string text;
  };
  // bySize[n] holds the functions whose shortest form has n operations. "x & ~y" counts as one.
  std::vector<std::vector<Expression>> bySize{{{0xf0, "a"}, {0xcc, "b"}, {0xaa, "c"}}};
  std::array<std::string, 256> known;
  for (const Expression& input : bySize.front()) known[input.table] = input.text;
  while (known[table].empty()) {
    std::vector<Expression> found;
    const auto offer = [&](unsigned bits, std::string_view form, const Expression& x,
                           const Expression& y) {
      const auto function = static_cast<std::uint8_t>(bits);
      if (!known[function].empty()) return;
      known[function] = fmt::format(fmt::runtime(form), x.text, y.text);
      found.push_back({function, known[function]});
    };
    for (std::size_t leftSize = 0; leftSize < bySize.size(); ++leftSize) {
      for (const Expression& x : bySize[leftSize]) {
        for (const Expression& y : bySize[bySize.size() - 1 - leftSize]) {
          offer(x.table & y.table, "({} & {})", x, y);
          offer(x.table | y.table, "({} | {})", x, y);
          offer(x.table ^ y.table, "({} ^ {})", x, y);
          offer(x.table & ~y.table, "({} & ~{})", x, y);
        }
      }
    }
    for (const Expression& x : bySize.back()) offer(~x.table, "~{0}", x, x);
    bySize.push_back(std::move(found));
  }
  return known[table];
}

}  // namespace lifescope
