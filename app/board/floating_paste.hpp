#pragma once

#include <QObject>
#include <future>

#include "app/board/board_painter.hpp"
#include "app/document/document.hpp"
#include "core/editing/operations.hpp"

namespace lifescope::ui {

/// A clip that hangs from the pointer. Turns and steps are made in the background, in order.
class FloatingPaste : public QObject {
  Q_OBJECT

 public:
  /// The states are those of `from`, and are converted to the board's rule only on landing.
  FloatingPaste(Document& document, const Clip& clip, const Rule& from);

  void turn(Orientation orientation);
  /// One generation of the board's rule.
  void step();
  /// With every turn and step so far, done or not. A stamp leaves the selection alone; otherwise
  /// what was pasted is selected.
  void land(Point cell, PasteMode mode, bool stamp);

  /// As it is shown.
  const Clip& clip() const { return shown_.clip; }
  void paint(BoardPainter& painter, Point cell) const;

 Q_SIGNALS:
  void changed();

 private:
  struct Held {
    Clip clip;
    Point grip;  ///< The clip's cell that is under the pointer.
    Generation generation = 0;
    Rule rule;
  };

  void alter(const QString& label, std::function<Held(const Held&, const Progress&)> work);

  Document& document_;
  Held shown_;
  std::shared_future<Held> newest_;
  Job altering_;
};

}  // namespace lifescope::ui
