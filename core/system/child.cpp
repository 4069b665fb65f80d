#include "lifescope/system/child.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstring>
#include <thread>
#include <utility>

#include "lifescope/life/numbers.hpp"
#include "lifescope/life/progress.hpp"

#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace lifescope::system {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr std::size_t kPieceSize = 1 << 16;
constexpr std::size_t kMostPrinted = 1 << 16;

std::vector<char*> pointersTo(std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  pointers.reserve(texts.size() + 1);
  for (std::string& text : texts) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

/// Returns 0, or the number of the error.
int spawn(pid_t& process, std::vector<std::string> words, std::vector<std::string> environment,
          int channel, int output) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, channel, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&files, output, STDERR_FILENO);
  // In a group of its own, so that a compiler or linker that it has started is killed with it.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  const int failure = posix_spawnp(&process, words.front().c_str(), &files, &attributes,
                                   pointersTo(words).data(), pointersTo(environment).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  return failure;
}

/// Adds what can be read at once. False at the end of the stream.
bool readInto(std::string& text, int descriptor) {
  std::array<char, kPieceSize> piece{};
  const ssize_t count = ::read(descriptor, piece.data(), piece.size());
  if (count > 0) text.append(piece.data(), static_cast<std::size_t>(count));
  return count > 0 || (count < 0 && (errno == EINTR || errno == EAGAIN));
}

/// Removes what could be sent. False if the other end has gone.
bool sendSome(std::string_view& text, int descriptor, int flags) {
  const ssize_t count = ::send(descriptor, text.data(), text.size(), flags | MSG_NOSIGNAL);
  if (count > 0) text.remove_prefix(static_cast<std::size_t>(count));
  return count >= 0 || errno == EINTR || errno == EAGAIN;
}

std::string describeEnding(std::optional<int> status) {
  if (status && WIFEXITED(*status))
    return fmt::format("ended with status {}", WEXITSTATUS(*status));
  return status ? fmt::format("crashed ({})", strsignal(WTERMSIG(*status))) : "crashed";
}

}  // namespace

Child::Child(const std::filesystem::path& program, const std::vector<std::string>& arguments,
             const Variables& environment) {
  std::vector<std::string> words{program.string()};
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::array<int, 2> channel{-1, -1};
  std::array<int, 2> output{-1, -1};
  const bool connected =
      ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, channel.data()) == 0 &&
      ::pipe2(output.data(), O_CLOEXEC) == 0;
  const int failure =
      connected ? spawn(process_, words, environmentWith(environment), channel[1], output[1])
                : errno;
  for (const int end : {channel[1], output[1]}) ::close(end);
  if (failure != 0) {
    for (const int end : {channel[0], output[0]}) ::close(end);
    throw Error(fmt::format("{} could not be started: {}", program.string(),
                            std::generic_category().message(failure)));
  }
  channel_ = channel[0];
  output_ = output[0];
  ::fcntl(output_, F_SETFL, O_NONBLOCK);
}

Child::~Child() {
  end();
  ::close(channel_);
  ::close(output_);
}

std::optional<int> Child::end() {
  const pid_t process = std::exchange(process_, 0);
  if (process == 0) return std::nullopt;
  ::kill(-process, SIGKILL);
  // One that is stuck inside the system's own driver cannot die, and must not be waited for.
  for (const auto deadline = Clock::now() + 2s; Clock::now() < deadline;
       std::this_thread::sleep_for(1ms)) {
    int status = 0;
    const pid_t ended = ::waitpid(process, &status, WNOHANG);
    if (ended == process) return status;
    if (ended < 0 && errno != EINTR) break;
  }
  return std::nullopt;
}

void Child::readPrinted() {
  if (output_ >= 0 && !readInto(printed_, output_)) ::close(std::exchange(output_, -1));
  printed_.resize(std::min(printed_.size(), kMostPrinted));
}

std::string Child::ask(std::string_view line, double seconds, const std::stop_token& stop) {
  constexpr int kMillisecondsBetweenChecks = 20;
  const auto deadline = Clock::now() + std::chrono::duration<double>(seconds);
  const std::string question = std::string(line) + '\n';
  std::string_view unsent = question;
  std::string answer;
  while (!answer.ends_with('\n')) {
    if (stop.stop_requested()) {
      end();
      throw Cancelled();
    }

    const auto wanted = static_cast<short>(unsent.empty() ? POLLIN : POLLIN | POLLOUT);
    std::array<pollfd, 2> watched{{{channel_, wanted, 0}, {output_, POLLIN, 0}}};
    ::poll(watched.data(), watched.size(), kMillisecondsBetweenChecks);
    if (watched[1].revents != 0) readPrinted();
    const int ready = watched[0].revents;
    // An answer that came in time counts, even if this process was suspended meanwhile.
    if (ready == 0 && Clock::now() > deadline) {
      end();
      throw ChildLost("did not finish within " + formatSeconds(seconds), true);
    }
    if (((ready & POLLOUT) != 0 && !sendSome(unsent, channel_, MSG_DONTWAIT)) ||
        ((ready & ~POLLOUT) != 0 && !readInto(answer, channel_))) {
      throw ChildLost(describeEnding(end()), false);
    }
  }
  readPrinted();
  answer.pop_back();
  return answer;
}

void serveParent(const std::function<std::string(const std::string&)>& answer) {
#ifdef __linux__
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  const rlimit noCore{0, 0};  // crashes are expected here
  ::setrlimit(RLIMIT_CORE, &noCore);
  // What a driver starts must not hold the channel open after this process has died.
  const int channel = ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0);
  // The parent may have gone before the system was asked to watch for that.
  if (pollfd end{channel, 0, 0}; ::poll(&end, 1, 0) > 0) std::_Exit(1);
  ::dup2(::open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
  for (std::string line; readInto(line, channel);) {
    if (!line.ends_with('\n')) continue;
    const std::string reply = answer(std::exchange(line, {})) + '\n';
    std::fflush(stdout);
    for (std::string_view unsent = reply; !unsent.empty();) {
      if (!sendSome(unsent, channel, 0)) std::_Exit(1);
    }
  }
  std::_Exit(0);
}

}  // namespace lifescope::system
