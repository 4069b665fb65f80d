#include "board/board_view.hpp"

#include <QMouseEvent>
#include <QNativeGestureEvent>
#include <algorithm>
#include <cmath>
#include <utility>

#include "lifescope/life/pattern_builder.hpp"

namespace lifescope::ui {

BoardView::BoardView(Document& document) : document_(document) {
  setAccessibleName("Board");
  setAttribute(Qt::WA_OpaquePaintEvent);
  setFocusPolicy(Qt::StrongFocus);
  setMouseTracking(true);
  setMinimumSize(240, 160);
  setTool(ToolKind::Pencil);
  zooming_.setDuration(120);
  zooming_.setEasingCurve(QEasingCurve::OutQuad);
  connect(&zooming_, &QVariantAnimation::valueChanged, this, [this](const QVariant& logarithm) {
    if (zooming_.state() != QAbstractAnimation::Running) return;
    camera_.zoomTo(logarithm == zooming_.endValue() ? zoomTarget_ : std::exp2(logarithm.toDouble()),
                   zoomCentre_);
    cameraMoved();
  });
  connect(&document, &Document::statusChanged, this, &BoardView::takeStatus);
  connect(&document, &Document::replaced, this, [this](const Rect& area) {
    strokes_.clear();
    showArea(area);
  });
}

void BoardView::setTool(ToolKind kind) {
  tool_ = kind == ToolKind::Pan ? static_cast<Tool*>(&pan_) : &pencil_;
  setCursor(tool_->cursor(false));
}

void BoardView::takeStatus() {
  const BoardStatus& status = document_.status();
  std::erase_if(strokes_, [&](const auto& stroke) { return stroke.first <= status.acknowledged; });
  picture_ = {};
  const Rect& bounds = status.census.bounds;
  if (keepFitting_ && dragging_ == nullptr && !bounds.empty()) {
    // Fitting anew at each frame would make the picture tremble, so it fits with room to grow.
    const Coord side = std::max(bounds.width(), bounds.height());
    const bool stillFits = fitted_ && fitted_->contains(bounds) &&
                           std::max(fitted_->width(), fitted_->height()) / 2 <= side + 8;
    if (!stillFits) showArea(bounds.grown(side / 12 + 4).intersected(kUniverse));
  }
  update();
}

void BoardView::measureScreen() {
  camera_.resize((QSizeF(size()) * devicePixelRatio()).toSize(), devicePixelRatio());
  if (fitted_) camera_.fit(*fitted_);
  cameraMoved();
}

void BoardView::showArea(const Rect& area) {
  zooming_.stop();
  fitted_ = area;
  measureScreen();
}

void BoardView::takeOver() {
  fitted_.reset();
  setKeepFitting(false);
}

void BoardView::cameraMoved() {
  const Viewport viewport = camera_.viewport();
  if (std::exchange(requested_, viewport) != viewport) document_.runner().setViewport(viewport);
  update();
  Q_EMIT moved();
}

void BoardView::fit() {
  const BoardStatus& status = document_.status();
  const bool onlyAGrid = status.census.bounds.empty() && status.laws.grid.finite();
  showArea(onlyAGrid ? status.laws.grid.area() : status.census.bounds);
}

void BoardView::setKeepFitting(bool keep) {
  if (std::exchange(keepFitting_, keep) == keep) return;
  if (keep) fit();
  Q_EMIT keepFittingChanged(keep);
}

void BoardView::goToOrigin() {
  takeOver();
  camera_.centreOn({});
  cameraMoved();
}

void BoardView::panBy(QPointF pixels) {
  takeOver();
  camera_.panBy(pixels);
  cameraMoved();
}

void BoardView::zoom(int steps) {
  zoomAbout(steps, pointer_.value_or(camera_.middle()));
}

void BoardView::zoomAbout(int steps, QPointF pixel) {
  if (steps == 0) return;
  takeOver();
  if (zooming_.state() != QAbstractAnimation::Running) zoomTarget_ = camera_.scale();
  for (int step = 0; step < std::abs(steps); ++step)
    zoomTarget_ = camera_.nextScale(zoomTarget_, steps);
  zoomCentre_ = pixel;
  zooming_.stop();
  zooming_.setStartValue(std::log2(camera_.scale()));
  zooming_.setEndValue(std::log2(zoomTarget_));
  zooming_.start();
}

std::optional<Point> BoardView::cellUnderPointer() const {
  return pointer_ ? std::optional(camera_.cellAt(*pointer_)) : std::nullopt;
}

bool BoardView::showsAlive(Point cell) const {
  const Frame& frame = document_.status().frame;
  if (frame.viewport.level != 0) return false;
  bool alive = frame.at(cell) != 0;
  for (const auto& [ticket, stroke] : strokes_) {
    if (std::ranges::count(stroke.cells, cell) != 0) alive = stroke.alive;
  }
  return alive;
}

void BoardView::draw(Stroke stroke) {
  const Rect area = document_.laws().grid.area();
  std::erase_if(stroke.cells, [&](Point cell) { return !area.contains(cell); });
  if (stroke.cells.empty()) return;
  if (!keepFitting_) fitted_.reset();
  PatternBuilder cells;
  for (const Point cell : stroke.cells) cells.set(cell);
  Edit edit;
  (stroke.alive ? edit.drawn : edit.erased) = std::move(cells).build();
  strokes_.emplace_back(document_.apply(edit), std::move(stroke));
  update();
}

bool BoardView::event(QEvent* event) {
  if (event->type() == QEvent::PaletteChange) picture_ = {};
  if (event->type() == QEvent::Leave) {
    pointer_.reset();
    Q_EMIT moved();
  }
  const auto* gesture = dynamic_cast<QNativeGestureEvent*>(event);
  if (gesture == nullptr || gesture->gestureType() != Qt::ZoomNativeGesture)
    return QWidget::event(event);
  takeOver();
  camera_.zoomTo(camera_.scale() * (1 + gesture->value()), pixelOf(gesture->position()));
  cameraMoved();
  return true;
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
  // Qt 6.4 has no event for a move to a screen of another density.
  if (camera_.size() != (QSizeF(size()) * devicePixelRatio()).toSize()) measureScreen();
  const BoardStatus& status = document_.status();
  const Theme theme = Theme::of(palette());
  if (picture_.isNull()) picture_ = imageOf(status.frame, theme);
  QPainter painter(this);
  painter.fillRect(rect(), theme.board);
  painter.scale(1 / devicePixelRatio(), 1 / devicePixelRatio());
  BoardPainter layers(painter, camera_, theme);
  layers.paintCells(picture_, status.frame.viewport);
  for (const auto& [ticket, stroke] : strokes_) layers.paintStroke(stroke);
  layers.paintGridLines();
  layers.paintEdges(status.laws.grid);
}

void BoardView::resizeEvent(QResizeEvent* /*event*/) {
  measureScreen();
}

void BoardView::mousePressEvent(QMouseEvent* event) {
  if (dragging_ != nullptr) return;
  dragging_ = event->button() == Qt::LeftButton ? tool_ : &pan_;
  setCursor(dragging_->cursor(true));
  dragging_->press(*this, pixelOf(event->position()));
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
  const QPointF pixel = pixelOf(event->position());
  pointer_ = pixel;
  if (event->buttons() == Qt::NoButton) mouseReleaseEvent(event);  // a dialog may have taken it
  if (dragging_ != nullptr) dragging_->move(*this, pixel);
  Q_EMIT moved();
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
  if (event->buttons() == Qt::NoButton && std::exchange(dragging_, nullptr) != nullptr)
    setCursor(tool_->cursor(false));
}

void BoardView::wheelEvent(QWheelEvent* event) {
  // Touchpads send a notch in many small parts.
  wheelRemainder_ += event->angleDelta().y();
  zoomAbout(wheelRemainder_ / QWheelEvent::DefaultDeltasPerStep, pixelOf(event->position()));
  wheelRemainder_ %= QWheelEvent::DefaultDeltasPerStep;
}

void BoardView::keyPressEvent(QKeyEvent* event) {
  const auto pressed = [&](Qt::Key key) { return event->key() == key ? 1 : 0; };
  const QPointF direction(pressed(Qt::Key_Left) - pressed(Qt::Key_Right),
                          pressed(Qt::Key_Up) - pressed(Qt::Key_Down));
  if (direction.isNull()) {
    QWidget::keyPressEvent(event);
  } else {
    panBy(direction * std::round(camera_.size().height() / 10.0));
  }
}

}  // namespace lifescope::ui
