#include "app/shell/status_bar.hpp"

#include <QHBoxLayout>
#include <QToolButton>

#include "app/theme/theme.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

void styleAsThinBar(QProgressBar& bar, const QString& name) {
  bar.setAccessibleName(name);
  bar.setTextVisible(false);
  bar.setRange(0, 0);
  bar.setFixedSize(90, 8);
}

QString speedOf(const BoardStatus& status) {
  if (status.stepping) return Tr::tr("Stepping");
  if (!status.running) return Tr::tr("Paused");
  if (status.preparing) return Tr::tr("Waiting");
  if (status.backwards) return Tr::tr("Backwards");
  return status.generationsPerSecond > 0 ? qt(formatGenerationRate(status.generationsPerSecond))
                                         : Tr::tr("Running");
}

QString describe(const QString& form, const Pattern& mask, std::optional<Population> population) {
  if (mask.empty()) return {};
  const Rect box = mask.bounds();
  return form.arg(sizeText(box),
                  population ? cellsText(*population) : Tr::tr("counted when paused"));
}

}  // namespace

StatusBar::StatusBar()
    : generation_(addField(Tr::tr("Generation"), Tr::tr("Generation %1").arg("000,000"), false)),
      population_(addField(Tr::tr("Population"), Tr::tr("Population %1").arg("000,000"), false)),
      pointer_(addField(Tr::tr("Pointer"), "(-000, -000)", false)),
      selection_(addField(Tr::tr("Selection"), "", false)),
      workLabel_(plainLabel()) {
  setSizeGripEnabled(false);
  // However long the numbers grow, they must not widen the window.
  setMinimumWidth(1);
  styleAsThinBar(*progress_, Tr::tr("Progress"));
  auto* button = new QToolButton;
  button->setText(Tr::tr("Cancel"));
  button->setAutoRaise(true);
  button->setFixedHeight(fontMetrics().height() + 2);
  connect(button, &QToolButton::clicked, this, [this] { shown_.cancel(); });
  auto* line = new QHBoxLayout(work_);
  line->setContentsMargins({});
  for (QWidget* part : std::initializer_list<QWidget*>{workLabel_, progress_, button})
    line->addWidget(part);
  addPermanentWidget(work_);
  work_->hide();

  zoom_ = addField(Tr::tr("Zoom"), Tr::tr("%1 px/cell").arg("00"), true);
  speed_ = addField(Tr::tr("Measured speed"), qt(formatGenerationRate(1000)), true);
  engine_ = addField(Tr::tr("Engine at work"), nameOf({EngineKind::HashLife}), true);
  styleAsThinBar(*preparing_, Tr::tr("Preparing"));
  addPermanentWidget(preparing_);
  preparing_->hide();
  preparingDelay_.setSingleShot(true);
  preparingDelay_.setInterval(300);
  connect(&preparingDelay_, &QTimer::timeout, preparing_, &QWidget::show);
}

QLabel* StatusBar::addField(const QString& name, const QString& widestUsual, bool permanent) {
  constexpr int kMargin = 8;
  QLabel* field = plainLabel();
  field->setAccessibleName(name);
  field->setToolTip(name);
  field->setContentsMargins(kMargin, 0, kMargin, 0);
  // A field that grew and shrank with its digits would shake the others.
  field->setMinimumWidth(fontMetrics().horizontalAdvance(widestUsual) + 2 * kMargin);
  permanent ? addPermanentWidget(field) : addWidget(field);
  return field;
}

void StatusBar::watch(Jobs& jobs) {
  connect(&jobs, &Jobs::progressed, this, [this, &jobs](const Job& job) {
    if (working_ && working_ != &jobs) return;
    working_ = &jobs;
    showProgress(job);
  });
  const auto hide = [this, &jobs] {
    if (working_ && working_ != &jobs) return;
    working_ = nullptr;
    work_->hide();
  };
  connect(&jobs, &Jobs::becameIdle, this, hide);
  connect(&jobs, &QObject::destroyed, work_, [this] {
    if (!working_) work_->hide();
  });
}

void StatusBar::showBoard(const Document& document, BoardView& view) {
  const BoardStatus& status = document.status();
  const std::optional<Point> pointer = view.cellUnderPointer();
  const double zoomFactor = view.zoomFactor();
  pointer_->setText(pointer ? QString("(%1, %2)").arg(pointer->x).arg(pointer->y) : "");
  zoom_->setText((zoomFactor >= 1 ? Tr::tr("%1 px/cell") : Tr::tr("%1 cells/px"))
                     .arg(qt(formatRounded(std::max(zoomFactor, 1 / zoomFactor)))));
  const FloatingPaste* paste = view.paste();
  selection_->setText(
      paste != nullptr
          ? describe(Tr::tr("Paste %1, %2"), paste->clip().mask, paste->clip().cells.population())
          : describe(Tr::tr("Selection %1, %2"), status.selection, status.selectedPopulation));
  generation_->setText(Tr::tr("Generation %1").arg(qt(formatCount(status.generation))));
  population_->setText(Tr::tr("Population %1").arg(qt(formatCount(status.totals.population))));
  speed_->setText(speedOf(status));
  const QString otherwise =
      status.preparing ? Tr::tr("Preparing the engine…") : Tr::tr("No engine");
  if (std::exchange(shownEngine_, status.engine) != status.engine || !status.engine)
    engine_->setText(status.engine ? nameOf(*status.engine) : otherwise);
  if (!status.preparing) {
    preparingDelay_.stop();
    preparing_->hide();
  } else if (!preparingDelay_.isActive()) {
    preparingDelay_.start();
  }
}

void StatusBar::showProgress(const Job& job) {
  shown_ = job;
  workLabel_->setText(fontMetrics().elidedText(job.progressText(), Qt::ElideMiddle, width() / 5));
  progress_->setMaximum(job.progressValue() > 1 ? Jobs::kProgressSteps : 0);
  progress_->setValue(job.progressValue());
  work_->show();
}

}  // namespace lifescope::ui
