#include "core/worker/channel.hpp"

#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/write.hpp>
#include <boost/interprocess/mapped_region.hpp>
#include <boost/interprocess/xsi_shared_memory.hpp>
#include <chrono>
#include <thread>

namespace lifescope::worker {
namespace {

namespace asio = boost::asio;
namespace ipc = boost::interprocess;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr auto kBetweenLooks = 20ms;

struct Removal {
  ~Removal() { ipc::xsi_shared_memory::remove(memoryId); }

  int memoryId;
};

}  // namespace

struct Channel::Parts {
  explicit Parts(Socket end) { socket.assign({}, end.release()); }

  /// Starts a transfer, and waits for all of it.
  void complete(const auto& start, const Waiting& waiting) {
    start([this](boost::system::error_code code, std::size_t /*size*/) { failure = code; });
    context.restart();
    for (const auto end = Clock::now() + wakefulness; context.poll() == 0 && Clock::now() < end;)
      std::this_thread::yield();
    while (!context.stopped()) {
      waiting ? context.run_for(kBetweenLooks) : context.run();
      if (!context.stopped()) waiting();
    }
    if (failure) throw Closed();
  }

  asio::io_context context{1};
  asio::local::stream_protocol::socket socket{context};
  boost::system::error_code failure;
  ipc::mapped_region region;
  std::chrono::microseconds wakefulness = 100us;
};

Channel::Channel(const std::function<void(const Invitation&)>& invite) {
  constexpr int kOwnerOnly = 0600;
  auto [near, far] = Socket::connectedPair();
  try {
    parts_ = std::make_unique<Parts>(std::move(near));
    const ipc::xsi_shared_memory memory(ipc::create_only, ipc::xsi_key(), kSharedBytes, kOwnerOnly);
    {
      // It then lasts for as long as either end has it mapped, so even a kill leaves nothing
      // behind.
      const Removal removal{memory.get_shmid()};
      parts_->region = ipc::mapped_region(memory, ipc::read_write);
    }
    invite({std::move(far), memory.get_shmid()});
  } catch (const std::exception& failure) {
    throw Error("no memory could be shared with a worker: " + messageOf(failure));
  }
}

Channel::Channel(Invitation invitation)
    : parts_(std::make_unique<Parts>(std::move(invitation.socket))) {
  parts_->region = ipc::mapped_region(ipc::xsi_shared_memory(ipc::open_only, invitation.memoryId),
                                      ipc::read_write);
}

Channel::~Channel() = default;

void* Channel::memory() const {
  return parts_->region.get_address();
}

void Channel::stayAwakeFor(std::chrono::microseconds time) {
  parts_->wakefulness = time;
}

void Channel::send(std::string_view message, const Waiting& waiting) {
  const std::uint64_t size = message.size();
  const std::array pieces{asio::const_buffer(&size, sizeof(size)),
                          asio::const_buffer(message.data(), message.size())};
  parts_->complete([&](auto then) { asio::async_write(parts_->socket, pieces, then); }, waiting);
}

std::string Channel::receive(const Waiting& waiting) {
  const auto read = [&](const auto& into, std::size_t size) {
    parts_->complete(
        [&](auto then) {
          asio::async_read(parts_->socket, into, asio::transfer_exactly(size), then);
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
