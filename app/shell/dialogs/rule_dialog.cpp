#include "app/shell/dialogs/rule_dialog.hpp"

#include <QHBoxLayout>

#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

bool livesInEveryShape(const NearTable& rule, bool alive, int count) {
  for (Cells3x3 square = 0; square < kArrangements; ++square) {
    const bool fits = ((square & kCentre) != 0) == alive &&
                      std::popcount(square & neighboursIn(rule.neighbourhood)) == count;
    if (fits && !rule.transitions[square]) return false;
  }
  return count <= rule.neighbourCount();
}

/// "3, 5-9": the numbers of neighbours with which a cell lives.
QString countsOf(const Rule& rule, bool alive) {
  const WideCounts* wide = rule.counts();
  const int most = wide != nullptr ? wide->neighbourCount() : rule.table()->neighbourCount();
  const auto lives = [&](int count) {
    if (count > most) return false;
    return wide != nullptr ? wide->lives(alive, count)
                           : livesInEveryShape(*rule.table(), alive, count);
  };
  QStringList runs;
  for (int low = 0; low <= most; ++low) {
    if (!lives(low)) continue;
    int high = low;
    while (lives(high + 1)) ++high;
    runs << QString::number(low) + (high == low ? "" : "-" + QString::number(high));
    low = high;
  }
  return runs.join(", ");
}

bool isLargerThanLife(const Rule& rule) {
  return rule.as<families::LargerThanLife>() != nullptr;
}

}  // namespace

RuleDialog::RuleDialog(QWidget* parent, const Laws& laws)
    : FormDialog(parent, Tr::tr("Rule"), Tr::tr("Change the Rule")),
      before_(laws),
      neighbourhood_(addField(Tr::tr("&Neighbourhood"), new QComboBox)),
      range_(addNumber(Tr::tr("&Range"), 1, WideCounts::kLongestRange, laws.rule.range())),
      states_(addNumber(Tr::tr("&States"), 2, Definition::kMostStates,
                        laws.rule.withHistory(false).states())),
      history_(addField(Tr::tr("&History"), new QCheckBox(Tr::tr("Show where cells have lived")))) {
  const Rule& rule = laws.rule;
  if (!isLargerThanLife(rule)) near_ = *rule.table();
  neighbourhood_->addItems({Tr::tr("Moore: a square"), Tr::tr("Von Neumann: a diamond"),
                            Tr::tr("Hexagonal"), Tr::tr("Circular")});
  neighbourhood_->setCurrentIndex(static_cast<int>(rule.neighbourhood()));
  history_->setChecked(rule.as<families::History>() != nullptr);
  birth_->setText(countsOf(rule, false));
  survival_->setText(countsOf(rule, true));
  pages_->addWidget(conditionsPage());
  pages_->addWidget(countsPage());
  addWide(pages_);

  connect(neighbourhood_, &QComboBox::currentIndexChanged, this, &RuleDialog::changeNeighbourhood);
  explain([this] {
    for (ConditionGrid* grid : grids_) grid->setRule(near_);
    pages_->setCurrentIndex(isWide() ? 1 : 0);
    const Rule now = this->laws().rule;
    return qt(now.text() + "\n" + now.explanation());
  });
  changeNeighbourhood();
}

QWidget* RuleDialog::conditionsPage() {
  auto* page = new QWidget;
  auto* layout = new QHBoxLayout(page);
  layout->setContentsMargins({});
  const auto clicked = [this](const Transitions& squares, bool lives) {
    near_.transitions = lives ? near_.transitions | squares : near_.transitions & ~squares;
    birth_->setText(countsOf(Rule::of(near_), false));
    survival_->setText(countsOf(Rule::of(near_), true));
    explainAgain();
  };
  for (const bool alive : {false, true})
    layout->addWidget(grids_.emplace_back(new ConditionGrid(alive, clicked)));
  return page;
}

QWidget* RuleDialog::countsPage() {
  auto* page = new QGroupBox(Tr::tr("Numbers of live neighbours, never counting the cell itself"));
  auto* form = new QFormLayout(page);
  form->addRow(Tr::tr("Is &born with"), birth_);
  form->addRow(Tr::tr("Sur&vives with"), survival_);
  birth_->setPlaceholderText(Tr::tr("For example 34-45, 50"));
  birth_->setAccessibleName(Tr::tr("Birth"));
  survival_->setAccessibleName(Tr::tr("Survival"));
  return page;
}

Neighbourhood RuleDialog::neighbourhood() const {
  return static_cast<Neighbourhood>(neighbourhood_->currentIndex());
}

bool RuleDialog::isWide() const {
  if (neighbourhood() == Neighbourhood::Hexagonal) return false;
  return range_->value() > 1 || neighbourhood() == Neighbourhood::Circular ||
         (isLargerThanLife(before_.rule) && before_.rule.range() == 1);
}

void RuleDialog::changeNeighbourhood() {
  if (neighbourhood() != Neighbourhood::Circular && neighbourhood() != near_.neighbourhood) {
    // Counts carry over, and shapes cannot.
    const NearTable old = std::exchange(near_, {{}, neighbourhood()});
    for (Cells3x3 square = 0; square < kArrangements; ++square) {
      near_.transitions[square] = livesInEveryShape(
          old, (square & kCentre) != 0, std::popcount(square & neighboursIn(neighbourhood())));
    }
  }
  range_->setEnabled(neighbourhood() != Neighbourhood::Hexagonal);
  explainAgain();
}

Laws RuleDialog::laws() const {
  std::string text = Rule::of(near_, states_->value()).text();
  if (isWide()) {
    constexpr std::string_view kShapes = "MNHC";
    text = QString("R%1,C%2,S%3,B%4,N%5")
               .arg(QString::number(range_->value()), QString::number(states_->value()),
                    survival_->text(), birth_->text(),
                    QString(kShapes.at(neighbourhood_->currentIndex())))
               .toStdString();
  }
  Laws laws{Rule::parse(text).withHistory(history_->isChecked()), before_.grid};
  // A rule that is left as it was keeps its spelling.
  const Rule& old = before_.rule;
  const auto essence = [](const Rule& each) {
    return std::tuple(each.range(), each.neighbourhood(), each.states(), countsOf(each, false),
                      countsOf(each, true));
  };
  if (isLargerThanLife(old) && isLargerThanLife(laws.rule) && essence(old) == essence(laws.rule))
    return before_;
  laws.check();
  return laws;
}

}  // namespace lifescope::ui
