#include "core/lab/binding.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "core/life/error.hpp"
#include "core/life/numbers.hpp"
#include "core/text/text.hpp"

#include <numeric>
#include <utility>

namespace lifescope::lab {
namespace {

Coord roundedUpTo(Coord value, Coord unit) {
  return divideRoundingUp(value, unit) * unit;
}

/// Across and down, before any rounding to groups.
Size itemsFor(const Binding& binding, Size board) {
  using enum Binding::Item;
  const auto [columns, rows] = binding.coversRim ? binding.stored(board) : board;
  return {binding.item == Cell || binding.item == Column ? columns / binding.cellsPerItem() : 1,
          binding.item == Cell || binding.item == Row
              ? divideRoundingUp<Coord>(rows, binding.rowsPerItem)
              : 1};
}

/// The work-items of a group that step cells, across and down.
Size steppedByAGroup(const Binding& binding) {
  opencl::Extent local = binding.local;
  for (std::size_t& side : local) side -= binding.overlap;
  local.resize(2, 1);
  if (binding.rowFirst || binding.item == Binding::Item::Row) std::swap(local[0], local[1]);
  return {static_cast<Coord>(local[0]), static_cast<Coord>(local[1])};
}

}  // namespace

std::string Size::text() const {
  return formatSigned(columns) + " × " + formatSigned(rows);
}

std::string Argument::text() const {
  return role == Role::Number ? fmt::format("{}", number)
                              : std::string(kRoleNames.at(static_cast<std::size_t>(role)));
}

bool Binding::has(Role role) const {
  return std::ranges::count(arguments, role, &Argument::role) +
             std::ranges::count(macros, role, &Argument::role) !=
         0;
}

void Binding::check() const {
  // At the end of the settings line, it would make the next line a comment too.
  if (trimmed(options).ends_with('\\')) throw Error("the options cannot end in a backslash");
  const opencl::WorkSize work = opencl::WorkSize(opencl::Extent(dimensions, 1)).withLocal(local);
  if (!offset.empty()) work.withOffset(offset);
  if (overlap != 0 && (local.empty() || std::cmp_less_equal(std::ranges::min(local), overlap)))
    throw Error("groups that overlap need a local size that is larger than the overlap");
  if (size && size->cells() > kMostCells)
    throw Error("its size is over the area of a square of side 16,384");
  if (packed && rim != Rim::None) throw Error("a bit-packed board can have no rim");
  if (columnsPerItem != 1 && (packed || coversRim))
    throw Error("a packed board, or a range over the rim, takes no columns setting");
  if (!fillers.empty() && rim == Rim::None) throw Error("there is no rim to fill");
}

Size Binding::suited(Size wanted, bool wholeGroups) const {
  if (size) return *size;
  const Size group = wholeGroups ? steppedByAGroup(*this) : Size{1, 1};
  const Coord rimItems = coversRim ? stored({}).columns : 0;
  Coord across = std::lcm<Coord>(group.columns * cellsPerItem(), packed ? 32 : 1);
  Coord down = wholeGroups ? group.rows * rowsPerItem : 1;
  if (square) {
    wanted.rows = wanted.columns;
    across = down = std::lcm(across, down);
  }
  return {roundedUpTo(wanted.columns + rimItems, across) - rimItems,
          roundedUpTo(wanted.rows + rimItems, down) - rimItems};
}

opencl::WorkSize Binding::workSize(Size board, const opencl::WorkLimits& limits) const {
  if (board.cells() > kMostCells)
    throw Error("a board of " + board.text() +
                " is too large: the limit is the area of a square of side 16,384");
  if (const Coord unit = std::max<Coord>(32, cellsPerItem()); packed && board.columns % unit != 0)
    throw Error(fmt::format("a bit-packed board's width must be a multiple of {}", unit));
  if (!packed && board.columns % columnsPerItem != 0)
    throw Error(fmt::format("the board's width must be a multiple of {}", columnsPerItem));
  const Size items = itemsFor(*this, board);
  const auto across = static_cast<std::size_t>(items.columns);
  const auto down = static_cast<std::size_t>(items.rows);
  opencl::Extent global{across, down};
  if (rowFirst) global = {down, across};
  if (dimensions == 1) global = {across * down};
  for (std::size_t axis = 0; (roundsUp || overlap != 0) && axis < local.size(); ++axis)
    global[axis] = divideRoundingUp(global[axis], local[axis] - overlap) * local[axis];
  opencl::WorkSize work(global);
  if (!offset.empty()) work = work.withOffset(offset);
  const opencl::WorkSize fitted = work.withLocal(local).fitted(limits);
  return local.empty() && limits.required.empty() ? work : fitted;
}

Numbers Binding::numbersFor(const Argument& argument, Size board,
                            const opencl::Extent& group) const {
  const Size told = rim == Rim::Counted ? stored(board) : board;
  const auto width = static_cast<double>(told.columns);
  const auto height = static_cast<double>(told.rows);
  switch (argument.role) {
    case Role::Width:
    case Role::Side:
      return {width};
    case Role::Height:
      return {height};
    case Role::WidthAndHeight:
      return {width, height, 1};
    case Role::HeightAndWidth:
      return {height, width, 1};
    case Role::CellCount:
      return {told.cells()};
    case Role::StoredWidth:
      return {static_cast<double>(stored(board).columns)};
    case Role::StoredHeight:
      return {static_cast<double>(stored(board).rows)};
    case Role::Words:
      return {width / static_cast<double>(cellsPerItem())};
    case Role::GroupWidth:
      return {group.empty() ? 1 : static_cast<double>(group.front())};
    case Role::GroupHeight:
      return {group.empty() ? 1 : static_cast<double>(group.back())};
    default:
      return {argument.number};
  }
}

std::string Binding::optionsFor(Size board) const {
  std::string all = options;
  for (const Argument& macro : macros)
    all += fmt::format(" -D {}={}", macro.name, numbersFor(macro, board, local).front());
  return all;
}

}  // namespace lifescope::lab
