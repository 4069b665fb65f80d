#include "document/document.hpp"

#include <QFile>
#include <QFileInfo>
#include <future>
#include <utility>

#include "lifescope/life/merge.hpp"
#include "lifescope/life/text.hpp"
#include "style/text.hpp"

namespace lifescope::ui {
namespace {

using Severity = Notice::Severity;

std::filesystem::path nativePath(const QString& path) {
  return QFile::encodeName(path).toStdString();
}

/// The whole of a finite grid, unless the pattern would be lost in it.
Rect areaToShow(const Board& board) {
  constexpr Coord kLargestGridShown = 512;
  const Rect grid = board.laws.grid.area();
  return std::max(grid.width(), grid.height()) <= kLargestGridShown ? grid : board.pattern.bounds();
}

}  // namespace

Document::Document(SimulationSetup setup) : runner_(std::move(setup), listener()) {
  connect(&tasks_, &Tasks::failed, this, [this](const QString& message) {
    Q_EMIT noticed(Notice{Severity::Error, message}.about("file"));
  });
  connect(&tasks_, &Tasks::cancelled, this, [this](const QString& label) {
    Q_EMIT noticed({Severity::Information, label + " was cancelled."});
  });
  connect(&tasks_, &Tasks::becameIdle, this, [this] { saving_ = false; });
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
  {
    const std::scoped_lock lock(mutex_);
    status_ = std::exchange(newest_, std::nullopt).value_or(BoardStatus{});
  }
  Q_EMIT statusChanged();
}

void Document::announce(const RunnerNotice& notice) {
  Notice shown{Severity::Error, sentence(notice.message)};
  if (notice.kind == RunnerNotice::Kind::Information) {
    shown.severity = Severity::Information;
  } else if (notice.kind == RunnerNotice::Kind::EngineUnfit) {
    shown.remedyLabel = "Choose the engine automatically";
    shown.remedy = [this] { runner_.setEngine({}); };
  } else if (notice.kind == RunnerNotice::Kind::CellsOutside) {
    shown.severity = Severity::Warning;
    shown.topic = Notice::kGridTopic;
    shown.remedyLabel = "Remove them and change it";
    shown.remedy = [this, laws = notice.refusedLaws] { setLaws(laws, true); };
  }
  Q_EMIT noticed(shown);
}

QString Document::title() const {
  if (!path_.isEmpty()) return QFileInfo(path_).fileName();
  return notes_.name.empty() ? "Untitled" : qt(notes_.name);
}

void Document::markModified() {
  ++revision_;
  Q_EMIT identityChanged();
}

void Document::show(const formats::PatternFile& file, const QString& path) {
  path_ = path;
  notes_ = file.notes;
  partlyRead_ = !file.warnings.empty() || !file.outside.empty();
  savedRevision_ = revision_;
  ++boardNumber_;
  ++latestLoad_;
  Q_EMIT replaced(areaToShow(file.board));  // first, so that the first frame is of the new view
  requestedLaws_ = file.board.laws;
  lawsTicket_ = runner_.load(file.board);
  Q_EMIT identityChanged();
  for (const std::string& warning : file.warnings)
    Q_EMIT noticed({Severity::Warning, sentence(warning)});
  if (!file.outside.empty()) offerToEnlarge(file);
  if (!path.isEmpty()) Q_EMIT fileUsed(path);
}

void Document::offerToEnlarge(const formats::PatternFile& file) {
  const auto enlarge = [this, cells = file.outside] {
    runner_.reset();  // the cells belong to the first generation
    Laws laws = this->laws();
    const bool anyGridWillDo =
        Grid::torus(Grid::kLongestSide, Grid::kLongestSide).area().contains(cells.bounds());
    laws.grid = anyGridWillDo ? enlargedToHold(laws.grid, cells.bounds()) : Grid();
    add(laws, cells);
  };
  Q_EMIT noticed(
      {Severity::Warning, sentence(file.describeOutside()), "Enlarge the grid", enlarge});
}

void Document::add(const Laws& laws, const Pattern& cells) {
  if (laws != this->laws()) setLaws(laws);
  apply({.erased = {}, .drawn = cells});
}

void Document::merge(const QString& path) {
  tasks_.start("Merging " + QFileInfo(path).fileName(), [this, path, boardNumber = boardNumber_](
                                                            const Progress& progress) {
    return [this, boardNumber, file = formats::readFile(nativePath(path), {.progress = progress})] {
      if (boardNumber != boardNumber_) return;
      const Board other = file.withEveryCell();
      const MergePlan plan = planMerge(laws(), other);
      add(plan.laws, other.pattern);
      for (const std::string& warning : file.warnings)
        Q_EMIT noticed({Severity::Warning, sentence(warning)});
      QStringList notices;
      for (const std::string& notice : plan.notices) notices << sentence(notice);
      if (!notices.empty())
        Q_EMIT noticed(Notice{Severity::Information, notices.join(' ')}.about("file"));
    };
  });
}

void Document::setNotes(const formats::Notes& notes) {
  if (std::exchange(notes_, notes) != notes) markModified();
}

void Document::openText(const QString& text, const QString& source) {
  const auto read = [bytes = text.toStdString(),
                     name = source.toStdString()](const Progress& progress) {
    if (trimmed(bytes).empty()) throw Error(name + " has no text.");
    return formats::read(formats::sourceOf(bytes, progress), name);
  };
  load("Reading the text", {}, read, {});
}

void Document::load(const QString& label, const QString& path,
                    std::function<formats::PatternFile(const Progress&)> make,
                    const std::function<void()>& then) {
  tasks_.start(label, [this, path, then, number = ++latestLoad_, revision = revision_,
                       make = std::move(make)](const Progress& progress) {
    formats::PatternFile file = make(progress);
    progress.report(1);
    const auto replace = [this, path, then, file = std::move(file)] {
      show(file, path);
      if (then) then();
    };
    return [this, number, revision, replace] {
      if (number != latestLoad_) return;
      if (revision == revision_) {
        replace();
      } else {
        Q_EMIT noticed({Severity::Warning,
                        "The new board is ready, but this one was edited in the meantime.",
                        "Discard the edits and show it", replace});
      }
    };
  });
}

void Document::open(const QString& path, const std::optional<Laws>& laws,
                    const std::function<void()>& then) {
  const auto read = [path, laws](const Progress& progress) {
    return formats::readFile(nativePath(path), {laws, progress});
  };
  load("Opening " + QFileInfo(path).fileName(), QFileInfo(path).absoluteFilePath(), read, then);
}

void Document::makeSoup(const Soup& soup, const Laws& laws, const std::function<void()>& then) {
  const auto make = [soup, laws](const Progress& progress) {
    soup.check(laws.grid);
    const QString recipe = QString("%1 x %2 at density %3, seed %4")
                               .arg(soup.width)
                               .arg(soup.height)
                               .arg(soup.density)
                               .arg(soup.seed);
    return formats::PatternFile{.board = {laws, soup.pattern(progress)},
                                .notes = {"Soup", "", {recipe.toStdString()}}};
  };
  load("Making the soup", {}, make, then);
}

void Document::withBoard(const QString& label,
                         std::function<std::function<void()>(const Board&, const Progress&)> work) {
  const auto promise = std::make_shared<std::promise<std::optional<Board>>>();
  runner_.snapshot([promise](std::optional<Board> board) { promise->set_value(std::move(board)); });
  tasks_.start(label, [copy = promise->get_future().share(),
                       work = std::move(work)](const Progress& progress) {
    while (copy.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
      progress.report(0);
    const std::optional<Board>& board = copy.get();
    if (!board) throw Error("The board could not be read from its engine.");
    return work(*board, progress);
  });
}

void Document::save(const QString& path, const std::function<void()>& then) {
  saving_ = true;
  auto saved = [this, path, then, revision = revision_, boardNumber = boardNumber_] {
    if (boardNumber != boardNumber_) return;  // another board has been opened meanwhile
    path_ = path;
    savedRevision_ = revision;
    partlyRead_ = false;
    Q_EMIT identityChanged();
    Q_EMIT fileUsed(path);
    if (then) then();
  };
  withBoard("Saving " + QFileInfo(path).fileName(),
            [path, saved, notes = notes_](const Board& board, const Progress& progress) {
              formats::writeFile(nativePath(path), board, notes, progress);
              return saved;
            });
}

Ticket Document::apply(const Edit& edit) {
  markModified();
  return runner_.apply(edit);
}

void Document::setLaws(const Laws& laws, bool dropOutside) {
  // Trying rules on a board that has no file is not work to be asked about.
  if (dropOutside || !path_.isEmpty()) markModified();
  requestedLaws_ = laws;
  lawsTicket_ = runner_.setLaws(laws, dropOutside);
}

}  // namespace lifescope::ui
