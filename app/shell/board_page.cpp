#include "app/shell/board_page.hpp"

#include "app/time/timeline_bar.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

constexpr const char* kRuleTopic = "pasted rule";

/// The whole of a finite grid, unless the pattern would be lost in it.
Rect areaToShow(const Board& board) {
  constexpr Coord kLargestGridShown = 512;
  const Rect grid = board.laws.grid.area();
  return std::max(grid.width(), grid.height()) <= kLargestGridShown ? grid : board.pattern.bounds();
}

}  // namespace

BoardPage::BoardPage(const SimulationSetup& setup, Origin origin)
    : origin_(origin), document_(setup) {
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addWidget(notices_);
  layout->addWidget(&view_, 1);
  layout->addWidget(new TimelineBar(document_));
  setFocusProxy(&view_);
  connect(&document_, &Document::noticed, notices_, &NoticeBar::add);
  connect(&view_, &BoardView::pasteCancelled, notices_, [this] { notices_->dismiss(kRuleTopic); });
  connect(&document_, &Document::disturbed, notices_,
          [this] { notices_->dismiss(Notice::kPassingTopic); });
  connect(&document_, &Document::statusChanged, notices_, [this] {
    const BoardStatus& status = document_.status();
    if (!status.preparing && std::exchange(stranded_, !status.engine) && status.engine)
      notices_->dismiss(Notice::kNoEngineTopic);
    if (std::exchange(automatic_, !status.choice.kind) && !automatic_)
      notices_->dismiss(Notice::kEngineTopic);
    if (!status.choice.custom && !document_.isBehind()) notices_->dismiss(Notice::kLabTopic);
  });
}

void BoardPage::open(const Opening& opening) {
  view_.navigator().showArea(areaToShow(opening.file.board));
  document_.show(opening);
}

void BoardPage::paste(const Cutting& cutting) {
  notices_->dismiss(Jobs::kFailureTopic);
  const Rule rule = cutting.rule.value_or(document_.laws().rule);
  view_.beginPaste(cutting.clip, rule);
  notices_->dismiss(kRuleTopic);
  if (rule == document_.laws().rule) return;
  const QString theirs = qt(rule.text());
  const auto adopt = [this, rule] {
    document_.changeLaws([rule](const Laws& laws) { return Laws{rule, laws.grid}; });
  };
  notices_->add({Notice::Severity::Information,
                 QString("The pasted pattern is for %1, and this board's rule is %2.")
                     .arg(theirs, qt(document_.laws().rule.text())),
                 {{"Change to " + theirs, adopt}},
                 kRuleTopic});
}

bool BoardPage::givesWayTo(Origin newcomer) const {
  if (document_.touched() || document_.saving()) return false;
  return origin_ == Origin::Welcome || (origin_ == Origin::Blank && newcomer != Origin::Blank) ||
         (origin_ == Origin::Library && newcomer == Origin::Library);
}

}  // namespace lifescope::ui
