#include "core/bench/blas_remote.hpp"

#include "core/bench/blas_questions.hpp"
#include "core/life/progress.hpp"
#include "core/system/places.hpp"
#include "core/worker/connection.hpp"

namespace lifescope::bench {
namespace {

constexpr double kPatienceSeconds = 300;

std::unique_ptr<worker::Connection> startWorker(const worker::Variables& variables) {
  return std::make_unique<worker::Connection>(std::make_shared<worker::Process>(
      system::helperProgram("lifescope-blas"), variables, worker::Output::Kept));
}

}  // namespace

BlasRemote::BlasRemote(std::optional<drivers::Device> device) : device_(std::move(device)) {}
BlasRemote::~BlasRemote() = default;

Result BlasRemote::measure(const Case& wanted, const MemoryBudget& budget,
                           const std::stop_token& stop) {
  questions::TimeBlas question{wanted, budget.hostBytes()};
  if (device_) question.wanted.contender.deviceId = device_->position().text();
  if (!connection_)
    connection_ = startWorker(device_ ? device_->driver().environment() : worker::Variables{});
  try {
    Result result = connection_->ask(question, {kPatienceSeconds, stop}).result;
    result.measured = wanted;
    return result;
  } catch (const worker::Lost& lost) {
    connection_.reset();
    throw Error(wanted.contender.library() + " " + lost.what());
  }
}

std::vector<Contender> BlasRemote::cudaContenders(const std::stop_token& stop) {
  constexpr double kSecondsToList = 30;
  std::vector<Contender> contenders;
  try {
    for (const std::string& name :
         startWorker({})->ask(questions::ListCuda{}, {kSecondsToList, stop}))
      contenders.push_back({Contender::kCuda, name, std::to_string(contenders.size())});
  } catch (const Error&) {
    return {};  // the other contenders will say what is wrong with the worker
  }
  return contenders;
}

}  // namespace lifescope::bench
