#include "core/worker/process.hpp"

#include <fmt/format.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/env.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/group.hpp>
#include <boost/process/posix.hpp>
#include <mutex>
#include <thread>

#include "core/life/error.hpp"

namespace lifescope::worker {

namespace asio = boost::asio;
namespace process = boost::process;
using namespace std::chrono_literals;

/// Keeps the start of what comes from a socket, and drops the rest so that the writer never waits.
class Transcript {
 public:
  explicit Transcript(Socket end) {
    socket_.assign({}, end.release());
    socket_.non_blocking(true);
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
    socket_.async_wait(asio::socket_base::wait_read, [this](boost::system::error_code /*code*/) {
      const std::scoped_lock lock(mutex_);
      if (drain()) listen();
    });
  }

  /// False at the end of the stream.
  bool drain() {
    constexpr std::size_t kMostKept = 1 << 16;
    std::string piece(kMostKept, '\0');
    boost::system::error_code code;
    do {
      const std::size_t size = socket_.read_some(asio::buffer(piece), code);
      text_.append(piece, 0, std::min(size, kMostKept - text_.size()));
    } while (!code && text_.size() < kMostKept);
    return !code || code == asio::error::would_block;
  }

  asio::io_context context_;
  asio::local::stream_protocol::socket socket_{context_};
  std::mutex mutex_;
  std::string text_;
  std::jthread thread_;
};

namespace {

std::string describeEnding(int status) {
  if (WIFEXITED(status)) return fmt::format("ended with status {}", WEXITSTATUS(status));
  return WIFSIGNALED(status) ? fmt::format("crashed ({})", strsignal(WTERMSIG(status))) : "crashed";
}

}  // namespace

struct Process::Parts {
  explicit Parts(Socket end) : line(std::move(end)) {}

  Socket line;  // the worker ends when this closes
  std::optional<Transcript> transcript;
  std::mutex mutex;       // for the members below
  process::group family;  // so that a compiler or linker that it has started is killed with it
  process::child child;
  std::string ending;
};

Process::Process(const std::filesystem::path& program, const Variables& variables, Output output) {
  auto [line, farLine] = Socket::connectedPair();
  auto [printed, farPrinted] = Socket::connectedPair();
  parts_ = std::make_unique<Parts>(std::move(line));
  process::environment environment = boost::this_process::environment();
  for (const auto& [name, value] : variables) environment[name] = value;
  const auto start = [&, input = farLine.descriptor()](const auto&... more) {
    // A whole fork would copy the page tables of every large board.
    parts_->child = process::child(process::exe = program.string(),
                                   process::args = std::vector<std::string>{LIFESCOPE_VERSION},
                                   environment, parts_->family, process::posix::use_vfork,
                                   process::posix::fd.bind(STDIN_FILENO, input), more...);
  };
  try {
    output == Output::Kept ? start(process::posix::fd.bind(STDERR_FILENO, farPrinted.descriptor()))
                           : start();
  } catch (const std::system_error& failure) {
    throw Error(
        fmt::format("{} could not be started: {}", program.string(), failure.code().message()));
  }
  if (output == Output::Kept) parts_->transcript.emplace(std::move(printed));
}

Process::~Process() {
  end();
}

void Process::invite(const Invitation& invitation) const {
  invitation.sendOver(parts_->line);
}

bool Process::isRunning() const {
  const std::scoped_lock lock(parts_->mutex);
  std::error_code ignored;
  return parts_->ending.empty() && parts_->child.running(ignored);
}

std::string Process::end(const std::string& reason) {
  const std::scoped_lock lock(parts_->mutex);
  if (!parts_->ending.empty()) return parts_->ending;
  std::error_code ignored;
  parts_->family.terminate(ignored);
  // One that is stuck inside the system's own driver cannot die, and must not be waited for.
  for (const auto deadline = std::chrono::steady_clock::now() + 2s;
       parts_->child.running(ignored) && std::chrono::steady_clock::now() < deadline;)
    std::this_thread::sleep_for(500us);
  parts_->child.detach();
  return parts_->ending =
             reason.empty() ? describeEnding(parts_->child.native_exit_code()) : reason;
}

std::string Process::printed() const {
  return parts_->transcript ? parts_->transcript->text() : "";
}

}  // namespace lifescope::worker
