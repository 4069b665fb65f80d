#pragma once

#include <QVariantAnimation>
#include <QWidget>
#include <deque>
#include <optional>

#include "board/pan_tool.hpp"
#include "board/pencil_tool.hpp"
#include "document/document.hpp"

namespace lifescope::ui {

/// Shows a document's frames, and turns the mouse into camera moves and edits.
class BoardView final : public QWidget, public Canvas {
  Q_OBJECT

 public:
  enum class ToolKind { Pencil, Pan };

  explicit BoardView(Document& document);

  void setTool(ToolKind kind);
  /// By steps, smoothly, about the pointer or, if that is elsewhere, the middle.
  void zoom(int steps);
  void fit();
  void setKeepFitting(bool keep);
  void goToOrigin();
  /// Qt's pixels for each cell.
  double zoomFactor() const { return camera_.scale() / devicePixelRatio(); }
  std::optional<Point> cellUnderPointer() const;

  const Camera& camera() const override { return camera_; }
  void panBy(QPointF pixels) override;
  bool showsAlive(Point cell) const override;
  void draw(Stroke stroke) override;
  void hint(const QString& text) override { Q_EMIT hinted(text); }

 Q_SIGNALS:
  /// The camera or the pointer has moved.
  void moved();
  void keepFittingChanged(bool keep);
  void hinted(const QString& text);

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  QPointF pixelOf(QPointF position) const { return position * devicePixelRatio(); }
  void takeStatus();
  void measureScreen();
  void showArea(const Rect& area);
  void zoomAbout(int steps, QPointF pixel);
  /// The user has moved the camera, so it stays where they put it.
  void takeOver();
  void cameraMoved();

  Document& document_;
  Camera camera_;
  Viewport requested_;
  QImage picture_;  // of the document's frame; null until it is next painted
  std::deque<std::pair<Ticket, Stroke>> strokes_;

  PencilTool pencil_;
  PanTool pan_;
  Tool* tool_ = &pencil_;
  Tool* dragging_ = nullptr;
  std::optional<QPointF> pointer_;

  std::optional<Rect> fitted_;  // refitted when the view is resized, until the user moves
  bool keepFitting_ = false;
  QVariantAnimation zooming_;
  QPointF zoomCentre_;
  double zoomTarget_ = 1;
  int wheelRemainder_ = 0;
};

}  // namespace lifescope::ui
