#pragma once

#include <QStringList>
#include <memory>
#include <vector>

#include "app/shell/main_window.hpp"

#include <QDir>

namespace lifescope::benchmark {

using Samples = std::vector<double>;

/// Prints the median and the worst of some times.
void print(const char* name, Samples samples);
/// Runs the event loop as the program does, asleep when there is nothing to do.
void runFor(double seconds);
/// A window of 1920 x 1080 with a torus soup that has begun to run.
std::unique_ptr<ui::MainWindow> runningWindow(const QString& side, const QString& engine);

/// How the window answers while it is drawn on.
void measureDrawing(ui::MainWindow& window, const QString& dataFolder);
/// Frames and generations a second at full speed, at each zoom.
void measureFrames(ui::MainWindow& window, double seconds);
/// From starting a process to its first picture of cells.
void measureStart();
/// That process. It goes on to tell what a paused window costs.
void beStarted();

/// The live verdict with each engine driving, beside the ratio that `bench` finds.
void measureRatio(const QString& side, double seconds);
/// Those of the manual.
void takePictures(const QDir& folder);

}  // namespace lifescope::benchmark
