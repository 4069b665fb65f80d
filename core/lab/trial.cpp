#include "core/lab/trial.hpp"

#include <memory>

#include "core/engines/catalogue.hpp"
#include "core/engines/stopwatch.hpp"
#include "core/life/soup.hpp"

namespace lifescope::lab {
namespace {

double timeEngine(const EngineId& id, Size size, Topology edges) {
  try {
    const auto engine = makeEngine(id);
    const Board soup{{{}, Grid({edges, size.columns, size.rows})},
                     Soup{size.columns, size.rows}.pattern()};
    return engine->load(soup) ? 0 : secondsPerGeneration(*engine);
  } catch (const opencl::DeviceError&) {
    return 0;  // which is no fault of the user's kernel
  }
}

/// Whether the board can be launched in exactly these groups.
bool takes(const Settings& settings, Size size, const opencl::WorkLimits& limits,
           const opencl::Extent& local) {
  try {
    return settings.workSize(size, limits).local() == local;
  } catch (const Error&) {
    return false;
  }
}

std::vector<Size> sizesUpTo(const Trial& trial, const opencl::WorkLimits& limits,
                            const opencl::Extent& local) {
  constexpr Coord kSmallestSide = 64;
  const Settings& settings = trial.spec.settings;
  std::vector<Size> sizes;
  for (const Coord part : {8, 4, 2}) {
    const Size size{trial.size.columns / part, trial.size.rows / part};
    if (std::min(size.columns, size.rows) >= kSmallestSide &&
        size.rows % settings.rowsPerItem == 0 && takes(settings, size, limits, local))
      sizes.push_back(size);
  }
  return sizes;
}

void checkAndTime(const Trial& trial, Remote& remote, bool smallerToo, const Progress& progress,
                  Verdict& verdict) {
  const Settings& settings = trial.spec.settings;
  remote.build(trial.spec);
  verdict.local = settings.workSize(trial.size, remote.limits()).local();
  std::vector<Size> sizes =
      smallerToo ? sizesUpTo(trial, remote.limits(), verdict.local) : std::vector<Size>{};
  sizes.push_back(trial.size);
  Checker checker(remote, settings);
  bool correct = checker.passesSmallBoards(trial.size);
  verdict.printed = checker.printed();
  for (std::size_t index = 0; correct && index < sizes.size(); ++index) {
    progress.report(static_cast<double>(index + 1) / static_cast<double>(sizes.size() + 1));
    correct = checker.passes(sizes[index]);
    if (!correct) break;
    const double alone = remote.time(false);
    verdict.timings.push_back(
        {sizes[index], alone / settings.generations, remote.time(true) / settings.generations});
    remote.fetch();  // it may stray only on cells that come later
  }
  verdict.status = correct ? Status::Correct : Status::Wrong;
  verdict.edges = checker.edges();
  verdict.wrong = checker.wrong();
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
  Verdict verdict;
  {
    Remote remote(device, {timeoutSeconds, progress.stop});
    try {
      checkAndTime(*this, remote, smallerToo, progress, verdict);
    } catch (const Fault& fault) {
      verdict.status = fault.status();
      verdict.cause = fault.what();
      verdict.printed = remote.printed();
    }
    verdict.buildLog = remote.log();
    verdict.lastLaunch = remote.work();
  }
  if (verdict.status != Status::Correct) verdict.timings.clear();
  for (Timing& timing : verdict.timings) {
    progress.report(1);
    const Topology edges = verdict.edges.value_or(Topology::Torus);
    timing.cpu = timeEngine({EngineKind::Cpu}, timing.size, edges);
    timing.builtIn = timeEngine(EngineId::on(device), timing.size, edges);
  }
  return verdict;
}

std::vector<Trial::Candidate> Trial::sweep(const Progress& progress) const {
  const auto start = [&] {
    auto remote = std::make_unique<Remote>(device, worker::Patience{timeoutSeconds, progress.stop});
    remote->build(spec);
    return remote;
  };
  std::unique_ptr<Remote> remote = start();
  const opencl::WorkLimits limits = remote->limits();
  Settings settings = spec.settings;
  const opencl::Extent own = settings.workSize(size, limits).local();
  std::vector<opencl::Extent> locals = usualLocals(settings.dimensions);
  if (!own.empty() && std::ranges::count(locals, own) == 0) locals.push_back(own);

  std::vector<Candidate> candidates;
  for (std::size_t index = 0; index < locals.size(); ++index) {
    progress.report(static_cast<double>(index) / static_cast<double>(locals.size()));
    settings.local = locals[index];
    if (!takes(settings, size, limits, settings.local)) continue;
    if (!remote) remote = start();
    Candidate& candidate = candidates.emplace_back(Candidate{settings.local, Status::Wrong});
    try {
      if (Checker checker(*remote, settings);
          checker.passesSmallBoards(size) && checker.passes(size))
        candidate = {settings.local, Status::Correct, remote->time(false) / settings.generations};
    } catch (const Fault& fault) {
      candidate.status = fault.status();
      remote.reset();
    }
  }
  return candidates;
}

std::string Trial::savedBinary(const Progress& progress) const {
  Remote remote(device, {timeoutSeconds, progress.stop});
  remote.build(spec);
  return spec.settings.line() + "\n" + remote.binary();
}

}  // namespace lifescope::lab
