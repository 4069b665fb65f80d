#include "app/document/document.hpp"

#include <QFileInfo>
#include <future>
#include <memory>
#include <utility>

#include "app/widgets/text.hpp"
#include "core/board/merge.hpp"

namespace lifescope::ui {
namespace {

using Severity = Notice::Severity;

/// Waits on a task's thread, where `progress` throws Cancelled when it is no longer wanted.
template <typename Future>
void await(const Future& future, const Progress& progress,
           const std::atomic<double>& fraction = 0) {
  while (future.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
    progress.report(fraction);
}

Sheet withCellsAdded(const Sheet& sheet, const Laws& laws, const Pattern& cells) {
  return {{laws, sheet.board.pattern.united(cells), sheet.board.generation},
          {sheet.selection.mask}};
}

}  // namespace

Document::Document(const SimulationSetup& setup) : setup_(setup), runner_(setup, listener()) {
  status_.choice = setup.choice;
  connect(&tasks_, &Tasks::noticed, this, &Document::noticed);
}

RunnerListener Document::listener() {
  const auto onStatus = [this](BoardStatus status) {
    const std::scoped_lock lock(mutex_);
    // If the window has yet to take the last one, this replaces it: the newest frame wins.
    if (!std::exchange(newest_, std::move(status))) onWindowThread([this] { takeNewestStatus(); });
  };
  return {
      onStatus,
      [this](const RunnerNotice& notice) { onWindowThread([this, notice] { announce(notice); }); },
      [this](const StepTiming& timing) {
        onWindowThread([this, timing] { Q_EMIT timed(timing); });
      }};
}

void Document::onWindowThread(std::function<void()> work) {
  QMetaObject::invokeMethod(this, std::move(work), Qt::QueuedConnection);
}

void Document::takeNewestStatus() {
  const auto work = [this] {
    return std::pair(status_.revision, status_.generation < saved_.generation);
  };
  const auto before = work();
  {
    const std::scoped_lock lock(mutex_);
    status_ = std::exchange(newest_, std::nullopt).value_or(BoardStatus{});
  }
  Q_EMIT statusChanged();
  const bool rests = !status_.running && !status_.stepping;
  const auto restedAt =
      std::exchange(restsAt_, rests ? std::optional(status_.generation) : std::nullopt);
  const bool cameToRest = rests && restedAt != restsAt_;
  if (work() != before || cameToRest) Q_EMIT workChanged();
}

void Document::announce(const RunnerNotice& notice) {
  using enum RunnerNotice::Kind;
  Notice shown{Severity::Error, sentence(notice.message)};
  if (notice.kind == Information || notice.kind == Remark) shown.severity = Severity::Information;
  if (notice.kind == Remark || notice.kind == CellsOutside) shown.topic = Notice::kPassingTopic;
  if (notice.kind == EngineChanged) shown.topic = Notice::kEngineTopic;
  if (notice.kind == EngineUnfit || notice.kind == NoEngine) shown.topic = Notice::kUnfitTopic;
  if (notice.kind == EngineChanged) shown.severity = Severity::Warning;
  if (notice.kind == EngineUnfit) {
    shown.remedies = {{"Choose the engine automatically", [this] { setEngine({}); }}};
  } else if (notice.kind == CellsOutside) {
    shown.severity = Severity::Warning;
    shown.remedies = {
        {"Remove them and change it", [this, laws = notice.refusedLaws] { setLaws(laws, true); }}};
  }
  Q_EMIT noticed(shown);
}

bool Document::modified() const {
  if (notes_ != savedNotes_) return true;
  if (awaits(saved_.ticket)) return editTicket_ > saved_.ticket;
  // A file can be run on from, but not back from.
  return awaits(editTicket_) || status_.revision != saved_.revision ||
         status_.generation < saved_.generation;
}

QString Document::title() const {
  const QString title = titleOf(path_, notes_);
  return path_.isEmpty() && notes_.name.empty() && number_ > 1 ? title + QString(" %1").arg(number_)
                                                               : title;
}

void Document::show(const Opening& opening) {
  const formats::PatternFile& file = opening.file;
  path_ = opening.path;
  stamp_ = opening.stamp;
  notes_ = savedNotes_ = file.notes;
  partlyRead_ = !file.warnings.empty() || !file.outside.empty();
  if (opening.recoveredStart) {
    saved_.revision.reset();
    partlyRead_ = true;  // the file may have changed since
  }
  laws_ = {file.board.laws, runner_.load(file.board, opening.recoveredStart)};
  Q_EMIT requested();
  Q_EMIT matchedFile();
  warnOf(file);
  if (!file.outside.empty()) offerToEnlarge(file);
}

void Document::warnOf(const formats::PatternFile& file) {
  for (const std::string& warning : file.warnings)
    Q_EMIT noticed({Severity::Warning, sentence(warning)});
}

void Document::offerToEnlarge(const formats::PatternFile& file) {
  const auto enlarge = [this, cells = file.outside] {
    reset();  // the cells belong to the first generation
    change({"Enlarge the Grid"}, [cells](const Sheet& sheet, const Progress& /*progress*/) {
      Laws laws = sheet.board.laws;
      const bool anyGridWillDo =
          Grid::torus(Grid::kLongestSide, Grid::kLongestSide).area().contains(cells.bounds());
      laws.grid = anyGridWillDo ? enlargedToHold(laws.grid, cells.bounds()) : Grid();
      return withCellsAdded(sheet, laws, cells);
    });
  };
  Q_EMIT noticed({Severity::Warning,
                  sentence(file.describeOutside()),
                  {{"Enlarge the grid and start again", enlarge}}});
}

void Document::setRunning(bool running, bool backwards) {
  if (running) Q_EMIT disturbed();
  running_ = {running, runner_.setRunning(running, backwards)};
  Q_EMIT requested();
}

void Document::setBudget(const MemoryBudget& budget) {
  setup_.budget = budget;
  runner_.setBudget(budget);
}

void Document::setSpeed(Speed speed) {
  speed_ = speed;
  runner_.setSpeed(speed);
}

void Document::setEngine(const EngineChoice& choice) {
  engine_ = {choice, runner_.setEngine(choice)};
}

void Document::step(Generation count) {
  Q_EMIT disturbed();
  if (running()) setRunning(false);
  historyTicket_ = runner_.step(count);
  Q_EMIT requested();
}

void Document::noteStop(Ticket ticket) {
  Q_EMIT disturbed();
  running_ = {false, ticket};
  historyTicket_ = ticket;
  if (touched()) editTicket_ = ticket;  // the revision may change
  Q_EMIT requested();
}

void Document::stepBack(Generation count) {
  noteStop(runner_.stepBack(count));
}

Ticket Document::goTo(Generation generation) {
  const Ticket ticket = runner_.goTo(generation);
  noteStop(ticket);
  return ticket;
}

void Document::reset() {
  noteStop(runner_.reset());
}

void Document::undo() {
  undoTicket_ = runner_.undo();
  noteStop(undoTicket_);
}

void Document::redo() {
  noteStop(runner_.redo());
}

Ticket Document::noteEdit(const Gesture& gesture, Ticket ticket) {
  Q_EMIT disturbed();
  historyTicket_ = ticket;
  if (gesture.isWork) editTicket_ = ticket;
  Q_EMIT requested();
  return ticket;
}

Ticket Document::apply(const Gesture& gesture, std::function<Edit()> make) {
  return noteEdit(gesture, runner_.apply(gesture, std::move(make)));
}

Ticket Document::change(const Gesture& gesture, Operation operation) {
  // The runner does the work, and a task stands for it in the window.
  struct Link {
    std::stop_source stop;
    std::atomic<double> fraction = 0;
  };
  const auto link = std::make_shared<Link>();
  const auto done = std::make_shared<std::promise<void>>();  // a broken promise ends the wait too
  tasks_.start(
      qt(gesture.label), [link, end = done->get_future().share()](const Progress& progress) {
        const std::stop_callback forward(progress.stop, [&] { link->stop.request_stop(); });
        await(end, progress, link->fraction);
        return nullptr;
      });
  const auto watched = [done, operation = std::move(operation)](const Sheet& sheet,
                                                                const Progress& progress) {
    progress.report(0);
    Sheet result = operation(sheet, progress);
    progress.report(1);
    done->set_value();
    return result;
  };
  const Progress progress{[link](double fraction) { link->fraction = fraction; },
                          link->stop.get_token()};
  changeTicket_ = runner_.change(gesture, watched, progress);
  return noteEdit(gesture, changeTicket_);
}

void Document::select(const Pattern& mask) {
  selection_ = {mask.clipped(laws().grid.area()), runner_.select(mask)};
  Q_EMIT requested();
}

void Document::selectAll() {
  // Only the runner knows the bounds. Until it says, any selection lets the actions on it work.
  const Rect guess = status_.totals.bounds;
  selection_ = {Pattern::filled(guess.empty() ? Rect{0, 0, 1, 1} : guess), runner_.selectAll()};
  Q_EMIT requested();
}

void Document::setLaws(const Laws& laws, bool dropOutside) {
  // Trying rules on a board that has no file and no edits is not work to be asked about.
  const Gesture gesture{.label = laws.rule == this->laws().rule ? "Grid Change" : "Rule Change",
                        .isWork = dropOutside || !path_.isEmpty() || modified()};
  laws_ = {laws, runner_.setLaws(gesture, laws, dropOutside)};
  noteEdit(gesture, laws_.ticket);
}

void Document::setNotes(const formats::Notes& notes) {
  notes_ = notes;
  Q_EMIT requested();
  Q_EMIT workChanged();
}

void Document::merge(const QString& path) {
  tasks_.start("Merging " + QFileInfo(path).fileName(), [this, path](const Progress& progress) {
    return [this, file = formats::readFile(nativePath(path), {.progress = progress})] {
      const Board other = file.withEveryCell();
      QStringList notices;
      for (const std::string& notice : planMerge(laws(), other).notices)
        notices << sentence(notice);
      change({"Merge"}, [other](const Sheet& sheet, const Progress& /*progress*/) {
        const MergePlan plan = planMerge(sheet.board.laws, other);
        return withCellsAdded(sheet, plan.laws, plan.added);
      });
      warnOf(file);
      if (!notices.empty())
        Q_EMIT noticed(Notice{Severity::Information, notices.join(' ')}.about("merge"));
    };
  });
}

Document::SnapshotTask Document::withSnapshot(Tasks& tasks, const QString& label, SnapshotWork work,
                                              Tasks::Id after) {
  const auto promise = std::make_shared<std::promise<std::optional<Snapshot>>>();
  const auto awaited = [copy = promise->get_future().share(),
                        work = std::move(work)](const Progress& progress) {
    await(copy, progress);
    const std::optional<Snapshot>& snapshot = copy.get();
    if (!snapshot) throw Error("The board could not be read from its engine.");
    return work(*snapshot, progress);
  };
  return {tasks.start(label, awaited, after),
          runner_.snapshot(
              [promise](std::optional<Snapshot> copy) { promise->set_value(std::move(copy)); })};
}

void Document::save(const QString& path, const std::function<void()>& then) {
  const auto ticket = std::make_shared<Ticket>();
  const auto write = [this, path, then, ticket, notes = notes_](const Snapshot& snapshot,
                                                                const Progress& progress) {
    formats::writeFile(nativePath(path), snapshot.sheet.board, notes, progress);
    return [this, path, then, ticket, notes, revision = snapshot.revision,
            generation = snapshot.sheet.board.generation,
            stamp = formats::FileStamp::of(nativePath(path))] {
      path_ = path;
      stamp_ = stamp;
      saved_ = {revision, generation, *ticket};
      savedNotes_ = notes;
      partlyRead_ = false;
      Q_EMIT requested();
      Q_EMIT workChanged();
      Q_EMIT matchedFile();
      if (then) then();
    };
  };
  // Otherwise the write of a large board could finish after that of a newer, small one.
  const SnapshotTask task =
      withSnapshot(tasks_, "Saving " + QFileInfo(path).fileName(), write, lastSave_);
  lastSave_ = task.id;
  *ticket = task.ticket;
}

void Document::afterSaving(const QObject& context, const std::function<void()>& then) const {
  tasks_.whenEnded(lastSave_, context, then);
}

std::optional<formats::FileStamp> Document::changeToFile() const {
  if (!stamp_ || saving()) return std::nullopt;
  const std::optional<formats::FileStamp> now = formats::FileStamp::of(nativePath(path_));
  return now != stamp_ ? now : std::nullopt;
}

}  // namespace lifescope::ui
