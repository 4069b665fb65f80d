#include "core/lab/trial.hpp"

#include <algorithm>

#include "core/lab/build_log.hpp"
#include "core/lab/diagnosis.hpp"

#include <utility>

namespace lifescope::lab {
namespace {

/// In a worker of its own, which wrong bindings may leave damaged. `log` is set even if it throws.
Inference inferenceFor(const Trial& trial, const Progress& progress, std::string& log) {
  constexpr double kSecondsForASmallBoard = 2;
  Remote remote(trial.device, trial.spec,
                {std::min(trial.timeoutSeconds, kSecondsForASmallBoard), progress.stop});
  try {
    return infer(remote, {.stop = progress.stop});
  } catch (const Fault&) {
    log = withoutStatistics(remote.log());
    throw;
  }
}

/// Whether the board can be launched in exactly these groups.
bool takes(const Binding& binding, Size size, const opencl::WorkLimits& limits,
           const opencl::Extent& local) {
  try {
    return binding.workSize(size, limits).local() == local;
  } catch (const Error&) {
    return false;
  }
}

std::vector<Size> sizesBelow(const Verdict& verdict) {
  constexpr Coord kSmallestSide = 64;
  const Binding& binding = verdict.binding();
  std::vector<Size> sizes;
  for (const Coord part : {8, 4, 2}) {
    const Size size{verdict.size.columns / part, verdict.size.rows / part};
    if (std::min(size.columns, size.rows) >= kSmallestSide && size == binding.suited(size, true) &&
        takes(binding, size, verdict.facts.value().limits, verdict.local))
      sizes.push_back(size);
  }
  return sizes;
}

void checkAndTime(const Trial& trial, Remote& remote, bool smallerToo, const Progress& progress,
                  Verdict& verdict) {
  Binding& binding = verdict.inference.value().binding;
  // What the user has asked for is refused, and what was only inferred is suited.
  if (trial.spec.settings.has("layout") && !binding.size)
    binding.workSize(trial.size, opencl::WorkLimits::none());
  verdict.size = binding.suited(trial.size, false);
  Checker checker(remote, binding);
  bool correct = checker.passesSmallBoards();
  verdict.printed = checker.printed();
  binding = checker.binding();
  verdict.needsWholeGroups = checker.needsWholeGroups();
  verdict.size = binding.suited(trial.size, verdict.needsWholeGroups);
  std::vector<Size> sizes;
  if (correct) {
    verdict.facts = remote.build(binding, verdict.size);
    verdict.registers = registersIn(remote.log(), binding.name);
    verdict.local = binding.workSize(verdict.size, verdict.facts->limits).local();
    if (smallerToo) sizes = sizesBelow(verdict);
    sizes.push_back(verdict.size);
  }
  for (std::size_t index = 0; index < sizes.size(); ++index) {
    progress.report(static_cast<double>(index + 1) / static_cast<double>(sizes.size() + 1));
    correct = checker.passes(sizes[index]);
    if (!correct) break;
    const double alone = remote.time(false);
    verdict.timings.push_back(
        {sizes[index], alone / binding.generations, remote.time(true) / binding.generations});
    remote.fetch();  // it may stray only on cells that come later
  }
  verdict.status = correct ? Status::Correct : Status::Wrong;
  verdict.edges = checker.edges();
  verdict.failure = checker.failure();
  verdict.lastLaunch = remote.work();
  if (verdict.failure) verdict.diagnosis = diagnose(remote, binding, *verdict.failure);
  if (correct && binding.edges.value_or(verdict.edges) != verdict.edges)
    throw Fault(
        Status::Wrong,
        "its edges are " + std::string(kEdgesNames.at(static_cast<std::size_t>(verdict.edges))));
}

std::vector<opencl::Extent> usualLocals(int dimensions) {
  if (dimensions == 1) return {{1}, {4}, {8}, {16}, {32}, {64}, {128}, {256}, {512}, {1024}};
  return {{1, 1},  {4, 1},   {4, 4},  {32, 1}, {8, 8},   {32, 2},  {16, 8},
          {32, 4}, {16, 16}, {32, 8}, {64, 4}, {256, 1}, {32, 16}, {32, 32}};
}

}  // namespace

Size usualSize(const drivers::Device& device) {
  return device.facts().isGpu() ? Size{4096, 4096} : Size{1024, 1024};
}

Verdict Trial::run(bool smallerToo, const Progress& progress) const {
  Verdict verdict{.size = size};
  {
    Remote remote(device, spec, {timeoutSeconds, progress.stop});
    try {
      verdict.inference = inferenceFor(*this, progress, verdict.buildLog);
      checkAndTime(*this, remote, smallerToo, progress, verdict);
    } catch (const Fault& fault) {
      verdict.status = fault.status();
      verdict.cause = fault.what();
      verdict.printed = remote.printed();
      verdict.lastLaunch = remote.work();
    }
    if (verdict.inference) verdict.buildLog = withoutStatistics(remote.log());
  }
  if (verdict.status != Status::Correct) verdict.timings.clear();
  for (Timing& timing : verdict.timings) {
    progress.report(1);
    timing.baseline = baselines->on(device, timing.size);
  }
  return verdict;
}

std::vector<Trial::Candidate> Trial::sweep(const Verdict& known, const Progress& progress) const {
  Remote remote(device, spec, {timeoutSeconds, progress.stop});
  Binding binding = known.binding();
  const opencl::WorkLimits limits = remote.build(binding, known.size).limits;
  std::vector<opencl::Extent> locals = usualLocals(binding.dimensions);
  if (!known.local.empty() && std::ranges::count(locals, known.local) == 0)
    locals.push_back(known.local);

  std::vector<Candidate> candidates;
  for (std::size_t index = 0; index < locals.size(); ++index) {
    progress.report(static_cast<double>(index) / static_cast<double>(locals.size()));
    binding.local = locals[index];
    if (std::cmp_less_equal(std::ranges::min(binding.local), binding.overlap) ||
        !takes(binding, known.size, limits, binding.local))
      continue;
    Candidate& candidate = candidates.emplace_back(Candidate{binding.local, Status::Wrong});
    try {
      if (Checker checker(remote, binding);
          checker.passesSmallBoards() && checker.passes(known.size))
        candidate = {binding.local, Status::Correct, remote.time(false) / binding.generations};
    } catch (const Fault& fault) {
      candidate.status = fault.status();
    }
  }
  return candidates;
}

std::string Trial::savedBinary(const Progress& progress) const {
  std::string log;
  Binding binding = inferenceFor(*this, progress, log).binding;
  const Size board = binding.suited(size, !binding.macros.empty());
  Remote remote(device, spec, {timeoutSeconds, progress.stop});
  remote.build(binding, board);
  // Its macros are built into it.
  if (!std::exchange(binding.macros, {}).empty()) binding.size = board;
  return Settings::of(binding, true).line() + "\n" + remote.binary();
}

}  // namespace lifescope::lab
