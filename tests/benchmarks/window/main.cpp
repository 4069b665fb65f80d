// Measures the real window. It is no test: it prints figures, and fails only if it cannot take
// them.
//
//   window_benchmark frames SIDE [ENGINE [SECONDS]]
//   window_benchmark drawing SIDE [ENGINE]
//   window_benchmark start
//   window_benchmark ratio SIDE [SECONDS]
//   window_benchmark pictures FOLDER

#include <fmt/format.h>

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>
#include <QTimer>
#include <algorithm>

#include "app/widgets/translation.hpp"
#include "tests/benchmarks/window/measures.hpp"

namespace lifescope::benchmark {

void print(const char* name, Samples samples) {
  if (samples.empty()) throw Error(std::string("nothing was measured for: ") + name);
  std::ranges::sort(samples);
  fmt::print("{:<36} median {:>8}   worst {:>8}   of {}\n", name,
             formatSeconds(samples[samples.size() / 2]), formatSeconds(samples.back()),
             samples.size());
}

void runFor(double seconds) {
  QEventLoop loop;
  QTimer::singleShot(static_cast<int>(seconds * 1000), Qt::PreciseTimer, &loop, &QEventLoop::quit);
  loop.exec();
}

std::unique_ptr<ui::MainWindow> runningWindow(const QString& side, const QString& engine) {
  constexpr double kPatience = 120;
  const Soup soup = Soup::ofSize(side.toStdString());
  auto window = std::make_unique<ui::MainWindow>(
      ui::Launch{.soup = soup,
                 .laws = Laws{{}, Grid::torus(soup.width, soup.height)},
                 .engine = {engineNamed(engine.toStdString())},
                 .run = true});
  window->resize(1920, 1080);
  window->show();
  for (const auto began = Clock::now(); window->document().status().generation == 0; runFor(0.01)) {
    if (secondsSince(began) > kPatience) throw Error("the soup did not start");
  }
  return window;
}

namespace {

void measure(const QStringList& arguments) {
  const QTemporaryDir folder;
  qputenv("XDG_DATA_HOME", folder.path().toUtf8());
  QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder.path());
  const QString kind = arguments.value(1);
  if (kind == "start") return measureStart();
  if (kind == "started") return beStarted();
  if (kind == "ratio") return measureRatio(arguments.value(2), arguments.value(3, "30").toDouble());
  if (kind == "pictures") return takePictures(arguments.value(2, "."));
  if ((kind != "frames" && kind != "drawing") || arguments.size() < 3)
    throw Error(
        "give frames or drawing with a SIDE and perhaps an ENGINE, or give start, ratio SIDE or "
        "pictures FOLDER");
  const auto window = runningWindow(arguments[2], arguments.value(3));
  kind == "frames" ? measureFrames(*window, arguments.value(4, "120").toDouble())
                   : measureDrawing(*window, folder.path());
  const BoardStatus& status = window->document().status();
  fmt::print("{}, {} generations\n", status.engine.value_or(EngineId{}).label(),
             formatCount(status.generation));
}

}  // namespace
}  // namespace lifescope::benchmark

int main(int argc, char** argv) {
  setenv("QT_QPA_PLATFORM", "offscreen", 0);
  const QApplication application(argc, argv);
  lifescope::ui::installTranslations({});
  try {
    lifescope::benchmark::measure(QApplication::arguments());
  } catch (const std::exception& failure) {
    fmt::print(stderr, "error: {}\n", failure.what());
    return 1;
  }
}
