#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace lifescope {

/// Any function of three bits: its value is bit 4a + 2b + c of `table`, as in NVIDIA's lop3.
struct Gate {
  std::array<int, 3> inputs{};  ///< Signals: the circuit's inputs, then its gates in order.
  std::uint8_t table = 0;

  friend bool operator==(const Gate&, const Gate&) = default;
};

/// A function of six bits, as its value for each of the 64 cases. Input i is bit i of the case.
using TruthTable = std::uint64_t;

/// A network of gates on six inputs. The last gate is the output.
struct Circuit {
  static constexpr int kInputs = 6;

  std::vector<Gate> gates;

  TruthTable truthTable() const;

  /// A small circuit that is true in the cases of `ones` and false in those of `zeros`. It may
  /// use any of the gates of `hints`, and leaves out those that it does not.
  static Circuit synthesise(TruthTable ones, TruthTable zeros, std::span<const Gate> hints);
};

/// A shortest C expression in a, b and c for a gate, made of &, |, ^ and ~.
std::string expressionFor(std::uint8_t table);

}  // namespace lifescope
