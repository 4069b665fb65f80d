#include "app/shell/tool_palette.hpp"

#include <array>

#include "app/widgets/choice_list.hpp"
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
  bars_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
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
      {{"pencil", Tr::tr("&Pencil"), "F2",
        Tr::tr("Draw cells, or erase if the stroke starts on a live one"), "pencil"},
       {"eraser", Tr::tr("&Eraser"), "E", Tr::tr("Erase cells"), "eraser"},
       {"line", Tr::tr("&Line"), "L", Tr::tr("Draw a line; with Shift, straight or diagonal"),
        "line"},
       {"rectangle", Tr::tr("&Rectangle"), "R", Tr::tr("Draw a rectangle; with Shift, a square"),
        "rectangle"},
       {"ellipse", Tr::tr("Ell&ipse"), "O", Tr::tr("Draw an ellipse; with Shift, a circle"),
        "ellipse"},
       {"select", Tr::tr("&Select"), "F4",
        Tr::tr("Select a rectangle, or drag the selection; with Ctrl, a copy"), "select"},
       {"lasso", Tr::tr("Lass&o"), "Shift+F4",
        Tr::tr("Select by drawing a loop, or drag the selection"), "lasso"},
       {"pan", Tr::tr("P&an"), "F5",
        Tr::tr("Drag the board; the middle and right buttons always do"), "pan"}},
      0, choose);
  addAction(menu,
            {"next-shape", Tr::tr("&Next Shape"), "F3",
             Tr::tr("Take the line, the rectangle and the ellipse in turn")},
            [this] {
              auto index = static_cast<int>(lastShape_);
              if (options_.kind == lastShape_)
                index =
                    lastShape_ == ToolKind::Ellipse ? static_cast<int>(ToolKind::Line) : index + 1;
              tools_->actions().at(index)->trigger();
            });
}

void ToolPalette::addOptions(const Menus& menus) {
  menus.tools->addSeparator();
  addAction(menus.tools,
            {"larger-brush", Tr::tr("Lar&ger Brush"), ".", Tr::tr("Draw and erase more widely")},
            [this] { resizeBrush(1); });
  addAction(menus.tools,
            {"smaller-brush", Tr::tr("S&maller Brush"), ",", Tr::tr("Draw and erase more finely")},
            [this] { resizeBrush(-1); });
  needingStates_ = {
      addAction(menus.tools,
                {"next-state", Tr::tr("Nex&t State"), "N", Tr::tr("Draw in the rule's next state")},
                [this] { state_->advance(1); }),
      addAction(menus.tools,
                {"previous-state", Tr::tr("Pre&vious State"), "Shift+N",
                 Tr::tr("Draw in the rule's previous state")},
                [this] { state_->advance(-1); })};
  filled_ = addAction(menus.tools,
                      {"filled-shapes", Tr::tr("&Filled Shapes"), "Shift+F3",
                       Tr::tr("Make rectangles and ellipses solid")},
                      [this] { apply(); });
  filled_->setCheckable(true);

  std::vector<ActionText> kinds;
  for (const QString& name : symmetryNames()) {
    kinds.push_back(
        {"symmetry-" + QString::number(kinds.size()), name, "",
         kinds.empty()
             ? Tr::tr("Draw each stroke once")
             : Tr::tr("Repeat each stroke about the middle of the selection or of the view")});
  }
  symmetries_ =
      addChoices(addSubmenu(menus.tools, Tr::tr("S&ymmetry")), kinds, 0, [this](int index) {
        options_.symmetry = static_cast<Symmetry::Kind>(index);
        apply();
      });

  QMenu* modes = addSubmenu(menus.edit, Tr::tr("Paste &Mode"));
  pasteModes_ = addChoices(
      modes,
      {{"paste-or", Tr::tr("&Or"), "", Tr::tr("Add the paste's live cells")},
       {"paste-copy", Tr::tr("&Copy"), "", Tr::tr("Replace all that is under the paste")},
       {"paste-xor", Tr::tr("&Xor"), "", Tr::tr("Flip the cells under the paste's live ones")},
       {"paste-and", Tr::tr("&And"), "",
        Tr::tr("Under the paste, keep only cells that are alive in both")}},
      0, [this](int index) {
        options_.pasteMode = static_cast<PasteMode>(index);
        apply();
      });
  modes->addSeparator();
  addAction(modes,
            {"next-paste-mode", Tr::tr("&Next Paste Mode"), "Shift+M",
             Tr::tr("Take the modes in turn: Or, Copy, Xor, And")},
            [this] {
              const QList<QAction*> all = pasteModes_->actions();
              all.at((static_cast<int>(options_.pasteMode) + 1) % all.size())->trigger();
            });
}

ControlBar* ToolPalette::addBar(const QString& name) {
  auto* bar = new ControlBar(name);
  bar->setIconSize({18, 18});
  bar->layout()->setContentsMargins({});
  bars_->addWidget(bar);
  return bar;
}

void ToolPalette::addBars(const EditCommands& edit) {
  const int letter = bars_->fontMetrics().averageCharWidth();
  brush_->setAccessibleName(Tr::tr("Brush"));
  brush_->setToolTip(Tr::tr("The brush's diameter in cells (, and .)"));
  brush_->setRange(0, static_cast<int>(kBrushes.size()) - 1);
  brush_->setPageStep(1);
  brush_->setFixedWidth(10 * letter);
  brush_->setFocusPolicy(Qt::TabFocus);
  brushLabel_->setContentsMargins(5, 0, 0, 0);
  brushLabel_->setFixedWidth(5 * letter);
  filledBox_->setToolTip(filled_->toolTip());
  filledBox_->setFocusPolicy(Qt::TabFocus);
  connect(brush_, &QSlider::valueChanged, this, &ToolPalette::apply);
  connect(filledBox_, &QCheckBox::clicked, filled_, &QAction::trigger);
  connect(state_, &QComboBox::currentIndexChanged, this, &ToolPalette::apply);
  connect(state_, &QComboBox::activated, this, [this] { tabs_.view().setFocus(); });
  ControlBar* drawing = addBar(Tr::tr("Drawing"));
  stateInBar_ = drawing->addWidget(state_);
  drawing->addCaptioned(Tr::tr("Brush"), brush_);
  drawing->addWidget(brushLabel_);
  drawing->addWidget(filledBox_);
  drawing->addCaptioned(Tr::tr("Symmetry"), listOf(symmetries_, Tr::tr("Symmetry"), tabs_));

  QToolBar* selecting = addBar(Tr::tr("Selecting"));
  selecting->addActions(edit.turnActions());
  selecting->addSeparator();
  selecting->addActions(edit.selectionActions());

  ControlBar* pasting = addBar(Tr::tr("Pasting"));
  pasting->addActions(edit.turnActions());
  pasting->addCaptioned(Tr::tr("Mode"), listOf(pasteModes_, Tr::tr("Paste mode"), tabs_));
  QLabel* hint = pasting->addCaption(Tr::tr("Shift-click stamps"));
  hint->setToolTip(
      Tr::tr("A click lands the paste. With Shift it goes on floating. Esc drops it."));
  hint->setForegroundRole(QPalette::PlaceholderText);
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
