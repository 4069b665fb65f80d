#include "core/worker/channel.hpp"

#include <array>
#include <boost/asio/read.hpp>
#include <boost/asio/write.hpp>
#include <chrono>
#include <thread>

#include "core/system/pipe_stream.hpp"

namespace lifescope::worker {
namespace {

namespace asio = boost::asio;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr auto kBetweenLooks = 20ms;

}  // namespace

struct Channel::Parts {
  Parts(system::PipeEnd end, system::SharedMemory shared)
      : stream(system::streamOf(context, std::move(end))), memory(std::move(shared)) {}

  /// Starts a transfer, and waits for all of it.
  void complete(const auto& start, const Waiting& waiting) {
    start([this](boost::system::error_code code, std::size_t /*size*/) { failure = code; });
    context.restart();
    for (const auto end = Clock::now() + wakefulness; context.poll() == 0 && Clock::now() < end;)
      std::this_thread::yield();
    try {
      while (!context.stopped()) {
        waiting ? context.run_for(kBetweenLooks) : context.run();
        if (!context.stopped()) waiting();
      }
    } catch (...) {
      // Windows would go on with the transfer, into a buffer that is about to go.
      stream.close(failure);
      context.run();
      throw;
    }
    if (failure) throw Closed();
  }

  asio::io_context context{1};
  system::PipeStream stream;
  system::SharedMemory memory;
  boost::system::error_code failure;
  std::chrono::microseconds wakefulness = 100us;
};

Channel::Channel(const std::function<void(const system::Invitation&)>& invite) {
  try {
    auto [own, other] = system::PipeEnd::connectedPair();
    parts_ = std::make_unique<Parts>(std::move(own), system::SharedMemory::make(kSharedBytes));
    invite({std::move(other), parts_->memory.id()});
  } catch (const std::exception& failure) {
    throw Error("no pipe and memory could be shared with a worker: " + messageOf(failure));
  }
}

Channel::Channel(system::Invitation invitation)
    : parts_(std::make_unique<Parts>(std::move(invitation.end),
                                     system::SharedMemory::open(invitation.memoryId))) {}

Channel::~Channel() = default;

void* Channel::memory() const {
  return parts_->memory.address();
}

void Channel::stayAwakeFor(std::chrono::microseconds time) {
  parts_->wakefulness = time;
}

void Channel::send(std::string_view message, const Waiting& waiting) {
  const std::uint64_t size = message.size();
  const std::array pieces{asio::const_buffer(&size, sizeof(size)),
                          asio::const_buffer(message.data(), message.size())};
  parts_->complete([&](auto then) { asio::async_write(parts_->stream, pieces, then); }, waiting);
}

std::string Channel::receive(const Waiting& waiting) {
  const auto read = [&](const auto& into, std::size_t size) {
    parts_->complete(
        [&](auto then) {
          asio::async_read(parts_->stream, into, asio::transfer_exactly(size), then);
        },
        waiting);
  };
  std::uint64_t size = 0;
  read(asio::buffer(&size, sizeof(size)), sizeof(size));
  std::string message;  // it grows with what arrives, whatever size was promised
  read(asio::dynamic_buffer(message), size);
  return message;
}

}  // namespace lifescope::worker
