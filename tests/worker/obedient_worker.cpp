#include <unistd.h>

#include <algorithm>
#include <thread>

#include "core/worker/server.hpp"
#include "tests/worker/questions.hpp"

int main(int argc, char** argv) {
  using namespace lifescope;
  worker::serveParent({argv, static_cast<std::size_t>(argc)}, [](worker::Server& server) {
    server.on<test::Do>([&](const test::Do& order) {
      if (order.word == "abort") std::abort();
      if (order.word == "fail") throw Error("it would not");
      if (order.word == "print") std::puts(order.load.c_str());
      if (order.word == "reverse") std::ranges::reverse(server.shared<char>(3));
      while (order.word == "hang") pause();
      for (int turn = 0; turn < 15 && (order.word == "toil" || order.word == "sleep"); ++turn) {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        if (order.word == "toil") server.noteProgress();
      }
      return test::Do::Answer(getpid(), order.load);
    });
    server.run();
  });
}
