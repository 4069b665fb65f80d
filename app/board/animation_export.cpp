#include "app/board/animation_export.hpp"

#include <optional>

#include "app/board/gif_writer.hpp"
#include "app/board/picture_export.hpp"
#include "core/formats/files.hpp"

namespace lifescope::ui {

void Animation::check() const {
  if (last < first) throw Error("the last generation is before the first");
  if (frameCount() > kMostFrames) {
    throw Error("that is " + formatCountOf(frameCount(), "frame") + ", and the limit is " +
                formatCount(kMostFrames) + ". Take more generations a frame");
  }
}

void saveGif(const Animation& animation, const Snapshot& snapshot, const SimulationSetup& setup,
             const Theme& theme, const std::filesystem::path& path, const Progress& progress) {
  constexpr Coord kLongestSide = 800;
  animation.check();
  Timeline timeline = snapshot.timeline;
  const Board& now = snapshot.sheet.board;
  timeline.keep({now, timeline.log().latestAt(now.generation).number});
  Rule firstRule;
  // `visit` is also told how far the camera has moved since the selection was made.
  const auto forEachFrame = [&](double done, const auto& visit) {
    Replayer replayer(timeline, unwatched(setup), {.keepsPast = true});
    replayer.moveTo(timeline.nearest(animation.first));
    for (Generation frame = 0; frame < animation.frameCount(); ++frame) {
      const Generation generation = animation.first + frame * animation.stride;
      const Generation left = generation - std::min(generation, replayer.generation());
      require(replayer.advance(left, {.token = progress.stop}));
      progress.report(done + 0.5 * static_cast<double>(frame) /
                                 static_cast<double>(animation.frameCount()));
      if (frame == 0) firstRule = replayer.board().laws.rule;
      visit(replayer, animation.camera.at(generation) - animation.camera.at(now.generation));
    }
  };
  Rect area = snapshot.sheet.selection.mask.bounds();
  if (area.empty()) {
    forEachFrame(0, [&](Replayer& replayer, Point moved) {
      area = area.united(replayer.totals().bounds.translated(Point{} - moved));
    });
  }
  if (area.empty()) throw Error("There are no cells to show in those generations.");
  const auto write = [&](const formats::Sink& sink) {
    std::optional<GifWriter> gif;
    forEachFrame(0.5, [&](Replayer& replayer, Point moved) {
      Board board = replayer.board();
      board.pattern = board.pattern.translated(Point{} - moved).clipped(area);
      // Every frame must have one size, so the lattice of the first holds throughout.
      if (board.laws.rule.neighbourhood() != firstRule.neighbourhood()) board.laws.rule = firstRule;
      const QImage picture = pictureOf(board, area, kLongestSide, theme);
      if (!gif) gif.emplace(sink, picture.size(), animation.framesPerSecond);
      gif->add(picture);
    });
    if (gif) gif->finish();
  };
  formats::saveFile(path, write);
}

}  // namespace lifescope::ui
