#include <fmt/format.h>

#include <QApplication>
#include <QProcess>
#include <QTemporaryDir>
#include <cstdio>
#include <ctime>

#include "tests/benchmarks/window/measures.hpp"

namespace lifescope::benchmark {

void measureStart() {
  constexpr int kRuns = 5;
  Samples starts;
  for (int run = 0; run < kRuns; ++run) {
    QProcess child;
    const QTemporaryDir caches;  // so that OpenCL has built nothing yet
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"XDG_CACHE_HOME", "POCL_CACHE_DIR", "CUDA_CACHE_PATH"})
      variables.insert(name, caches.path());
    child.setProcessEnvironment(variables);
    const auto began = Clock::now();
    child.start(QApplication::applicationFilePath(), {"started"});
    if (!child.waitForReadyRead()) throw Error("the window did not start");
    starts.push_back(secondsSince(began));
    child.waitForFinished(-1);
    fmt::print("{}", child.readAll().mid(1).toStdString());
  }
  print("Start to the first moving frame", starts);
}

void beStarted() {
  constexpr double kSecondsPaused = 4;
  constexpr double kSecondsForADevice = 90;
  ui::MainWindow window({});
  window.show();
  while (window.document().status().generation == 0 ||
         window.document().status().frame.bytes.empty())
    runFor(0.001);
  window.board().repaint();
  fmt::print("\n");
  std::fflush(stdout);

  const auto began = Clock::now();
  auto lastMove = began;
  double longestPause = 0;
  Generation shown = 0;
  const BoardStatus& status = window.document().status();
  const auto watch = [&] {
    runFor(0.002);
    if (std::exchange(shown, status.generation) != status.generation)
      longestPause = std::max(longestPause, secondsSince(std::exchange(lastMove, Clock::now())));
  };
  while (!status.engine.value_or(EngineId{}).device && secondsSince(began) < kSecondsForADevice)
    watch();
  const double toDevice = secondsSince(began);
  while (secondsSince(began) < toDevice + 2) watch();
  fmt::print("On a device after {}, and the longest pause was {}. ", formatSeconds(toDevice),
             formatSeconds(longestPause));
  window.document().setRunning(false);
  runFor(1);
  const std::clock_t before = std::clock();
  runFor(kSecondsPaused);
  const double used = static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
  fmt::print("Paused on {}: {:.2f}% of a core\n",
             window.document().status().engine.value_or(EngineId{}).label(),
             100 * used / kSecondsPaused);
}

}  // namespace lifescope::benchmark
