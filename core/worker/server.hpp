#pragma once

#include <chrono>
#include <functional>
#include <map>

#include "core/worker/channel.hpp"
#include "core/worker/message.hpp"

namespace lifescope::worker {

/// Thrown by what answers a question, when memory is short and nothing has changed.
class NoRoom : public Error {
 public:
  using Error::Error;
};

/// The worker's end of one Connection.
class Server {
 public:
  explicit Server(system::Invitation invitation) : channel_(std::move(invitation)) {}

  /// `answer` takes the question. It returns the answer, or nothing for Done.
  template <typename Question>
  void on(auto answer) {
    answers_[typeid(Question).name()] = [answer](Reader& reader) {
      const auto question = reader.next<Question>();
      if constexpr (std::is_same_v<typename AnswerTo<Question>::type, Done>) {
        answer(question);
        return encode(Reply::Answer);
      } else {
        return encode(Reply::Answer, typename Question::Answer(answer(question)));
      }
    };
  }

  /// Answers until the other end has gone.
  void run();
  /// Shows that a long answer is getting somewhere, so that it is not taken for a hang.
  void noteProgress();
  /// As Channel's.
  void stayAwakeFor(std::chrono::microseconds time) { channel_.stayAwakeFor(time); }

  /// The first `count` items of the shared memory. Throws Error if it has fewer.
  template <typename Item>
  std::span<Item> shared(std::size_t count) const {
    if (count > channel_.shared<Item>().size()) throw Error("the shared memory is too small");
    return channel_.shared<Item>().first(count);
  }

 private:
  std::string replyTo(std::string_view message) const;

  Channel channel_;
  std::map<std::string, std::function<std::string(Reader&)>> answers_;
  std::chrono::steady_clock::time_point lastSign_;
};

/// All that a worker's main() does. `serve` is called on a new thread for each connection. When the
/// parent has gone, the process is killed at once, whatever its threads are stuck in.
[[noreturn]] void serveParent(std::span<char*> arguments,
                              const std::function<void(Server&)>& serve);

}  // namespace lifescope::worker
