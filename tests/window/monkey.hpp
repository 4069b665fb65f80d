#pragma once

#include <QWidget>
#include <filesystem>
#include <random>
#include <string>

#include "app/shell/main_window.hpp"

namespace lifescope::test {

/// Does at random what a user could do next, without waiting for anything to finish.
class Monkey {
 public:
  /// It opens and saves files only in `folder`.
  Monkey(unsigned seed, std::filesystem::path folder);

  /// Says what it did.
  std::string move(ui::MainWindow& window);
  bool chance(int percent) { return below(100) < percent; }
  int below(qsizetype count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }

 private:
  template <typename Items>
  auto oneOf(const Items& items) {
    return items[below(std::ssize(items))];
  }
  QPoint placeIn(const QWidget& widget) {
    return {below(widget.width() + 1), below(widget.height() + 1)};
  }

  std::string answer(QWidget& dialog);
  std::string triggerAction(QWidget& window);
  std::string rearrange(QWidget& window);
  std::string useBoard(ui::BoardView& board);
  std::string useControl(QWidget& parent);
  std::string operate(QWidget& control);

  std::mt19937 random_;
  std::filesystem::path folder_;
};

}  // namespace lifescope::test
