#include "app/shell/keys/key_bindings.hpp"

#include "app/settings/settings.hpp"

namespace lifescope::ui {
namespace {

void takeFrom(QAction& rival, const QKeySequence& key) {
  QList<QKeySequence> left = rival.shortcuts();
  left.removeAll(key);
  setKeys(rival, left);
}

}  // namespace

KeyBindings::KeyBindings(const QMenuBar& menus) : commands_(commandsOf(menus)) {
  for (const QAction* menu : menus.actions()) reserved_ << QKeySequence::mnemonic(menu->text());
  for (const Qt::Key arrow : {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down})
    reserved_ << QKeySequence(arrow) << QKeySequence(Qt::SHIFT | arrow)
              << QKeySequence(Qt::CTRL | arrow);
  const Settings settings;
  for (const auto& [action, menu] : commands_) {
    const std::optional<QString> stored = settings.keysOf(action->objectName());
    if (!stored) continue;
    QList<QKeySequence> keys = QKeySequence::listFromString(*stored);
    keys.removeIf([this](const QKeySequence& key) {
      return key.isEmpty() || key[0].key() == Qt::Key_unknown || isReserved(key);
    });
    if (keys.empty() && !stored->isEmpty()) continue;  // it is damaged
    for (const QKeySequence& key : std::as_const(keys)) {
      for (QAction* rival : rivalsFor(*action, key)) takeFrom(*rival, key);
    }
    setKeys(*action, keys);
  }
}

QList<QAction*> KeyBindings::rivalsFor(const QAction& action, const QKeySequence& key) const {
  QList<QAction*> rivals;
  for (const Command& other : commands_) {
    if (other.action != &action && other.action->shortcuts().contains(key)) rivals << other.action;
  }
  return rivals;
}

bool KeyBindings::isReserved(const QKeySequence& key) const {
  return !key.isEmpty() && reserved_.contains(key);
}

void KeyBindings::bind(QAction& action, const QList<QKeySequence>& keys) const {
  QList<QAction*> changed{&action};
  for (const QKeySequence& key : keys) {
    for (QAction* rival : rivalsFor(action, key)) {
      takeFrom(*rival, key);
      changed << rival;
    }
  }
  setKeys(action, keys);
  Settings settings;
  for (const QAction* each : std::as_const(changed)) {
    const bool usual = each->shortcuts() == usualKeysOf(*each);
    settings.setKeysOf(
        each->objectName(),
        usual ? std::nullopt : std::optional(QKeySequence::listToString(each->shortcuts())));
  }
}

void KeyBindings::resetAll() {
  Settings settings;
  for (const auto& [action, menu] : commands_) {
    setKeys(*action, usualKeysOf(*action));
    settings.setKeysOf(action->objectName(), std::nullopt);
  }
}

}  // namespace lifescope::ui
