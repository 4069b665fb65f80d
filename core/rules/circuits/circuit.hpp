#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace lifescope {

/// Any function of three bits: its value is bit 4a + 2b + c of `table`, as in NVIDIA's lop3.
struct Gate {
  // Tables are written as expressions in these.
  static constexpr unsigned kA = 0xf0;
  static constexpr unsigned kB = 0xcc;
  static constexpr unsigned kC = 0xaa;
  static constexpr unsigned kSum = kA ^ kB ^ kC;
  static constexpr unsigned kCarry = (kA & kB) | (kC & (kA | kB));

  std::array<int, 3> inputs{};  ///< Signals: the circuit's inputs, then its gates in order.
  std::uint8_t table = 0;

  bool valueFor(bool a, bool b, bool c) const { return (table >> (4 * a + 2 * b + c) & 1) != 0; }

  friend bool operator==(const Gate&, const Gate&) = default;
};

/// A network of gates, in which no two do the same to the same signals.
class Circuit {
 public:
  explicit Circuit(int inputCount) : inputCount_(inputCount) {}

  int inputCount() const { return inputCount_; }
  int signalCount() const { return inputCount_ + static_cast<int>(gates_.size()); }
  const std::vector<Gate>& gates() const { return gates_; }
  const std::vector<int>& outputs() const { return outputs_; }

  /// Returns the gate's signal, which may be one that was there already.
  int add(unsigned table, int a, int b, int c);
  int add(unsigned table, int a, int b) { return add(table, a, b, b); }
  /// Wires in a copy of `part`, and returns the signals of its outputs.
  std::vector<int> include(const Circuit& part, std::span<const int> inputs);
  void addOutput(int signal) { outputs_.push_back(signal); }

  /// Without the gates that no output depends on.
  Circuit pruned() const;

 private:
  int inputCount_;
  std::vector<Gate> gates_;
  std::vector<int> outputs_;
};

/// A shortest C expression in a, b and c for a gate, made of &, |, ^ and ~.
std::string expressionFor(std::uint8_t table);

}  // namespace lifescope
