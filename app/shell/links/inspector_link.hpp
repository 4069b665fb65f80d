#pragma once

#include <QObject>
#include <QTimer>
#include <map>
#include <memory>

#include "app/inspector/census_panel.hpp"
#include "app/inspector/inspector_panel.hpp"
#include "app/shell/board_tabs.hpp"

namespace lifescope::ui {

/// Identifies boards and takes their censuses, and keeps what was found for each in the panels.
/// While the inspector is on show, it follows the selection and the edits by itself.
class InspectorLink : public QObject {
  Q_OBJECT

 public:
  InspectorLink(BoardTabs& tabs, QMenu* menu);

  /// These are for whoever has room for them to own.
  InspectorPanel* inspector() { return inspector_; }
  CensusPanel* census() { return census_; }

 Q_SIGNALS:
  /// A result is about to appear in it.
  void wanted(QWidget* panel);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  struct Findings {
    std::shared_ptr<const Inspection> inspection;
    std::shared_ptr<const Census> census;
  };
  /// All that the panels' contents depend on.
  using Shown = std::tuple<QString, Look, OwnColours, bool>;

  Findings& findingsOn(BoardPage& page);
  void inspect(Jobs& jobs, std::optional<Generation> limit, bool thenFollow = false);
  void inspectUnasked();
  void settle();
  void toggleFollowing();
  void showObjects(std::size_t tally);
  void refresh();

  BoardTabs& tabs_;
  InspectorPanel* inspector_ = new InspectorPanel;
  CensusPanel* census_ = nullptr;
  QAction* following_ = nullptr;
  std::map<const QObject*, Findings> findings_;  // by page
  Findings shownFindings_;
  std::optional<Shown> shown_;
  bool shownAsEarlier_ = false;
  QTimer delay_;
  Jobs unasked_;  // apart, so that they show no progress and give no notices
};

}  // namespace lifescope::ui
