#pragma once

#include <QObject>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>

#include "document/notice.hpp"
#include "document/tasks.hpp"
#include "lifescope/formats/pattern_file.hpp"
#include "lifescope/life/soup.hpp"
#include "lifescope/simulation/runner.hpp"

namespace lifescope::ui {

/// One open board: its runner, its file and its notes. No call waits for an engine or a disk.
class Document : public QObject {
  Q_OBJECT

 public:
  explicit Document(SimulationSetup setup);

  /// For running and looking. What changes the board goes through the document instead.
  Runner& runner() { return runner_; }
  Tasks& tasks() { return tasks_; }
  /// The newest that the runner has reported.
  const BoardStatus& status() const { return status_; }

  /// Those last asked for, while the runner is still building an engine for them.
  const Laws& laws() const {
    return status_.acknowledged < lawsTicket_ ? requestedLaws_ : status_.laws;
  }

  /// Empty if the board has no file.
  const QString& path() const { return path_; }
  QString title() const;
  const formats::Notes& notes() const { return notes_; }
  /// Whether there are edits that no file has. Running is not an edit.
  bool modified() const { return revision_ != savedRevision_; }
  /// Whether reading left something of the file out, so that saving over it would lose that.
  bool partlyRead() const { return partlyRead_; }
  bool saving() const { return saving_; }

  /// These replace the board, paused, and then call `then`. If they fail the board stays.
  void show(const formats::PatternFile& file, const QString& path = {});
  void open(const QString& path, const std::optional<Laws>& laws = {},
            const std::function<void()>& then = {});
  /// `source` names where the text came from, in messages.
  void openText(const QString& text, const QString& source);
  void makeSoup(const Soup& soup, const Laws& laws, const std::function<void()>& then = {});

  /// `then` is called only if the file was written.
  void save(const QString& path, const std::function<void()>& then = {});

  void merge(const QString& path);
  void setNotes(const formats::Notes& notes);
  Ticket apply(const Edit& edit);
  void setLaws(const Laws& laws, bool dropOutside = false);

  /// Runs `work` in the background on the board as it is after all commands so far.
  void withBoard(const QString& label,
                 std::function<std::function<void()>(const Board&, const Progress&)> work);

 Q_SIGNALS:
  void statusChanged();
  /// A file has been opened or saved.
  void fileUsed(const QString& path);
  /// The file, the name or whether it is modified.
  void identityChanged();
  /// `area` is what a view should show of the new board.
  void replaced(const lifescope::Rect& area);
  void noticed(const lifescope::ui::Notice& notice);
  void timed(const lifescope::StepTiming& timing);

 private:
  RunnerListener listener();
  void onWindowThread(std::function<void()> work);
  void takeNewestStatus();
  void announce(const RunnerNotice& notice);
  void markModified();
  /// Loads in the background. Of several loads under way, only the last one asked for is shown.
  void load(const QString& label, const QString& path,
            std::function<formats::PatternFile(const Progress&)> make,
            const std::function<void()>& then);
  void add(const Laws& laws, const Pattern& cells);
  void offerToEnlarge(const formats::PatternFile& file);

  BoardStatus status_;
  Laws requestedLaws_;
  Ticket lawsTicket_ = 0;
  QString path_;
  formats::Notes notes_;
  std::uint64_t revision_ = 0;
  std::uint64_t savedRevision_ = 0;
  std::uint64_t boardNumber_ = 0;
  std::uint64_t latestLoad_ = 0;
  bool saving_ = false;
  bool partlyRead_ = false;

  std::mutex mutex_;  // for the one below
  std::optional<BoardStatus> newest_;
  // Last, so that their threads end before anything that they use goes.
  Runner runner_;
  Tasks tasks_;
};

}  // namespace lifescope::ui
