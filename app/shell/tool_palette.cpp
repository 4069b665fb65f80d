#include "app/shell/tool_palette.hpp"

#include <array>

#include "app/shell/dialogs/fill_dialog.hpp"
#include "app/widgets/keys.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

constexpr auto kBrushes =
    std::to_array<Coord>({1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 24, 32, 48, 64, 128, 256});

enum Bar { kDrawingBar, kSelectingBar, kPastingBar };

}  // namespace

ToolPalette::ToolPalette(BoardTabs& tabs, const Menus& menus, const EditCommands& edit)
    : tabs_(tabs) {
  addTools(menus.tools);
  addOptions(menus);
  addBars(edit);
  strip_->setOrientation(Qt::Vertical);
  strip_->setIconSize({20, 20});
  strip_->addActions(tools_->actions());
  bars_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);  // the tabs give way, not these
  tabs.addBesideTabs(bars_);
  connect(&tabs, &BoardTabs::currentChanged, this, &ToolPalette::apply);
  connect(&tabs, &BoardTabs::changed, this, &ToolPalette::showSuitableBar);
  apply();
}

void ToolPalette::addTools(QMenu* menu) {
  const auto choose = [this](int index) {
    options_.kind = static_cast<ToolKind>(index);
    if (options_.draws() && options_.kind >= ToolKind::Line) lastShape_ = options_.kind;
    apply();
    tabs_.view().setFocus();
  };
  tools_ = addChoices(
      menu,
      {{"&Pencil", "F2", "Draw cells, or erase if the stroke starts on a live one", "pencil"},
       {"&Eraser", "E", "Erase cells", "eraser"},
       {"&Line", "L", "Draw a line; with Shift, straight or diagonal", "line"},
       {"&Rectangle", "R", "Draw a rectangle; with Shift, a square", "rectangle"},
       {"Ell&ipse", "O", "Draw an ellipse; with Shift, a circle", "ellipse"},
       {"&Select", "F4", "Select a rectangle, or drag the selection; with Ctrl, a copy", "select"},
       {"Lass&o", "Shift+F4", "Select by drawing a loop, or drag the selection", "lasso"},
       {"P&an", "F5", "Drag the board; the middle and right buttons always do", "pan"}},
      0, choose);
  addAction(
      menu, {"&Next Shape", "F3", "Take the line, the rectangle and the ellipse in turn"}, [this] {
        auto index = static_cast<int>(lastShape_);
        if (options_.kind == lastShape_)
          index = lastShape_ == ToolKind::Ellipse ? static_cast<int>(ToolKind::Line) : index + 1;
        tools_->actions().at(index)->trigger();
      });
}

void ToolPalette::addOptions(const Menus& menus) {
  menus.tools->addSeparator();
  addAction(menus.tools, {"Lar&ger Brush", ".", "Draw and erase more widely"},
            [this] { resizeBrush(1); });
  addAction(menus.tools, {"S&maller Brush", ",", "Draw and erase more finely"},
            [this] { resizeBrush(-1); });
  needingStates_ = {
      addAction(menus.tools, {"Nex&t State", "N", "Draw in the rule's next state"},
                [this] { state_->advance(1); }),
      addAction(menus.tools, {"Pre&vious State", "Shift+N", "Draw in the rule's previous state"},
                [this] { state_->advance(-1); })};
  filled_ =
      addAction(menus.tools, {"&Filled Shapes", "Shift+F3", "Make rectangles and ellipses solid"},
                [this] { apply(); });
  filled_->setCheckable(true);

  std::vector<ActionText> kinds;
  for (const QString& name : symmetryNames()) {
    kinds.push_back({name, "",
                     kinds.empty()
                         ? "Draw each stroke once"
                         : "Repeat each stroke about the middle of the selection or of the view"});
  }
  symmetries_ = addChoices(addSubmenu(menus.tools, "S&ymmetry"), kinds, 0, [this](int index) {
    options_.symmetry = static_cast<Symmetry::Kind>(index);
    apply();
  });

  QMenu* modes = addSubmenu(menus.edit, "Paste &Mode");
  pasteModes_ =
      addChoices(modes,
                 {{"&Or", "", "Add the paste's live cells"},
                  {"&Copy", "", "Replace all that is under the paste"},
                  {"&Xor", "", "Flip the cells under the paste's live ones"},
                  {"&And", "", "Under the paste, keep only cells that are alive in both"}},
                 0, [this](int index) {
                   options_.pasteMode = static_cast<PasteMode>(index);
                   apply();
                 });
  modes->addSeparator();
  addAction(modes, {"&Next Paste Mode", "Shift+M", "Take the modes in turn: Or, Copy, Xor, And"},
            [this] {
              const QList<QAction*> all = pasteModes_->actions();
              all.at((static_cast<int>(options_.pasteMode) + 1) % all.size())->trigger();
            });
}

