#pragma once

#include <QMainWindow>
#include <memory>
#include <optional>

#include "app/devices/discovery.hpp"
#include "app/shell/board_tabs.hpp"
#include "core/life/soup.hpp"

namespace lifescope::ui {

/// What a window starts with. They open beside the last run's tabs. With nothing at all, it is the
/// welcome pattern, running.
struct Launch {
  QStringList files{};
  std::optional<Soup> soup{};
  std::optional<Laws> laws{};
  EngineChoice engine{};
  bool run = false;
  DeviceFinder findDevices = devices::Survey::take;
};

/// Puts the commands, controls and panels around the boards.
class MainWindow : public QMainWindow {
 public:
  explicit MainWindow(const Launch& launch);
  ~MainWindow() override;

  BoardTabs& tabs() { return *tabs_; }
  /// Those of the current tab.
  Document& document() { return tabs_->document(); }
  BoardView& board() { return tabs_->view(); }
  /// The work that belongs to no board yet, such as opening one.
  Jobs& jobs() { return jobs_; }

  /// For when the program has to end without asking. It takes no more input, and calls `then` once
  /// each board with unsaved edits has them all in its recovery copy, and all saves have ended.
  void keepEdits(const std::function<void()>& then);

 protected:
  void closeEvent(QCloseEvent* event) override;
  void changeEvent(QEvent* event) override;
  void customEvent(QEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  struct Parts;

  void arrange();

  void addWindowActions();
  void addHelp();
  void connectStatus();
  void start(const Launch& launch);
  /// Stores what the next start is to find.
  void remember();

  BoardTabs* tabs_ = nullptr;
  QWidget* controls_ = nullptr;
  Jobs jobs_;
  std::unique_ptr<Parts> parts_;
  bool mayClose_ = false;
  bool toldOfSettings_ = false;
};

}  // namespace lifescope::ui
