#include "core/worker/server.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <thread>

namespace lifescope::worker {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// Lets go of all that was inherited, and returns the line on which invitations come.
Socket detachFromParent() {
  const rlimit noCore{0, 0};  // crashes are expected here
  ::setrlimit(RLIMIT_CORE, &noCore);
  // Printing must neither stop nor end a worker, which is in the background of any terminal.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGTTOU, SIG_IGN);
  // One that has been stopped must wake to see that its parent has gone. A deadly signal would not
  // do, since it is sent when the parent's thread ends, too.
  ::prctl(PR_SET_PDEATHSIG, SIGCONT);
  // A logout signals every process, and the parent needs its worker to save the board.
  for (const int signal : {SIGTERM, SIGHUP}) std::signal(signal, SIG_IGN);
  ::closefrom(STDERR_FILENO + 1);
  Socket line(::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
  const int nothing = ::open("/dev/null", O_RDWR);
  ::dup2(nothing, STDIN_FILENO);
  // The parent's standard output is for its results alone.
  if (::dup2(STDERR_FILENO, STDOUT_FILENO) < 0) {
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) ::dup2(nothing, stream);
  }
  return line;
}

}  // namespace

std::string Server::replyTo(std::string_view message) const {
  try {
    Reader reader(message);
    return answers_.at(reader.next<std::string>())(reader);
  } catch (const NoRoom& lack) {
    return encode(Reply::NoRoom, messageOf(lack));
  } catch (const std::exception& failure) {
    return encode(Reply::Failed, messageOf(failure));
  }
}

void Server::run() {
  try {
    while (true) {
      const std::string question = channel_.receive();
      lastSign_ = Clock::now();
      const std::string reply = replyTo(question);
      std::fflush(stdout);
      channel_.send(reply);
    }
  } catch (const Channel::Closed&) {
    return;
  }
}

void Server::noteProgress() {
  if (Clock::now() - lastSign_ < 200ms) return;
  channel_.send(encode(Reply::StillWorking));
  lastSign_ = Clock::now();
}

void serveParent(std::span<char*> arguments, const std::function<void(Server&)>& serve) {
  if (arguments.size() != 2 || std::string_view(arguments[1]) != LIFESCOPE_VERSION) {
    std::fputs("This is a part of Lifescope " LIFESCOPE_VERSION ", and serves nothing else.\n",
               stderr);
    std::_Exit(2);
  }
  const Socket line = detachFromParent();
  while (std::optional<Invitation> invitation = Invitation::receiveFrom(line)) {
    std::thread([&serve, taken = std::move(*invitation)]() mutable {
      try {
        Server server(std::move(taken));
        serve(server);
      } catch (const std::exception&) {
        return;  // the parent finds the channel closed, if it still wants it
      }
    }).detach();
  }
  ::kill(-::getpid(), SIGKILL);  // its own process group, with any compiler that a driver started
  std::_Exit(0);
}

}  // namespace lifescope::worker
