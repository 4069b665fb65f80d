#pragma once

#include <QObject>
#include <functional>
#include <mutex>
#include <optional>

#include "app/document/notice.hpp"
#include "app/document/opening.hpp"
#include "app/document/tasks.hpp"
#include "core/simulation/runner.hpp"

namespace lifescope::ui {

/// One open board: its runner, its file and its notes. No call waits for an engine or a disk.
class Document : public QObject {
  Q_OBJECT

 public:
  using SnapshotWork = std::function<std::function<void()>(const Snapshot&, const Progress&)>;
  struct SnapshotTask {
    Tasks::Id id;
    Ticket ticket;
  };

  /// The board is empty, and on no engine, until show().
  explicit Document(const SimulationSetup& setup);
  /// Call it once, first.
  void show(const Opening& opening);

  /// For looking and for choosing engines. Runs and edits go through the document instead.
  Runner& runner() { return runner_; }
  Tasks& tasks() { return tasks_; }
  /// For work on copies of the board.
  const SimulationSetup& setup() const { return setup_; }
  void setBudget(const MemoryBudget& budget);
  /// The newest that the runner has reported.
  const BoardStatus& status() const { return status_; }

  /// These are what was last asked for, even before the runner has got to it.
  const Laws& laws() const { return laws_.orElse(status_, status_.laws); }
  const Pattern& selection() const { return selection_.orElse(status_, status_.selection); }
  bool running() const { return running_.orElse(status_, status_.running); }
  const EngineChoice& engine() const { return engine_.orElse(status_, status_.choice); }
  Speed speed() const { return speed_; }
  /// Keys can come faster than statuses, so these are also true while a command that may make them
  /// so is on its way.
  bool canUndo() const { return !status_.undoLabel.empty() || running() || awaits(historyTicket_); }
  bool canRedo() const { return !status_.redoLabel.empty() || awaits(undoTicket_); }
  bool hasSelection() const {
    return !selection().empty() || awaits(changeTicket_) || awaits(undoTicket_);
  }

  /// Empty if the board has no file.
  const QString& path() const { return path_; }
  QString title() const;
  /// Tells it from other boards that have no name.
  void setNumber(int number) { number_ = number; }
  const formats::Notes& notes() const { return notes_; }
  /// Whether there are edits that no file has. Running is not an edit.
  bool modified() const;
  /// Whether it was ever edited, even if that was saved or undone.
  bool touched() const { return editTicket_ != 0 || modified(); }
  /// Whether reading left something of the file out, so that saving over it would lose that.
  bool partlyRead() const { return partlyRead_; }
  bool saving() const { return !tasks_.hasEnded(lastSave_); }
  /// Calls `then` once every save so far has ended, in whatever way.
  void afterSaving(const QObject& context, const std::function<void()>& then) const;
  /// The file's state, if another program has changed it since it was read or saved.
  std::optional<formats::FileStamp> changeToFile() const;

  void setRunning(bool running, bool backwards = false);
  void setSpeed(Speed speed);
  void setEngine(const EngineChoice& choice);
  /// These six stop the run.
  void step(Generation count);
  void stepBack(Generation count);
  Ticket goTo(Generation generation);
  void reset();
  void undo();
  void redo();

  /// For edits that are to be undone together.
  Gesture newGesture(const std::string& label) { return {label, ++gestures_}; }
  Ticket apply(const Gesture& gesture, std::function<Edit()> make);
  /// If it takes a while it shows progress, and can be cancelled.
  Ticket change(const Gesture& gesture, Operation operation);
  void select(const Pattern& mask);
  void selectAll();
  void setLaws(const Laws& laws, bool dropOutside = false);
  void setNotes(const formats::Notes& notes);
  void merge(const QString& path);
  /// `then` is called only if the file was written.
  void save(const QString& path, const std::function<void()>& then = {});

  /// Runs `work` in the background on the board as it is after all commands so far.
  SnapshotTask withSnapshot(Tasks& tasks, const QString& label, SnapshotWork work,
                            Tasks::Id after = 0);

 Q_SIGNALS:
  /// A frame has come.
  void statusChanged();
  /// Something has been asked for that running(), laws(), selection() or modified() shows.
  void requested();
  /// The board is about to be edited, run or put back.
  void disturbed();
  /// What a recovery copy should hold has changed, or a run that changed it has stopped.
  void workChanged();
  /// The board has been read from its file, or saved.
  void matchedFile();

  void noticed(const lifescope::ui::Notice& notice);
  void timed(const lifescope::StepTiming& timing);

 private:
  /// A value that holds until the runner has acknowledged the command that sets it.
  template <typename Value>
  struct Request {
    Value value{};
    Ticket ticket = 0;

    const Value& orElse(const BoardStatus& status, const Value& reported) const {
      return status.acknowledged < ticket ? value : reported;
    }
  };

  /// What was last written.
  struct Saved {
    std::optional<Revision> revision = 0;  ///< Empty if no file has any.
    Generation generation = 0;
    Ticket ticket = 0;
  };

  bool awaits(Ticket ticket) const { return status_.acknowledged < ticket; }
  RunnerListener listener();
  void onWindowThread(std::function<void()> work);
  void takeNewestStatus();
  void announce(const RunnerNotice& notice);
  void warnOf(const formats::PatternFile& file);
  void offerToEnlarge(const formats::PatternFile& file);
  Ticket noteEdit(const Gesture& gesture, Ticket ticket);
  void noteStop(Ticket ticket);

  SimulationSetup setup_;
  BoardStatus status_;
  Request<Laws> laws_;
  Request<Pattern> selection_;
  Request<bool> running_;
  Request<EngineChoice> engine_;
  Speed speed_;
  Ticket editTicket_ = 0;  // of the last command that may change the revision
  Ticket historyTicket_ = 0;
  Ticket undoTicket_ = 0;
  Ticket changeTicket_ = 0;
  std::uint64_t gestures_ = 0;
  std::optional<Generation> restsAt_;  // empty while the board moves

  QString path_;
  formats::Notes notes_;
  formats::Notes savedNotes_;
  Saved saved_;
  int number_ = 1;
  std::optional<formats::FileStamp> stamp_;
  Tasks::Id lastSave_ = 0;
  bool partlyRead_ = false;

  std::mutex mutex_;  // for the one below
  std::optional<BoardStatus> newest_;
  // Last, so that their threads end before anything that they use goes.
  Runner runner_;
  Tasks tasks_;
};

}  // namespace lifescope::ui
