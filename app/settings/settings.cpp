#include "app/settings/settings.hpp"

#include <QApplication>
#include <QFile>
#include <QWidget>

namespace lifescope::ui {

Settings::~Settings() {
  if (!changed_) return;
  store_.sync();
  if (store_.status() != QSettings::AccessError) return;
  for (QWidget* window : QApplication::topLevelWidgets())
    QApplication::postEvent(window, new QEvent(kNotSaved));
}

QString Settings::rescueIfDamaged() {
  store_.allKeys();  // sections are parsed only when they are asked for
  if (store_.status() != QSettings::FormatError) return {};
  QString copy = fileName() + ".damaged";
  for (int number = 2; QFile::exists(copy); ++number)
    copy = QString("%1.damaged-%2").arg(fileName(), QString::number(number));
  const QString news = "Some settings could not be read, and are back to their defaults. ";
  if (!QFile::copy(fileName(), copy)) return news + "They are in " + fileName() + ".";
  set("version", store_.value("version", kVersion));  // which writes it without the damage
  return news + "The damaged file is kept as " + copy + ".";
}

}  // namespace lifescope::ui
