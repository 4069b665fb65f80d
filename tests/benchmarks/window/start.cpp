#include <fmt/format.h>

#include <QApplication>
#include <QProcess>
#include <cstdio>
#include <ctime>

#include "tests/benchmarks/window/measures.hpp"

namespace lifescope::benchmark {

void measureStart() {
  constexpr int kRuns = 5;
  Samples starts;
  for (int run = 0; run < kRuns; ++run) {
    QProcess child;
    const auto began = Clock::now();
    child.start(QApplication::applicationFilePath(), {"started"});
    if (!child.waitForReadyRead()) throw Error("the window did not start");
    starts.push_back(secondsSince(began));
    child.waitForFinished();
    fmt::print("{}", child.readAll().mid(1).toStdString());
  }
  print("Start to the first frame", starts);
}

void beStarted() {
  constexpr double kSecondsPaused = 4;
  ui::MainWindow window({});
  window.show();
  while (window.document().status().totals.population == 0 ||
         window.document().status().frame.bytes.empty())
    runFor(0.001);
  window.board().repaint();
  fmt::print("\n");
  std::fflush(stdout);

  runFor(2);  // it runs, and so has started its devices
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
