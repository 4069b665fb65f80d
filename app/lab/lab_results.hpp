#pragma once

#include <QTabWidget>

#include "app/lab/argument_table.hpp"
#include "app/lab/result_view.hpp"
#include "app/lab/roofline_page.hpp"
#include "app/lab/version_page.hpp"
#include "app/lab/wrong_map.hpp"
#include "app/widgets/translation.hpp"

namespace lifescope::ui {

/// The pages beside the lab's editor.
class LabResults : public QTabWidget {
 public:
  LabResults();

  /// All but the versions.
  void clearPages();
  void showMessage(const QString& text, bool isError);
  void showVerdict(const lab::Trial& trial, const lab::Verdict& verdict);
  void showSweep(const std::vector<lab::Trial::Candidate>& candidates, bool turnToIt);

  ResultView& text() { return *text_; }
  ArgumentTable& arguments() { return *arguments_; }
  RooflinePage& roofline() { return *roofline_; }
  VersionPage& versions() { return *versions_; }

 private:
  ResultView* text_ = new ResultView;
  WrongMap* map_ = new WrongMap;
  ArgumentTable* arguments_ = new ArgumentTable;
  TrialChart* times_ = new TrialChart(Tr::tr("Times by size"),
                                      Tr::tr("Check a correct kernel (F7) to see its times beside "
                                             "the CPU's and the built-in kernel's."));
  TrialChart* locals_ = new TrialChart(
      Tr::tr("Times by local size"),
      Tr::tr("Sweep (Shift+F7) to check and time the kernel in work-groups of each usual size."));
  RooflinePage* roofline_ = new RooflinePage;
  VersionPage* versions_ = new VersionPage;
};

}  // namespace lifescope::ui
