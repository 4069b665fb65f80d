// A greedy search. If no one gate gives the function, its cases are split by the signal that tells
// most about it, and the two halves are solved in the same way and joined.

#include "core/rules/circuits/synthesis.hpp"

#include <algorithm>
#include <bitset>
#include <cmath>
#include <numeric>
#include <optional>
#include <random>
#include <unordered_set>

namespace lifescope {
namespace {

/// Later signals are not looked at again, which keeps the search quick.
constexpr int kSearched = 128;
using Signals = std::bitset<kSearched>;

struct Case {
  Signals values;
  bool wanted = false;
};
using Subset = std::vector<int>;

/// A signal, its complement or a constant: what the function is while the signal is 0 and 1.
struct Literal {
  int signal = 0;
  unsigned ifClear = 0;
  unsigned ifSet = ~0U;

  unsigned tableOn(unsigned input) const { return (input & ifSet) | (~input & ifClear); }
};

/// The signals that follow the wanted value, or its complement, through some cases.
class Agreement {
 public:
  void add(const Case& next) {
    if (first_ == nullptr) first_ = &next;
    const bool same = next.wanted == first_->wanted;
    const Signals changed = next.values ^ first_->values;
    following_ &= same ? ~changed : changed;
    mixed_ = mixed_ || !same;
  }
  /// Until both values have been wanted, no signal is needed.
  bool mixed() const { return mixed_; }
  const Signals& following() const { return following_; }

 private:
  const Case* first_ = nullptr;
  Signals following_ = ~Signals();
  bool mixed_ = false;
};

double informationIn(int ones, int all) {
  const auto part = [all](int count) {
    return count == 0 ? 0 : count * std::log2(1.0 * all / count);
  };
  return part(ones) + part(all - ones);
}

class Search {
 public:
  Search(const Circuit& circuit, std::span<const Example> examples, std::span<const int> hidden)
      : circuit_(circuit) {
    for (int signal = 0; signal < circuit.inputCount(); ++signal) {
      cones_.emplace_back();
      offered_.set(signal);
    }
    for (const Example& example : examples) cases_.push_back({example.inputs, example.value});
    takeInNewGates();
    for (const int signal : hidden) offered_.reset(signal);
    for (const int signal : circuit.outputs()) pay(signal);
    std::unordered_set<Signals> seen;
    std::erase_if(cases_,
                  [&](const Case& one) { return !seen.insert(one.values & offered_).second; });
    // Unlike cases rule out a gate soonest. The order does not change the result.
    std::ranges::shuffle(cases_, std::minstd_rand());
  }

  std::size_t caseCount() const { return cases_.size(); }

  /// `choices` picks the first few splits: 0 and 1 are the best one, with either half first.
  Circuit finish(std::span<const int> choices) && {
    Subset all(cases_.size());
    std::iota(all.begin(), all.end(), 0);
    const Literal result = solve(all, choices);
    circuit_.addOutput(circuit_.add(result.tableOn(Gate::kA), result.signal, result.signal));
    return std::move(circuit_);
  }

 private:
  int searched() const { return static_cast<int>(cones_.size()); }
  std::size_t priceOf(const Signals& gates) const { return (gates & ~paid_).count(); }
  void pay(int signal) {
    if (signal < searched()) paid_ |= cones_[signal];
  }

  void takeInNewGates() {
    for (int signal = searched(); signal < std::min(circuit_.signalCount(), kSearched); ++signal) {
      const Gate& gate = circuit_.gates()[signal - circuit_.inputCount()];
      const auto [a, b, c] = gate.inputs;
      cones_.push_back((cones_[a] | cones_[b] | cones_[c]).set(signal));
      offered_.set(signal);
      for (Case& one : cases_)
        one.values[signal] = gate.valueFor(one.values[a], one.values[b], one.values[c]);
    }
  }

  Literal add(unsigned table, int a, int b, int c) {
    const int signal = circuit_.add(table, a, b, c);
    takeInNewGates();
    pay(signal);
    return {signal};
  }

  /// The one of `among` that adds fewest gates to `others`. There must be one.
  int cheapest(const Signals& among, const Signals& others) const {
    int best = -1;
    for (int signal = 0; signal < searched(); ++signal) {
      if (among[signal] &&
          (best < 0 || priceOf(cones_[signal] | others) < priceOf(cones_[best] | others)))
        best = signal;
    }
    return best;
  }

  std::optional<Literal> fitLiteral(const Subset& subset) {
    Agreement agreement;
    for (const int index : subset) agreement.add(cases_[index]);
    const Case& first = cases_[subset.front()];
    const unsigned wanted = first.wanted ? ~0U : 0;
    if (!agreement.mixed()) return Literal{0, wanted, wanted};
    if ((agreement.following() & offered_).none()) return std::nullopt;
    const int signal = cheapest(agreement.following() & offered_, {});
    pay(signal);
    const unsigned ifSet = first.values[signal] ? wanted : ~wanted;
    return Literal{signal, ~ifSet, ifSet};
  }

