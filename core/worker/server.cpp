#include "core/worker/server.hpp"

#include <cstdio>
#include <thread>

#include "core/system/child.hpp"

namespace lifescope::worker {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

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
  const system::Parent parent;
  while (std::optional<system::Invitation> invitation = parent.nextInvitation()) {
    std::thread([&serve, taken = std::move(*invitation)]() mutable {
      try {
        Server server(std::move(taken));
        serve(server);
      } catch (const std::exception&) {
        return;  // the parent finds the channel closed, if it still wants it
      }
    }).detach();
  }
  system::endWithDescendants();
}

}  // namespace lifescope::worker
