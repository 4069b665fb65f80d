#include "core/lab/remote.hpp"

#include <algorithm>
#include <utility>

#include "core/life/numbers.hpp"
#include "core/worker/connection.hpp"

#include "core/lab/outline.hpp"

namespace lifescope::lab {
namespace {

using namespace drivers::questions;

constexpr double kLeastSecondsToBuild = 60;

std::string firstLineOf(const std::string& message) {
  return message.substr(0, message.find('\n'));
}

}  // namespace

Remote::Remote(drivers::Device device, Spec spec, worker::Patience patience)
    : device_(std::move(device)), spec_(std::move(spec)), patience_(std::move(patience)) {}

Remote::~Remote() = default;

template <typename Question>
auto Remote::ask(const Question& question, double seconds) {
  constexpr bool kIsLaunch = std::is_same_v<Question, LaunchKernel>;
  constexpr bool kIsBuild = std::is_same_v<Question, BuildKernel>;
  try {
    if (!connection_) {
      // NVIDIA's cache may not see that an included file has changed.
      device_ = device_.apart({{"CUDA_CACHE_DISABLE", "1"}}, worker::Output::Kept);
      connection_ = device_.open({kLeastSecondsToBuild, patience_.stop});
    }
    return connection_->ask(question, {seconds, patience_.stop});
  } catch (const worker::Lost& lost) {
    lost_ = true;
    if (lost.timedOut() && kIsLaunch)
      throw Fault(Status::TimedOut,
                  "a launch took longer than " + formatSeconds(patience_.seconds));
    throw Fault(lost.timedOut() ? Status::TimedOut : Status::Crashed,
                (kIsBuild ? "the compiler " : "it ") + std::string(lost.what()));
  } catch (const worker::Failed& failure) {
    const std::string message = firstLineOf(failure.what());
    // Until it has been launched, whatever is wrong is a matter of building or of settings.
    const bool refused = kIsBuild || std::is_same_v<Question, LoadCells> ||
                         (message.starts_with("clEnqueueNDRangeKernel") &&
                          message.find("CL_INVALID_WORK") != std::string::npos);
    // A GPU that has faulted takes no more work from that process.
    lost_ = !refused && !message.starts_with("it wrote");
    if (failure.noRoom()) throw Error("the board does not fit: " + message);
    throw Fault(refused ? Status::BuildFailed : Status::Crashed, message);
  }
}

const std::vector<KernelFacts>& Remote::build(const std::string& options) {
  if (std::exchange(lost_, false)) {
    connection_.reset();
    builtWith_.reset();
  }
  if (std::exchange(builtWith_, std::nullopt) != options) {
    BuildKernel question{{}, spec_.binary, options, spec_.folder};
    for (const auto& [name, text] : spec_.sources) question.sources.emplace_back(name, text);
    const auto [log, failure, kernels] =
        ask(question, std::max(patience_.seconds, kLeastSecondsToBuild));
    log_ = log;
    if (!failure.empty()) throw Fault(Status::BuildFailed, firstLineOf(failure));
    kernels_ = kernels;
  }
  builtWith_ = options;
  return kernels_;
}

const KernelFacts& Remote::build(const Binding& binding, Size board) {
  const auto found =
      std::ranges::find(build(binding.optionsFor(board)), binding.name,
                        [](const KernelFacts& kernel) { return sourceNameOf(kernel.name); });
  if (found == kernels_.end()) throw Fault(Status::BuildFailed, "it has no kernel " + binding.name);
  return *found;
}

std::string Remote::binary() {
  return ask(SaveKernel{}, kLeastSecondsToBuild);
}

std::string Remote::printed() const {
  return connection_ ? connection_->process().printed() : "";
}

void Remote::load(const Binding& binding, const Cells& cells, const Loading& loading) {
  const KernelFacts& kernel = build(binding, cells.size);
  work_ = binding.workSize(cells.size, kernel.limits);
  binding_ = binding;
  mayCompile_ = true;
  loaded_ = questionFor(binding, cells, *work_, loading);
  loaded_.calls.back().kernel = kernel.name;
  ask(loaded_, kLeastSecondsToBuild);
}

void Remote::run(std::uint64_t launches) {
  // Some drivers compile again at the first launch of each work size.
  constexpr double kSecondsToCompile = 3;
  ask(LaunchKernel{launches},
      patience_.seconds + (std::exchange(mayCompile_, false) ? kSecondsToCompile : 0));
}

Result Remote::fetch() {
  auto answer = ask(FetchCells{}, kLeastSecondsToBuild);
  try {
    return resultOf(binding_, loaded_, std::move(answer));
  } catch (const Error& error) {
    lost_ = true;
    throw Fault(Status::Crashed, error.what());
  }
}

double Remote::time(bool withReadBack) {
  constexpr double kLaunchesOfASlowKernel = 7;  // each of which may take as long as a step may
  return ask(TimeKernel{withReadBack}, kLaunchesOfASlowKernel * patience_.seconds);
}

}  // namespace lifescope::lab
