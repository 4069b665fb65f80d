#include "app/shell/dialogs/grid_dialog.hpp"

#include <QComboBox>
#include <algorithm>
#include <array>
#include <bit>

#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

struct Kind {
  QString name;
  Topology topology;
  bool hasWidth;
  bool hasHeight;
  QString explanation;

  bool hasShift() const {
    return hasWidth && hasHeight &&
           (topology == Topology::Torus || topology == Topology::KleinBottle);
  }
};

std::vector<Kind> allKinds() {
  return {
      {Tr::tr("Unbounded plane"), Topology::Plane, false, false, Tr::tr("It has no edges.")},
      {Tr::tr("Torus"), Topology::Torus, true, true,
       Tr::tr("Opposite edges are joined, so what leaves on one side comes back on the other.")},
      {Tr::tr("Bounded plane"), Topology::Plane, true, true,
       Tr::tr("Everything beyond the edges stays dead.")},
      {Tr::tr("Horizontal tube"), Topology::Torus, false, true,
       Tr::tr("Endless to the left and right, with the top joined to the bottom.")},
      {Tr::tr("Vertical tube"), Topology::Torus, true, false,
       Tr::tr("Endless upward and downward, with the left joined to the right.")},
      {Tr::tr("Horizontal strip"), Topology::Plane, false, true,
       Tr::tr("Endless to the left and right, and dead above and below.")},
      {Tr::tr("Vertical strip"), Topology::Plane, true, false,
       Tr::tr("Endless upward and downward, and dead to either side.")},
      {Tr::tr("Klein bottle"), Topology::KleinBottle, true, true,
       Tr::tr("Opposite edges are joined, one pair with a twist that mirrors what crosses it.")},
      {Tr::tr("Cross-surface"), Topology::CrossSurface, true, true,
       Tr::tr("Both pairs of opposite edges are joined with a twist.")},
      {Tr::tr("Sphere"), Topology::Sphere, true, true,
       Tr::tr("A square whose top is joined to its left, and its right to its bottom.")},
  };
}

constexpr auto kLongestSide = static_cast<int>(Grid::kLongestSide);

/// The side as it is or, if it is infinite, a round one that holds the cells from `low` to `high`.
int proposedSide(Coord side, Coord low, Coord high) {
  const auto needed = static_cast<std::uint64_t>(2 * std::max({-low, high, Coord{64}}));
  return static_cast<int>(side != 0 ? side
                                    : std::min<std::uint64_t>(std::bit_ceil(needed), kLongestSide));
}

}  // namespace

void askForGrid(QWidget& window, const QObject& context, const Laws& laws, const Rect& cells,
                const std::function<void(const Grid&)>& chosen) {
  const std::vector<Kind> all = allKinds();
  const Grid::Shape& shape = laws.grid.shape();
  auto* dialog = new FormDialog(&window, Tr::tr("Grid"), Tr::tr("Change the Grid"));
  QComboBox* kinds = dialog->addField(Tr::tr("&Shape"), new QComboBox);
  QSpinBox* width = dialog->addNumber(Tr::tr("&Width"), 1, kLongestSide,
                                      proposedSide(shape.width, cells.left, cells.right));
  QSpinBox* height = dialog->addNumber(Tr::tr("&Height"), 1, kLongestSide,
                                       proposedSide(shape.height, cells.top, cells.bottom));
  QComboBox* edges = dialog->addField(Tr::tr("&Edges"), new QComboBox);
  QSpinBox* shift = dialog->addNumber(Tr::tr("Shi&ft"), -kLongestSide, kLongestSide,
                                      static_cast<int>(shape.shift));
  for (const Kind& kind : all) {
    kinds->addItem(kind.name);
    if (kind.topology == shape.topology && kind.hasWidth == (shape.width != 0) &&
        kind.hasHeight == (shape.height != 0)) {
      kinds->setCurrentIndex(kinds->count() - 1);
    }
  }
  edges->addItems({"", ""});
  edges->setCurrentIndex(static_cast<int>(shape.marked));
  shift->setToolTip(Tr::tr("How far along those edges a cell moves when it crosses them"));
  const auto grid = [=] {
    const Kind& kind = all.at(kinds->currentIndex());
    const QSpinBox* second = kind.topology == Topology::Sphere ? width : height;
    return Grid({kind.topology, kind.hasWidth ? width->value() : 0,
                 kind.hasHeight ? second->value() : 0, static_cast<Edges>(edges->currentIndex()),
                 kind.hasShift() ? shift->value() : 0});
  };
  dialog->explain([=, rule = laws.rule] {
    const Kind& kind = all.at(kinds->currentIndex());
    width->setEnabled(kind.hasWidth);
    height->setEnabled(kind.hasHeight && kind.topology != Topology::Sphere);
    edges->setEnabled(kind.hasShift() &&
                      (kind.topology == Topology::KleinBottle || shift->value() != 0));
    shift->setEnabled(kind.hasShift());
    const bool twists = kind.topology == Topology::KleinBottle;
    edges->setItemText(
        0, twists ? Tr::tr("Twist the top and bottom") : Tr::tr("Shift the top and bottom"));
    edges->setItemText(
        1, twists ? Tr::tr("Twist the left and right") : Tr::tr("Shift the left and right"));
    Laws{rule, grid()}.check();
    const QString suffix = qt(grid().suffix());
    return kind.explanation +
           (suffix.isEmpty() ? "" : ' ' + Tr::tr("After a rule, this is written %1").arg(suffix));
  });
  dialog->ask(context, [=] { chosen(grid()); });
}

}  // namespace lifescope::ui
