#pragma once

#include <memory>

#include "core/worker/channel.hpp"
#include "core/worker/message.hpp"
#include "core/worker/patience.hpp"
#include "core/worker/process.hpp"

namespace lifescope::worker {

/// A worker has stopped answering, and is no longer running.
class Lost : public Error {
 public:
  /// The message goes after a subject, as in "crashed (Segmentation fault)".
  Lost(const std::string& message, bool timedOut) : Error(message), timedOut_(timedOut) {}
  bool timedOut() const { return timedOut_; }

 private:
  bool timedOut_;
};

/// A worker could not do what it was asked, and says why.
class Failed : public Error {
 public:
  Failed(const std::string& message, bool noRoom) : Error(message), noRoom_(noRoom) {}
  /// It only lacked memory, and all is as it was.
  bool noRoom() const { return noRoom_; }

 private:
  bool noRoom_;
};

/// Puts questions to a thread of its own in a worker. One thread at a time may use it.
class Connection {
 public:
  /// Throws Error.
  explicit Connection(std::shared_ptr<Process> process);

  /// Throws Failed, Lost or Interruption. After either of the last two, so does each later
  /// question.
  template <typename Question>
  auto ask(const Question& question, const Patience& patience) {
    typename AnswerTo<Question>::type answer{};
    exchange(encode(std::string(typeid(Question).name()), question), patience,
             [&](Reader& reader) { answer = reader.next<decltype(answer)>(); });
    return answer;
  }

  /// The worker sees this too, and uses it only while it answers.
  template <typename Item>
  std::span<Item> shared() const {
    return channel_.shared<Item>();
  }
  /// As Channel's.
  void stayAwakeFor(std::chrono::microseconds time) { channel_.stayAwakeFor(time); }
  const Process& process() const { return *process_; }

 private:
  void exchange(std::string_view question, const Patience& patience,
                const std::function<void(Reader&)>& readAnswer);
  void converse(std::string_view question, const Patience& patience,
                const std::function<void(Reader&)>& readAnswer);

  std::shared_ptr<Process> process_;
  Channel channel_;
  std::exception_ptr ending_;
};

}  // namespace lifescope::worker