QToolBar* ToolPalette::addBar(const QString& name) {
  auto* bar = new QToolBar(name);
  bar->setIconSize({18, 18});
  bar->layout()->setContentsMargins({});
  auto* page = new QWidget;
  auto* layout = new QHBoxLayout(page);
  layout->setContentsMargins(0, 1, 4, 1);
  layout->addStretch(1);
  layout->addWidget(bar);
  bars_->addWidget(page);
  return bar;
}

QComboBox* ToolPalette::listOf(QActionGroup* group, const QString& name) {
  auto* list = new QComboBox;
  list->setAccessibleName(name);
  list->setToolTip(name);
  list->setFocusPolicy(Qt::TabFocus);
  keepPopupKeys(*list);
  for (const QAction* action : group->actions()) {
    list->addItem(action->iconText());
    list->setItemData(list->count() - 1, action->toolTip(), Qt::ToolTipRole);
  }
  connect(list, &QComboBox::activated, this, [this, group](int index) {
    group->actions().at(index)->trigger();
    tabs_.view().setFocus();
  });
  connect(group, &QActionGroup::triggered, list, [list, group](QAction* action) {
    list->setCurrentIndex(static_cast<int>(group->actions().indexOf(action)));
  });
  return list;
}

void ToolPalette::addBars(const EditCommands& edit) {
  const int letter = bars_->fontMetrics().averageCharWidth();
  brush_->setAccessibleName("Brush");
  brush_->setToolTip("The brush's diameter in cells (, and .)");
  brush_->setRange(0, static_cast<int>(kBrushes.size()) - 1);
  brush_->setPageStep(1);
  brush_->setFixedWidth(12 * letter);
  brush_->setFocusPolicy(Qt::TabFocus);
  brushLabel_->setContentsMargins(5, 0, 0, 0);
  brushLabel_->setFixedWidth(6 * letter);
  filledBox_->setToolTip(filled_->toolTip());
  filledBox_->setFocusPolicy(Qt::TabFocus);
  connect(brush_, &QSlider::valueChanged, this, &ToolPalette::apply);
  connect(filledBox_, &QCheckBox::clicked, filled_, &QAction::trigger);
  connect(state_, &QComboBox::currentIndexChanged, this, &ToolPalette::apply);
  connect(state_, &QComboBox::activated, this, [this] { tabs_.view().setFocus(); });
  QToolBar* drawing = addBar("Drawing");
  stateInBar_ = drawing->addWidget(state_);
  for (QWidget* control :
       std::initializer_list<QWidget*>{caption("Brush"), brush_, brushLabel_, filledBox_,
                                       caption("Symmetry"), listOf(symmetries_, "Symmetry")}) {
    drawing->addWidget(control);
  }

  QToolBar* selecting = addBar("Selecting");
  selecting->addActions(edit.turnActions());
  selecting->addSeparator();
  selecting->addActions(edit.selectionActions());

  QToolBar* pasting = addBar("Pasting");
  QLabel* hint = caption("Shift-click stamps");
  hint->setToolTip("A click lands the paste. With Shift it goes on floating. Esc drops it.");
  hint->setForegroundRole(QPalette::PlaceholderText);
  pasting->addWidget(hint);
  pasting->addActions(edit.turnActions());
  pasting->addWidget(caption("Mode"));
  pasting->addWidget(listOf(pasteModes_, "Paste mode"));
}

void ToolPalette::resizeBrush(int notches) {
  brush_->setValue(brush_->value() + notches);
}

void ToolPalette::apply() {
  options_.brush = kBrushes.at(brush_->value());
  options_.filled = filled_->isChecked();
  options_.state = state_->state();
  brushLabel_->setNum(static_cast<int>(options_.brush));
  filledBox_->setChecked(options_.filled);
  filledBox_->setEnabled(options_.kind == ToolKind::Rectangle ||
                         options_.kind == ToolKind::Ellipse);
  tabs_.view().setOptions(options_);
  showSuitableBar();
}

void ToolPalette::showSuitableBar() {
  const Rule& rule = tabs_.document().laws().rule;
  state_->setRule(rule, tabs_.view().theme());
  stateInBar_->setVisible(rule.states() > 2);
  for (QAction* action : std::as_const(needingStates_)) action->setEnabled(rule.states() > 2);
  const Bar forTool = options_.draws() ? kDrawingBar : kSelectingBar;
  bars_->setCurrentIndex(tabs_.view().paste() != nullptr ? kPastingBar : forTool);
}

}  // namespace lifescope::ui
