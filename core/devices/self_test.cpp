#include "core/devices/self_test.hpp"

#include "core/drivers/inventory.hpp"
#include "core/engines/opencl/opencl_backend.hpp"
#include "core/engines/opencl/proven_plans.hpp"

namespace lifescope::devices {
namespace {

using Outcome = SelfTest::Outcome;

SelfTest failureOf(const opencl::DriverLost* loss, const std::string& cause) {
  if (loss == nullptr) return {Outcome::Failed, cause};
  return {loss->timedOut() ? Outcome::TimedOut : Outcome::Crashed, cause};
}

}  // namespace

SelfTest runSelfTest(const drivers::Device& device, const std::stop_token& stop) {
  if (const std::string reason = device.facts().whyUnusable(); !reason.empty())
    return {Outcome::Failed, reason};
  const packed::DenseLayout torus({{}, Grid::torus(4096, 4096)});
  std::vector<SelfTest> refusals;
  for (const packed::DenseLayout* layout : {&torus, static_cast<decltype(&torus)>(nullptr)}) {
    try {
      opencl::provenPlan(device, opencl::usualBuild(device), CompiledRule(Rule{}), layout,
                         {drivers::driverSeconds(), stop});
    } catch (const opencl::Refused& refusal) {
      refusals.push_back(failureOf(refusal.loss() ? &*refusal.loss() : nullptr, refusal.cause()));
    } catch (const opencl::DeviceError& error) {
      return failureOf(dynamic_cast<const opencl::DriverLost*>(&error), error.what());
    } catch (const OverBudget& lack) {
      return {Outcome::NotRun, lack.what()};
    }
  }
  return refusals.size() == 2 ? refusals.front() : SelfTest{Outcome::Passed};
}

std::vector<Proof> proofsOn(const drivers::Device& device) {
  std::vector<Proof> proofs;
  for (const auto& [work, build, fault] : opencl::verdictsOn(device))
    proofs.push_back({work, build, fault});
  return proofs;
}

}  // namespace lifescope::devices
