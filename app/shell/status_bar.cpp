#include "app/shell/status_bar.hpp"

#include <QHBoxLayout>
#include <QToolButton>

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
  if (status.stepping) return "Stepping";
  if (!status.running) return "Paused";
  if (status.preparing) return "Waiting";
  if (status.backwards) return "Backwards";
  return status.generationsPerSecond > 0 ? qt(formatGenerationRate(status.generationsPerSecond))
                                         : "Running";
}

QString describe(const QString& name, const Pattern& mask, std::optional<Population> population) {
  if (mask.empty()) return {};
  const Rect box = mask.bounds();
  return name + qt(" " + formatSigned(box.width()) + " × " + formatSigned(box.height()) + ", " +
                   (population ? formatCountOf(*population, "cell") : "counted when paused"));
}

}  // namespace

StatusBar::StatusBar()
    : generation_(addField("Generation", "Generation 000,000", false)),
      population_(addField("Population", "Population 000,000", false)),
      pointer_(addField("Pointer", "(-000, -000)", false)),
      selection_(addField("Selection", "", false)),
      workLabel_(plainLabel()) {
  setSizeGripEnabled(false);
  // However long the numbers grow, they must not widen the window.
  setMinimumWidth(1);
  styleAsThinBar(*progress_, "Progress");
  auto* button = new QToolButton;
  button->setText("Cancel");
  button->setAutoRaise(true);
  button->setFixedHeight(fontMetrics().height() + 2);
  connect(button, &QToolButton::clicked, this, [this] { shown_.cancel(); });
  auto* line = new QHBoxLayout(work_);
  line->setContentsMargins({});
  for (QWidget* part : std::initializer_list<QWidget*>{workLabel_, progress_, button})
    line->addWidget(part);
  addPermanentWidget(work_);
  work_->hide();

  zoom_ = addField("Zoom", "00 px/cell", true);
  speed_ = addField("Measured speed", "0,000 gen/s", true);
  engine_ = addField("Engine at work", "HashLife", true);
  styleAsThinBar(*preparing_, "Preparing");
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
  zoom_->setText(zoomFactor >= 1 ? qt(formatRounded(zoomFactor)) + " px/cell"
                                 : qt(formatRounded(1 / zoomFactor)) + " cells/px");
  const FloatingPaste* paste = view.paste();
  selection_->setText(paste != nullptr
                          ? describe("Paste", paste->clip().mask, paste->clip().cells.population())
                          : describe("Selection", status.selection, status.selectedPopulation));
  generation_->setText("Generation " + qt(formatCount(status.generation)));
  population_->setText("Population " + qt(formatCount(status.totals.population)));
  speed_->setText(speedOf(status));
  const QString otherwise = status.preparing ? "Preparing the engine…" : "No engine";
  engine_->setText(status.engine ? qt(status.engine->label()) : otherwise);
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
