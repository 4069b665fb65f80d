#include "lifescope/engines/rule/circuit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

namespace lifescope {
namespace {

constexpr int kInputs = Circuit::kInputs;
constexpr std::uint8_t kChoose = 0xca;  // a ? b : c

/// A circuit with the truth table of each of its signals.
class Network {
 public:
  explicit Network(std::span<const Gate> gates) {
    for (int input = 0; input < kInputs; ++input) {
      TruthTable cases = 0;
      for (int index = 0; index < 64; ++index)
        cases |= TruthTable{(index >> input & 1) != 0} << index;
      signals_.push_back(cases);
    }
    for (const Gate& gate : gates) add(gate);
  }

  int size() const { return static_cast<int>(signals_.size()); }
  TruthTable signal(int index) const { return signals_[index]; }

  int add(const Gate& gate) {
    TruthTable cases = 0;
    for (int row = 0; row < 8; ++row) {
      if ((gate.table >> row & 1) != 0) cases |= casesOf(gate.inputs, row);
    }
    gates_.push_back(gate);
    signals_.push_back(cases);
    return size() - 1;
  }

  /// The gate on `inputs` that is true for `ones` and false for `zeros`, if there is one.
  std::optional<Gate> fit(const std::array<int, 3>& inputs, TruthTable ones,
                          TruthTable zeros) const {
    unsigned table = 0;
    for (int row = 0; row < 8; ++row) {
      const TruthTable cases = casesOf(inputs, row);
      if ((cases & ones) != 0 && (cases & zeros) != 0) return std::nullopt;
      if ((cases & ones) != 0) table |= 1U << row;
    }
    return Gate{inputs, static_cast<std::uint8_t>(table)};
  }

  /// The gates that `output` depends on, numbered afresh.
  Circuit extract(int output) const {
    std::vector<bool> used(signals_.size());
    used[output] = true;
    for (int index = output; index >= kInputs; --index) {
      if (!used[index]) continue;
      for (const int input : gates_[index - kInputs].inputs) used[input] = true;
    }
    Circuit circuit;
    std::vector<int> renumbered(signals_.size());
    for (int index = 0; index <= output; ++index) {
      renumbered[index] =
          index < kInputs ? index : kInputs + static_cast<int>(circuit.gates.size());
      if (index < kInputs || !used[index]) continue;
      Gate& gate = circuit.gates.emplace_back(gates_[index - kInputs]);
      for (int& input : gate.inputs) input = renumbered[input];
    }
    return circuit;
  }

 private:
  TruthTable casesOf(const std::array<int, 3>& inputs, int row) const {
    const auto literal = [&](int place) {
      return (row >> (2 - place) & 1) != 0 ? signals_[inputs[place]] : ~signals_[inputs[place]];
    };
    return literal(0) & literal(1) & literal(2);
  }

  std::vector<Gate> gates_;
  std::vector<TruthTable> signals_;
};

std::optional<Gate> fitOneGate(const Network& network, TruthTable ones, TruthTable zeros) {
  for (int c = 2; c < network.size(); ++c) {
    for (int b = 1; b < c; ++b) {
      for (int a = 0; a < b; ++a) {
        if (const auto gate = network.fit({a, b, c}, ones, zeros)) return gate;
      }
    }
  }
  return std::nullopt;
}

/// Adds gates for the function, splitting its cases by one of `splits` after another until a single
/// gate will do, and returns its signal.
int build(Network& network, TruthTable ones, TruthTable zeros, std::span<const int> splits) {
  if (const auto gate = fitOneGate(network, ones, zeros)) return network.add(*gate);
  const int split = splits.front();
  const TruthTable high = network.signal(split);
  const int whenHigh = build(network, ones & high, zeros & high, splits.subspan(1));
  // The last gate can often do the other half's work as well.
  if (const auto gate = fitOneGate(network, ones, zeros)) return network.add(*gate);
  const int whenLow = build(network, ones & ~high, zeros & ~high, splits.subspan(1));
  return network.add({{split, whenHigh, whenLow}, kChoose});
}

}  // namespace

TruthTable Circuit::truthTable() const {
  const Network network(gates);
  return network.signal(network.size() - 1);
}

Circuit Circuit::synthesise(TruthTable ones, TruthTable zeros, std::span<const Gate> hints) {
  const Network start(hints);
  std::optional<Circuit> best;
  for (int first = 0; first < start.size(); ++first) {
    for (int second = 0; second < start.size(); ++second) {
      Network network = start;
      // Once three inputs are fixed, one gate on the other three always fits.
      const int output = build(network, ones, zeros, std::array{first, second, 5, 0, 3});
      Circuit circuit = network.extract(output);
      if (!best || circuit.gates.size() < best->gates.size()) best = std::move(circuit);
    }
  }
  return best.value_or(Circuit{});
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
