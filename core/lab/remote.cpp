#include "core/lab/remote.hpp"

#include <algorithm>
#include <utility>

#include "core/drivers/kernel_questions.hpp"
#include "core/life/numbers.hpp"
#include "core/worker/connection.hpp"

namespace lifescope::lab {
namespace {

using namespace drivers::questions;

constexpr double kLeastSecondsToBuild = 60;

std::string firstLineOf(const std::string& message) {
  return message.substr(0, message.find('\n'));
}

Fault faultOf(const worker::Lost& lost, const std::string& subject) {
  return {lost.timedOut() ? Status::TimedOut : Status::Crashed, subject + " " + lost.what()};
}

}  // namespace

Remote::Remote(const drivers::Device& device, worker::Patience patience)
    // NVIDIA's cache may not see that an included file has changed.
    : device_(device.apart({{"CUDA_CACHE_DISABLE", "1"}}, worker::Output::Kept)),
      patience_(std::move(patience)) {}

Remote::~Remote() = default;

template <typename Question>
auto Remote::ask(const Question& question, double seconds) {
  try {
    if (!connection_) connection_ = device_.open({kLeastSecondsToBuild, patience_.stop});
    return connection_->ask(question, {seconds, patience_.stop});
  } catch (const worker::Lost& lost) {
    if (lost.timedOut() && std::is_same_v<Question, LaunchKernel>)
      throw Fault(Status::TimedOut,
                  "a launch took longer than " + formatSeconds(patience_.seconds));
    throw faultOf(lost, std::is_same_v<Question, BuildKernel> ? "the compiler" : "it");
  } catch (const worker::Failed& failure) {
    const std::string message = firstLineOf(failure.what());
    if (failure.noRoom()) throw Error("the board does not fit: " + message);
    // Until it has been launched, whatever is wrong is a matter of building or of settings.
    const bool refused = !launched_ || (message.starts_with("clEnqueueNDRangeKernel") &&
                                        message.find("CL_INVALID_WORK") != std::string::npos);
    throw Fault(refused ? Status::BuildFailed : Status::Crashed, message);
  }
}

void Remote::build(const Spec& spec) {
  BuildKernel question{{},          spec.binary,        spec.settings.options,
                       spec.folder, spec.settings.name, spec.settings.packed};
  for (const auto& [name, text] : spec.sources) question.sources.emplace_back(name, text);
  const auto [log, failure, limits] =
      ask(question, std::max(patience_.seconds, kLeastSecondsToBuild));
  log_ = log;
  if (!failure.empty()) throw Fault(Status::BuildFailed, firstLineOf(failure));
  limits_ = limits;
}

std::string Remote::binary() {
  return ask(SaveKernel{}, kLeastSecondsToBuild);
}

std::string Remote::printed() const {
  return connection_ ? connection_->process().printed() : "";
}

void Remote::load(const Cells& cells, const opencl::WorkSize& work, bool amidLife) {
  size_ = cells.size;
  mayCompile_ = mayCompile_ || work_ != work;
  work_ = work;
  ask(LoadCells{static_cast<std::int32_t>(size_.columns), static_cast<std::int32_t>(size_.rows),
                cells.words, work.global(), work.offset(), work.local(), amidLife, kUnwritten},
      kLeastSecondsToBuild);
}

void Remote::run(std::uint64_t launches) {
  // Some drivers compile again at the first launch of each work size.
  constexpr double kSecondsToCompile = 3;
  launched_ = true;
  ask(LaunchKernel{launches},
      patience_.seconds + (std::exchange(mayCompile_, false) ? kSecondsToCompile : 0));
}

Result Remote::fetch() {
  auto [words, oddity] = ask(FetchCells{}, kLeastSecondsToBuild);
  Result result{Cells(size_)};
  if (words.size() != result.cells.words.size() || (oddity && oddity->first >= size_.cells()))
    throw Fault(Status::Crashed, "it damaged the memory of the process that ran it");
  result.cells.words = std::move(words);
  if (oddity)
    result.oddity = {{oddity->first % size_.columns, oddity->first / size_.columns},
                     oddity->second};
  return result;
}

double Remote::time(bool withReadBack) {
  constexpr double kLaunchesOfASlowKernel = 7;  // each of which may take as long as a step may
  return ask(TimeKernel{withReadBack}, kLaunchesOfASlowKernel * patience_.seconds);
}

}  // namespace lifescope::lab
