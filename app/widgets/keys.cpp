#include "app/widgets/keys.hpp"

#include <QAbstractItemView>
#include <utility>

namespace lifescope::ui {
namespace {

class KeyKeeper : public QObject {
 public:
  KeyKeeper(QWidget& widget, KeyTest kept) : QObject(&widget), kept_(std::move(kept)) {}

  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    if (event->type() == QEvent::ShortcutOverride && kept_(dynamic_cast<QKeyEvent&>(*event)))
      event->accept();
    return false;
  }

 private:
  KeyTest kept_;
};

}  // namespace

bool isReturn(const QKeyEvent& key) {
  return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

void keepKeys(QWidget& widget, KeyTest kept) {
  widget.installEventFilter(new KeyKeeper(widget, std::move(kept)));
}

void keepPopupKeys(const QComboBox& box) {
  keepKeys(*box.view(), [](const QKeyEvent& /*key*/) { return true; });
}

}  // namespace lifescope::ui
