#include "app/shell/dialogs/colours_dialog.hpp"

#include <QColorDialog>
#include <QHBoxLayout>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>

#include "app/theme/state_colours.hpp"
#include "app/widgets/form_dialog.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

class ColoursDialog : public FormDialog {
 public:
  ColoursDialog(QWidget& window, const Rule& rule, Look look, OwnColours before)
      : FormDialog(&window, Tr::tr("Colours"), Tr::tr("Keep the Colours")),
        rule_(rule),
        look_(std::move(look)),
        own_(std::move(before)) {
    list_->setAccessibleName(Tr::tr("States"));
    list_->setIconSize({36, 18});
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    for (int state = 0; state < rule.states(); ++state)
      list_->addItem(
          QString("%1  %2").arg(state).arg(qt(rule.meaningOf(static_cast<State>(state)).name)));
    list_->setCurrentRow(1);
    auto* row = new QWidget;
    (new QHBoxLayout(row))->setContentsMargins({});
    addButton(*row, Tr::tr("&Change…"), Tr::tr("Choose a colour for the selected states"),
              &ColoursDialog::change);
    addButton(*row, Tr::tr("&Blend"),
              Tr::tr("Fade from the first selected state's colour to the last one's"),
              &ColoursDialog::blend);
    addButton(*row, Tr::tr("&As the Theme"),
              Tr::tr("Give all the states the theme's colours again"), &ColoursDialog::forget);
    addWide(list_);
    addWide(row);
    connect(list_, &QListWidget::itemDoubleClicked, this, &ColoursDialog::change);
    explain([rule] {
      return Tr::tr("Every board with the rule %1 has these colours, whatever its theme.")
          .arg(qt(rule.text()));
    });
    refresh();
  }

  const OwnColours& colours() const { return own_; }

 private:
  void addButton(QWidget& row, const QString& text, const QString& tip,
                 void (ColoursDialog::*act)()) const {
    auto* button = new QPushButton(text);
    button->setToolTip(tip);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, act);
    row.layout()->addWidget(button);
  }

  StateColours shown() const { return stateColours(rule_, Theme::of(palette(), look_, own_)); }

  std::vector<State> selected() const {
    std::vector<State> states;
    for (int row = 0; row < list_->count(); ++row) {
      if (list_->item(row)->isSelected()) states.push_back(static_cast<State>(row));
    }
    return states;
  }

  void change() {
    if (selected().empty()) return;
    auto* picker = new QColorDialog(shown().at(selected().front()), this);
    picker->setAttribute(Qt::WA_DeleteOnClose);
    connect(picker, &QColorDialog::colorSelected, this, [this](const QColor& colour) {
      for (const State state : selected()) own_[state] = colour.rgb();
      refresh();
    });
    picker->open();
  }

  void blend() {
    const std::vector<State> states = selected();
    if (states.size() < 2) return;
    const StateColours colours = shown();
    const int first = states.front();
    const int last = states.back();
    for (int state = first; state <= last; ++state)
      own_[static_cast<State>(state)] =
          mixed(colours[first], colours[last], 1.0 * (state - first) / (last - first)).rgb();
    refresh();
  }

  void forget() {
    own_.clear();
    refresh();
  }

  void refresh() {
    const StateColours colours = shown();
    for (int state = 0; state < list_->count(); ++state) {
      QPixmap swatch(list_->iconSize() * devicePixelRatio());
      swatch.fill(palette().mid().color());
      QPainter(&swatch).fillRect(swatch.rect().adjusted(1, 1, -1, -1), QColor(colours[state]));
      QIcon icon(swatch);
      icon.addPixmap(swatch, QIcon::Selected);
      list_->item(state)->setIcon(icon);
    }
  }

  Rule rule_;
  Look look_;
  OwnColours own_;
  QListWidget* list_ = new QListWidget;
};

}  // namespace

void askForColours(QWidget& window, const Rule& rule, const Look& look, const OwnColours& before,
                   const std::function<void(const OwnColours&)>& chosen) {
  auto* dialog = new ColoursDialog(window, rule, look, before);
  dialog->ask(window, [dialog, chosen] { chosen(dialog->colours()); });
}

}  // namespace lifescope::ui
