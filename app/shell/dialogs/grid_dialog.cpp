#include "app/shell/dialogs/grid_dialog.hpp"

#include <QComboBox>
#include <algorithm>
#include <array>
#include <bit>

#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

struct Kind {
  const char* name;
  Topology topology;
  bool hasWidth;
  bool hasHeight;
  const char* explanation;

  bool hasShift() const {
    return hasWidth && hasHeight &&
           (topology == Topology::Torus || topology == Topology::KleinBottle);
  }
};

constexpr auto kKinds = std::to_array<Kind>({
    {"Unbounded plane", Topology::Plane, false, false, "It has no edges."},
    {"Torus", Topology::Torus, true, true,
     "Opposite edges are joined, so what leaves on one side comes back on the other."},
    {"Bounded plane", Topology::Plane, true, true, "Everything beyond the edges stays dead."},
    {"Horizontal tube", Topology::Torus, false, true,
     "Endless to the left and right, with the top joined to the bottom."},
    {"Vertical tube", Topology::Torus, true, false,
     "Endless upward and downward, with the left joined to the right."},
    {"Horizontal strip", Topology::Plane, false, true,
     "Endless to the left and right, and dead above and below."},
    {"Vertical strip", Topology::Plane, true, false,
     "Endless upward and downward, and dead to either side."},
    {"Klein bottle", Topology::KleinBottle, true, true,
     "Opposite edges are joined, one pair with a twist that mirrors what crosses it."},
    {"Cross-surface", Topology::CrossSurface, true, true,
     "Both pairs of opposite edges are joined with a twist."},
    {"Sphere", Topology::Sphere, true, true,
     "A square whose top is joined to its left, and its right to its bottom."},
});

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
  const Grid::Shape& shape = laws.grid.shape();
  auto* dialog = new FormDialog(&window, "Grid", "Change the Grid");
  QComboBox* kinds = dialog->addField("&Shape", new QComboBox);
  QSpinBox* width = dialog->addNumber("&Width", 1, kLongestSide,
                                      proposedSide(shape.width, cells.left, cells.right));
  QSpinBox* height = dialog->addNumber("&Height", 1, kLongestSide,
                                       proposedSide(shape.height, cells.top, cells.bottom));
  QComboBox* edges = dialog->addField("&Edges", new QComboBox);
  QSpinBox* shift =
      dialog->addNumber("Shi&ft", -kLongestSide, kLongestSide, static_cast<int>(shape.shift));
  for (const Kind& kind : kKinds) {
    kinds->addItem(kind.name);
    if (kind.topology == shape.topology && kind.hasWidth == (shape.width != 0) &&
        kind.hasHeight == (shape.height != 0)) {
      kinds->setCurrentIndex(kinds->count() - 1);
    }
  }
  edges->addItems({"", ""});
  edges->setCurrentIndex(static_cast<int>(shape.marked));
  shift->setToolTip("How far along those edges a cell moves when it crosses them");
  const auto grid = [=] {
    const Kind& kind = kKinds.at(kinds->currentIndex());
    const QSpinBox* second = kind.topology == Topology::Sphere ? width : height;
    return Grid({kind.topology, kind.hasWidth ? width->value() : 0,
                 kind.hasHeight ? second->value() : 0, static_cast<Edges>(edges->currentIndex()),
                 kind.hasShift() ? shift->value() : 0});
  };
  dialog->explain([=, rule = laws.rule] {
    const Kind& kind = kKinds.at(kinds->currentIndex());
    width->setEnabled(kind.hasWidth);
    height->setEnabled(kind.hasHeight && kind.topology != Topology::Sphere);
    edges->setEnabled(kind.hasShift() &&
                      (kind.topology == Topology::KleinBottle || shift->value() != 0));
    shift->setEnabled(kind.hasShift());
    const QString verb = kind.topology == Topology::KleinBottle ? "Twist" : "Shift";
    edges->setItemText(0, verb + " the top and bottom");
    edges->setItemText(1, verb + " the left and right");
    Laws{rule, grid()}.check();
    const QString suffix = qt(grid().suffix());
    return kind.explanation + (suffix.isEmpty() ? "" : " After a rule, this is written " + suffix);
  });
  dialog->ask(context, [=] { chosen(grid()); });
}

}  // namespace lifescope::ui
