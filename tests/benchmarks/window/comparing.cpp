#include <fmt/format.h>

#include "app/theme/theme.hpp"
#include "app/widgets/actions.hpp"
#include "core/bench/life_benchmark.hpp"
#include "core/session/live_comparison.hpp"
#include "tests/benchmarks/window/measures.hpp"

namespace lifescope::benchmark {

void measureRatio(const QString& side, double seconds) {
  for (const char* engine : {"cpu", "opencl"}) {
    auto window = runningWindow(side, engine);
    LiveComparison comparison;
    QObject::connect(&window->document(), &ui::Document::timed, window.get(),
                     [&](const StepTiming& timing) { comparison.add(timing); });
    runFor(seconds);
    const Laws laws = window->document().laws();
    window.reset();
    const std::optional<LiveComparison::Verdict> verdict = comparison.verdict();
    if (!verdict) throw Error("no device was timed");
    const double benched = bench::measure({{EngineKind::Cpu}, laws}).seconds.median /
                           bench::measure({verdict->device, laws}).seconds.median;
    const SpeedRatio& live = verdict->speed;
    fmt::print(
        "With {} driving, the device is {:.3g} times as fast ({:.3g} to {:.3g}); by bench, {:.3g}: "
        "{:+.0f}%\n",
        engine, live.ratio, live.low, live.high, benched, 100 * (live.ratio / benched - 1));
  }
}

void takePictures(const QDir& folder) {
  ui::MainWindow window({});
  ui::applyAppearance(ui::Appearance::Dark);
  window.resize(1280, 760);
  window.show();
  const auto save = [&](const char* name) {
    if (!window.grab().save(folder.filePath(name))) throw Error("a picture could not be saved");
  };
  const auto run = [&](const char* command) {
    ui::commandNamed(*window.menuBar(), command)->trigger();
    for (runFor(0.5); window.jobs().busy();) runFor(0.5);
  };
  runFor(20);
  save("window.png");
  run("compare-explain");
  save("why.png");
  run("compare-race");
  save("race.png");
  run("compare-cells-per-second");
  save("sweep.png");
}

}  // namespace lifescope::benchmark
