#include "core/system/child.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <mutex>
#include <thread>
#include <vector>

#include "core/system/pipe_stream.hpp"

namespace lifescope::system {

namespace asio = boost::asio;

/// Keeps the start of what comes from a pipe, and drops the rest so that the writer never waits.
class Transcript {
 public:
  explicit Transcript(PipeEnd end) : stream_(streamOf(context_, std::move(end))) {
    stream_.non_blocking(true);
    listen();
    thread_ = std::jthread([this] { context_.run(); });
  }
  ~Transcript() { context_.stop(); }

  std::string text() {
    const std::scoped_lock lock(mutex_);
    drain();
    return text_;
  }

 private:
  void listen() {
    stream_.async_wait(asio::socket_base::wait_read, [this](boost::system::error_code /*code*/) {
      const std::scoped_lock lock(mutex_);
      if (drain()) listen();
    });
  }

  /// False at the end of the stream.
  bool drain() {
    std::string piece(Child::kMostPrinted, '\0');
    boost::system::error_code code;
    do {
      const std::size_t size = stream_.read_some(asio::buffer(piece), code);
      text_.append(piece, 0, std::min(size, Child::kMostPrinted - text_.size()));
    } while (!code && text_.size() < Child::kMostPrinted);
    return !code || code == asio::error::would_block;
  }

  asio::io_context context_;
  PipeStream stream_;
  std::mutex mutex_;
  std::string text_;
  std::jthread thread_;
};

namespace {

/// A message of one number, with room for one descriptor.
struct Envelope {
  int number = 0;
  iovec content{&number, sizeof(number)};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
  msghdr header{nullptr, 0, &content, 1, control.data(), control.size(), 0};
};

std::vector<std::string> environmentWith(const Variables& variables) {
  std::vector<std::string> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    if (!variables.contains(std::string(*entry, std::strcspn(*entry, "="))))
      entries.emplace_back(*entry);
  }
  for (const auto& [name, value] : variables) entries.push_back(fmt::format("{}={}", name, value));
  return entries;
}

std::vector<char*> pointersTo(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t index = 0; index < words.size(); ++index) pointers[index] = words[index].data();
  return pointers;
}

/// It leads a process group of its own. `errors` may be kNoHandle.
pid_t spawn(std::vector<std::string> command, std::vector<std::string> environment, Handle input,
            Handle errors) {
  const std::vector<char*> words = pointersTo(command);
  const std::vector<char*> entries = pointersTo(environment);
  posix_spawnattr_t attributes;
  posix_spawn_file_actions_t actions;
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  if (errors != kNoHandle) ::posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
  pid_t id = 0;
  const int failure =
      ::posix_spawn(&id, words[0], &actions, &attributes, words.data(), entries.data());
  ::posix_spawn_file_actions_destroy(&actions);
  ::posix_spawnattr_destroy(&attributes);
  if (failure != 0) throw std::system_error(failure, std::generic_category());
  return id;
}

/// Returns the line on which invitations come.
PipeEnd detachFromParent() {
  const rlimit noCore{0, 0};
  ::setrlimit(RLIMIT_CORE, &noCore);
  // Printing must neither stop nor end a child, which is in the background of any terminal.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGTTOU, SIG_IGN);
  // One that has been stopped must wake to see that its parent has gone. A deadly signal would not
  // do, since it is sent when the parent's thread ends, too.
  ::prctl(PR_SET_PDEATHSIG, SIGCONT);
  // A logout signals every process, and the parent needs its worker to save the board.
  for (const int signal : {SIGTERM, SIGHUP}) std::signal(signal, SIG_IGN);
  ::closefrom(STDERR_FILENO + 1);
  PipeEnd line(::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
  const int nothing = ::open("/dev/null", O_RDWR);
  ::dup2(nothing, STDIN_FILENO);
  if (::dup2(STDERR_FILENO, STDOUT_FILENO) < 0) {
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) ::dup2(nothing, stream);
  }
  return line;
}

}  // namespace

struct Child::Parts {
  explicit Parts(PipeEnd end) : line(std::move(end)) {}

  PipeEnd line;  // the child ends when this closes
  pid_t id = 0;
  std::optional<Transcript> transcript;
};

Child::Child(const std::filesystem::path& program, const std::string& argument,
             const Variables& variables, Output output) {
  auto [line, farLine] = PipeEnd::connectedPair();
  auto [printed, farPrinted] = PipeEnd::connectedPair();
  parts_ = std::make_unique<Parts>(std::move(line));
  if (output == Output::Kept) parts_->transcript.emplace(std::move(printed));
  parts_->id = spawn({program.string(), argument}, environmentWith(variables), farLine.handle(),
                     output == Output::Kept ? farPrinted.handle() : kNoHandle);
}

Child::~Child() = default;

void Child::invite(const Invitation& invitation) const {
  Envelope envelope{invitation.memoryId};
  const Handle end = invitation.end.handle();
  cmsghdr* rights = CMSG_FIRSTHDR(&envelope.header);
  rights->cmsg_len = CMSG_LEN(sizeof(end));
  rights->cmsg_level = SOL_SOCKET;
  rights->cmsg_type = SCM_RIGHTS;
  std::memcpy(CMSG_DATA(rights), &end, sizeof(end));
  ::sendmsg(parts_->line.handle(), &envelope.header, MSG_NOSIGNAL | MSG_DONTWAIT);
}

// It is not reaped here, so that no other process can have its number when end() kills its group.
bool Child::isRunning() const {
  siginfo_t ending{};
  return ::waitid(P_PID, static_cast<id_t>(parts_->id), &ending, WEXITED | WNOHANG | WNOWAIT) ==
             0 &&
         ending.si_pid == 0;
}

std::string Child::end() {
  using namespace std::chrono_literals;
  ::kill(-parts_->id, SIGKILL);
  for (const auto deadline = std::chrono::steady_clock::now() + 2s;
       isRunning() && std::chrono::steady_clock::now() < deadline;)
    std::this_thread::sleep_for(500us);
  int status = 0;
  if (::waitpid(parts_->id, &status, WNOHANG) <= 0) return "crashed";
  return WIFEXITED(status) ? fmt::format("ended with status {}", WEXITSTATUS(status))
                           : fmt::format("crashed ({})", ::strsignal(WTERMSIG(status)));
}

std::string Child::printed() const {
  return parts_->transcript ? parts_->transcript->text() : "";
}

Parent::Parent() : line_(detachFromParent()) {}

std::optional<Invitation> Parent::nextInvitation() const {
  Envelope envelope;
  const auto size = TEMP_FAILURE_RETRY(
      ::recvmsg(line_.handle(), &envelope.header, MSG_CMSG_CLOEXEC | MSG_WAITALL));
  const cmsghdr* rights = CMSG_FIRSTHDR(&envelope.header);
  if (size <= 0 || rights == nullptr) return std::nullopt;
  Handle end = kNoHandle;
  std::memcpy(&end, CMSG_DATA(rights), sizeof(end));
  return Invitation{PipeEnd(end), envelope.number};
}

void endWithDescendants() {
  ::kill(-::getpid(), SIGKILL);
  std::_Exit(0);
}

}  // namespace lifescope::system
