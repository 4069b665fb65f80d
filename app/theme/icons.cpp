#include "app/theme/icons.hpp"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>
#include <utility>

namespace lifescope::ui {
namespace {

class TintedIcon final : public QIconEngine {
 public:
  explicit TintedIcon(QString name) : name_(std::move(name)) {}

  QIconEngine* clone() const override { return new TintedIcon(name_); }
  QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
    return {{32, 32}, {128, 128}};
  }

  void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
    painter->drawPixmap(rect,
                        pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
  }

  QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
    const QColor colour = QApplication::palette().color(
        mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
        mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText);
    const QString key =
        QString("%1 %2 %3x%4").arg(name_, colour.name()).arg(size.width()).arg(size.height());
    QPixmap picture;
    QFile file(":/icons/" + name_ + ".svg");
    if (QPixmapCache::find(key, &picture) || size.isEmpty() || !file.open(QIODevice::ReadOnly))
      return picture;
    picture = QPixmap(size);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    QSvgRenderer drawing(file.readAll().replace("currentColor", colour.name().toLatin1()));
    drawing.setAspectRatioMode(Qt::KeepAspectRatio);
    drawing.render(&painter);
    painter.end();
    QPixmapCache::insert(key, picture);
    return picture;
  }

 private:
  QString name_;
};

}  // namespace

QIcon icon(const QString& name) {
  return QIcon(new TintedIcon(name));
}

}  // namespace lifescope::ui