  /// The signals that decide the function together with `a` and `b`.
  Signals thirdInputs(const Subset& subset, int a, int b) const {
    std::array<Agreement, 4> quarters;
    Signals thirds = offered_;
    for (const int index : subset) {
      const Case& one = cases_[index];
      Agreement& quarter = quarters[2 * one.values[a] + one.values[b]];
      quarter.add(one);
      if (quarter.mixed() && (thirds &= quarter.following()).none()) break;
    }
    return thirds;
  }

  std::optional<Literal> fitGate(const Subset& subset) {
    std::optional<std::array<int, 3>> best;
    std::size_t bestPrice = kSearched;
    for (int b = 1; b < searched() && bestPrice != 0; ++b) {
      for (int a = 0; a < b && offered_[b]; ++a) {
        if (!offered_[a]) continue;
        const Signals thirds = thirdInputs(subset, a, b);
        if (thirds.none()) continue;
        const Signals pair = cones_[a] | cones_[b];
        const int c = cheapest(thirds, pair);
        if (priceOf(pair | cones_[c]) >= bestPrice) continue;
        bestPrice = priceOf(pair | cones_[c]);
        best = {a, b, c};
      }
    }
    if (!best) return std::nullopt;
    const auto [a, b, c] = *best;
    unsigned table = 0;
    for (const int index : subset) {
      const auto& [values, wanted] = cases_[index];
      table |= unsigned{wanted} << (4 * values[a] + 2 * values[b] + values[c]);
    }
    return add(table, a, b, c);
  }

  /// The signal that is the `rank`th best to split by, or the worst if there are fewer.
  int splitOf(const Subset& subset, int rank) const {
    std::vector<std::pair<double, int>> scored;
    for (int signal = 0; signal < searched(); ++signal) {
      std::array<int, 2> all{};
      std::array<int, 2> ones{};
      for (const int index : subset) {
        ++all[cases_[index].values[signal]];
        ones[cases_[index].values[signal]] += cases_[index].wanted;
      }
      if (!offered_[signal] || all[0] == 0 || all[1] == 0) continue;
      scored.emplace_back(informationIn(ones[0], all[0]) + informationIn(ones[1], all[1]) +
                              static_cast<double>(priceOf(cones_[signal])),
                          signal);
    }
    std::ranges::sort(scored);
    return scored.at(std::min<std::size_t>(rank, scored.size() - 1)).second;
  }

  Literal solve(const Subset& subset, std::span<const int> choices) {
    if (const auto literal = fitLiteral(subset)) return *literal;
    if (const auto gate = fitGate(subset)) return *gate;
    const int choice = choices.empty() ? 0 : choices.front();
    if (!choices.empty()) choices = choices.subspan(1);
    const int split = splitOf(subset, choice / 2);
    pay(split);
    std::array<Subset, 2> halves;
    for (const int index : subset) halves[cases_[index].values[split]].push_back(index);
    std::array<Literal, 2> parts;
    parts[choice % 2] = solve(halves[choice % 2], choices);
    // The last gate can often do the other half's work as well.
    if (const auto gate = fitGate(subset)) return *gate;
    parts[1 - choice % 2] = solve(halves[1 - choice % 2], choices);
    return add((Gate::kA & parts[1].tableOn(Gate::kB)) | (~Gate::kA & parts[0].tableOn(Gate::kC)),
               split, parts[1].signal, parts[0].signal);
  }

  Circuit circuit_;
  std::vector<Case> cases_;
  std::vector<Signals> cones_;  // for each signal, the gates that it needs
  Signals offered_;
  Signals paid_;  // the gates that are needed already
};

std::size_t sizeOf(const Circuit& circuit) {
  return circuit.pruned().gates().size();
}

}  // namespace

void synthesiseOutput(Circuit& circuit, std::span<const Example> examples,
                      std::span<const int> hidden) {
  constexpr std::size_t kFewCases = 64;
  constexpr int kMostGatesToRetry = 30;
  const Search start(circuit, examples, hidden);
  Circuit best = Search(start).finish({});
  // Other first splits save a gate or two, which matters only in a small circuit.
  const int added = best.signalCount() - circuit.signalCount();
  const int ways = start.caseCount() <= kFewCases ? 14 : 3;
  for (int way = 1; way < ways * ways && added > 1 && added <= kMostGatesToRetry; ++way) {
    Circuit other = Search(start).finish(std::array{way / ways, way % ways});
    if (sizeOf(other) < sizeOf(best)) best = std::move(other);
  }
  circuit = std::move(best);
}

}  // namespace lifescope
