#include "core/engines/opencl/proven_plans.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/drivers/remedies.hpp"
#include "core/engines/opencl/calibration.hpp"
#include "core/engines/opencl/proof.hpp"
#include "core/engines/opencl/questions.hpp"
#include "core/engines/opencl/remote_stores.hpp"
#include "core/text/text.hpp"

namespace lifescope::opencl {
namespace {

using drivers::Findings;
using Lifetime = Findings::Lifetime;

constexpr const char* kKind = "proof";
/// The lines of a finding. The last is empty if the build is right.
enum Line { kWork, kBuild, kFault, kLines };

std::string workOf(const StorePlan& plan, const Rule& rule) {
  std::string layout = plan.stepsWithDeadEdges.empty() ? "dense" : "dense with dead edges";
  if (plan.stepping == Stepping::Resident) layout = "small boards";
  if (plan.stepping == Stepping::Patches) layout = "middling boards";
  if (plan.stepping == Stepping::Tiles) layout = "sparse";
  return rule.text() + ", " + layout;
}

struct Attempt {
  std::string subject;
  Findings::Lines finding;
  bool isNew = false;
  std::optional<DriverLost> loss{};
};

/// A build that is not `promising` is failed without the cost of trying it.
Attempt attempt(const drivers::Device& device, const StorePlan& plan, const Rule& rule,
                bool promising, const worker::Patience& patience) {
  constexpr std::size_t kLongestFault = 300;  // a build log may follow
  Attempt made{worker::encode(plan, rule.text()),
               {workOf(plan, rule),
                std::string(kPlainnessNames.at(static_cast<std::size_t>(plan.plainness))), ""}};
  if (const auto known = device.findings().find(kKind, made.subject);
      known && known->size() == kLines)
    return {made.subject, *known};
  requireResponsive(device, patience);  // or the fault would be laid at this build's door
  made.isNew = true;
  bool certain = true;
  try {
    if (!promising) throw DeviceError("it could not step Life rightly");
    prove(device, plan, rule, patience);
  } catch (const DeviceError& error) {
    made.finding[kFault] = printable(std::string_view(error.what()).substr(0, kLongestFault));
    certain = dynamic_cast<const WrongCells*>(&error) != nullptr;
    if (const auto* lost = dynamic_cast<const DriverLost*>(&error)) made.loss = *lost;
  }
  device.findings().keep(kKind, made.subject, made.finding,
                         certain ? Lifetime::Cached : Lifetime::ThisProcess);
  return made;
}

}  // namespace

StorePlan provenPlan(const drivers::Device& device, Build build, const CompiledRule& rule,
                     const packed::DenseLayout* layout, const worker::Patience& patience) {
  std::vector<Attempt> failed;
  for (auto rung = static_cast<std::size_t>(build.plainness); rung < kPlainnessNames.size();
       ++rung) {
    build.plainness = static_cast<Plainness>(rung);
    bool promising = true;
    if (!rule.needsLookup() &&
        needsCalibration(device.facts(), build, steppingOf(device.facts(), build, rule, layout))) {
      const std::optional<Tuning> measured = calibrate(device, build, patience);
      build.tuning = completed(build.tuning, measured.value_or(Tuning{}), device.facts(), layout);
      promising = measured.has_value();
    }
    StorePlan plan = planStore(device.facts(), build, rule, layout);
    Attempt made = attempt(device, plan, rule.rule(), promising, patience);
    if (!made.finding[kFault].empty() && !plan.stepsOfAwakeTiles.empty() &&
        build.sleep == Sleep::WhereItPays) {
      failed.push_back(made);
      build.sleep = Sleep::Never;
      plan = planStore(device.facts(), build, rule, layout);
      made = attempt(device, plan, rule.rule(), promising, patience);
    }
    if (!made.finding[kFault].empty()) {
      failed.push_back(made);
      build.tuning.clear();
      continue;
    }
    // A crash or an error may be passing. Once a plainer build works, it was the build's.
    for (const Attempt& each : failed) {
      if (each.isNew) device.findings().keep(kKind, each.subject, each.finding, Lifetime::Cached);
    }
    return plan;
  }
  const Findings::Lines& first = failed.front().finding;
  const std::string obstacle = drivers::obstacleTo(device.driver());
  throw Refused(
      fmt::format("{} failed its self-test for {}, in every build: {}{}", device.description(),
                  first[kWork], first[kFault], obstacle.empty() ? "" : ". " + obstacle),
      first[kFault], failed.front().loss);
}

std::vector<Verdict> verdictsOn(const drivers::Device& device) {
  std::vector<Findings::Lines> findings = device.findings().all(kKind);
  std::erase_if(findings, [](const Findings::Lines& lines) { return lines.size() != kLines; });
  std::ranges::sort(findings, {}, [](const Findings::Lines& lines) {
    return std::ranges::find(kPlainnessNames, lines[kBuild]);
  });
  std::map<std::string, Verdict> byWork;
  for (const Findings::Lines& lines : findings) {
    Verdict& verdict = byWork.try_emplace(lines[kWork], Verdict{lines[kWork]}).first->second;
    if (!verdict.build.empty()) continue;
    if (verdict.fault.empty()) verdict.fault = lines[kFault];
    if (lines[kFault].empty()) verdict.build = lines[kBuild];
  }
  std::vector<Verdict> verdicts;
  verdicts.reserve(byWork.size());
  for (const auto& [work, verdict] : byWork) verdicts.push_back(verdict);
  return verdicts;
}

}  // namespace lifescope::opencl
