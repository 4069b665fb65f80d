#include "core/worker/connection.hpp"

#include <algorithm>
#include <chrono>

#include "core/life/numbers.hpp"
#include "core/life/progress.hpp"

namespace lifescope::worker {
namespace {

using Clock = std::chrono::steady_clock;

/// Counts how long a worker has been silent over one question.
class Silence {
 public:
  Silence(Process& process, const Patience& patience) : process_(process), patience_(patience) {
    if (patience_.lengthy) ++process_.lengthyQuestions;
  }
  Silence(const Silence&) = delete;
  Silence& operator=(const Silence&) = delete;
  ~Silence() {
    if (patience_.lengthy) --process_.lengthyQuestions;
  }

  void broken() { seconds_ = 0; }

  /// Throws once it has gone on for too long.
  void goesOn() {
    // A longer gap means that this process was suspended, and perhaps the worker with it.
    constexpr double kLongestGap = 0.1;
    constexpr std::chrono::seconds kLongestHoldUp(10);
    const auto now = Clock::now();
    if (patience_.stop.stop_requested()) {
      if (patience_.lengthy) process_.heldUpUntil = now + kLongestHoldUp;
      throw Interruption();
    }
    const std::chrono::duration<double> gap = now - std::exchange(lastLook_, now);
    if (patience_.lengthy || (process_.lengthyQuestions == 0 && now > process_.heldUpUntil.load()))
      seconds_ += std::min(gap.count(), kLongestGap);
    if (seconds_ > patience_.seconds)
      throw Lost(process_.end("did not finish within " + formatSeconds(patience_.seconds)), true);
  }

 private:
  Process& process_;
  const Patience& patience_;
  Clock::time_point lastLook_ = Clock::now();
  double seconds_ = 0;
};

}  // namespace

Connection::Connection(std::shared_ptr<Process> process)
    : process_(std::move(process)),
      channel_([this](const system::Invitation& invitation) { process_->invite(invitation); }) {}

void Connection::exchange(std::string_view question, const Patience& patience,
                          const std::function<void(Reader&)>& readAnswer) {
  if (ending_) std::rethrow_exception(ending_);
  try {
    return converse(question, patience, readAnswer);
  } catch (const Failed&) {
    throw;
  } catch (const Channel::Closed&) {
    ending_ = std::make_exception_ptr(Lost(process_->end(), false));
  } catch (const DamagedMessage& damage) {
    ending_ = std::make_exception_ptr(Lost(process_->end(damage.what()), false));
  } catch (...) {
    ending_ = std::current_exception();
  }
  std::rethrow_exception(ending_);
}

void Connection::converse(std::string_view question, const Patience& patience,
                          const std::function<void(Reader&)>& readAnswer) {
  Silence silence(*process_, patience);
  const Channel::Waiting waiting = [&] { silence.goesOn(); };
  channel_.send(question, waiting);
  for (;; silence.broken()) {
    const std::string message = channel_.receive(waiting);
    Reader reader(message);
    const auto reply = reader.next<Reply>();
    if (reply == Reply::Answer) return readAnswer(reader);
    if (reply != Reply::StillWorking)
      throw Failed(reader.next<std::string>(), reply == Reply::NoRoom);
  }
}

}  // namespace lifescope::worker
