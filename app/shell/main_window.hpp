#pragma once

#include <QMainWindow>
#include <QPushButton>
#include <optional>

#include "board/board_view.hpp"
#include "compare/step_time_panel.hpp"
#include "devices/device_panel.hpp"
#include "document/document.hpp"
#include "shell/actions.hpp"
#include "shell/engine_control.hpp"
#include "shell/file_commands.hpp"
#include "shell/notice_bar.hpp"
#include "shell/rule_control.hpp"
#include "shell/speed_control.hpp"
#include "shell/status_bar.hpp"

namespace lifescope::ui {

/// What a window starts with. With no file, soup or laws, it is the welcome pattern, running.
struct Launch {
  QString file{};
  std::optional<Soup> soup{};
  std::optional<Laws> laws{};
  EngineChoice engine{};
  bool run = false;
  DeviceSource devices = discoverOnce();
};

/// Puts the panels and controls around one document, and connects them.
class MainWindow : public QMainWindow {
 public:
  explicit MainWindow(const Launch& launch);
  ~MainWindow() override;

  Document& document() { return document_; }
  BoardView& board() { return *board_; }

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void arrangePanels();
  void fillToolBar();
  void connectDocument();
  void connectWindowActions();
  void connectLawControls();
  void connectRunControls();
  void connectViewActions();
  void listDevices(const DeviceSource& source);
  void start(const Launch& launch);

  void showStatus();
  void setRunning(bool running);
  void showAbout();

  Document document_;
  Actions actions_{*menuBar()};
  BoardView* board_ = new BoardView(document_);
  FileCommands files_{*this, *board_, document_, actions_};
  NoticeBar* notices_ = new NoticeBar;
  DevicePanel* devices_ = new DevicePanel;
  StepTimePanel* stepTimes_ = new StepTimePanel;
  SpeedControl* speed_ = new SpeedControl;
  RuleControl* rule_ = new RuleControl;
  QPushButton* grid_ = new QPushButton;
  EngineControl* engine_ = new EngineControl;
  StatusBar* status_ = new StatusBar([this] { document_.tasks().cancelAll(); });
  Tasks discovery_;

  QByteArray firstLayout_;
  Laws chartedLaws_;
  /// What was last asked for, which a second press of Return must undo even before it has begun.
  bool running_ = false;
  Ticket runTicket_ = 0;
  bool mayClose_ = false;
};

}  // namespace lifescope::ui
