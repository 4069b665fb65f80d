#pragma once

#include <QMenuBar>
#include <vector>

#include "app/widgets/actions.hpp"

namespace lifescope::ui {

/// The keys of the menus' actions, with those that the user has changed.
class KeyBindings {
 public:
  /// Gives the actions their stored keys. A stored key takes the place of another action's usual
  /// one.
  explicit KeyBindings(const QMenuBar& menus);

  const std::vector<Command>& commands() const { return commands_; }
  /// The others that the key would clash with.
  QList<QAction*> rivalsFor(const QAction& action, const QKeySequence& key) const;
  /// Whether the board or the menus need it for themselves.
  bool isReserved(const QKeySequence& key) const;
  /// Any rival loses the key. The change is stored.
  void bind(QAction& action, const QList<QKeySequence>& keys) const;
  void resetAll();

 private:
  std::vector<Command> commands_;
  QList<QKeySequence> reserved_;
};

}  // namespace lifescope::ui
