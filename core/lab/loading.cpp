#include "core/lab/loading.hpp"

#include <CL/cl.h>
#include <fmt/format.h>
#include <algorithm>

#include "core/life/error.hpp"

namespace lifescope::lab {
namespace {

using drivers::questions::Call;
using drivers::questions::LoadCells;
using drivers::questions::Value;

std::uint32_t channelTypeOf(const Element& element) {
  using enum Element::Kind;
  if (element.lanes != 4 || (element.laneBytes != 1 && element.laneBytes != 4))
    throw Error("an image's type must be unorm4, uchar4, char4, uint4, int4 or float4");
  if (!element.isInteger()) return element.kind == Fraction ? CL_UNORM_INT8 : CL_FLOAT;
  if (element.laneBytes == 1) return element.kind == Signed ? CL_SIGNED_INT8 : CL_UNSIGNED_INT8;
  return element.kind == Signed ? CL_SIGNED_INT32 : CL_UNSIGNED_INT32;
}

Value valueFor(const Binding& binding, const Argument& argument, Size board,
               const opencl::Extent& group) {
  using enum Value::Kind;
  constexpr std::uint64_t kLargestElement = 16;
  constexpr std::uint64_t kLeastBufferBytes = 4096;
  const std::optional<Element> element = Element::named(argument.type);
  const std::uint64_t each = element ? element->bytes() : kLargestElement;
  const bool isMemory = argument.isPointer() || argument.isImage();
  const auto require = [&](bool suits) {
    if (!suits)
      throw Error(fmt::format("{} is {}, and so cannot be given {}", argument.name, argument.type,
                              argument.text()));
  };
  switch (argument.role) {
    case Role::In:
    case Role::InPlace:
    case Role::Out:
      require(isMemory);
      return {argument.role == Role::Out ? Output : Input};
    case Role::WrappingSampler:
    case Role::DeadSampler:
      require(argument.type == "sampler_t");
      return {argument.role == Role::DeadSampler ? DeadSampler : WrappingSampler};
    case Role::LocalMemory: {
      // Room for a tile with a border of two, and in one dimension for five such rows.
      constexpr std::size_t kUsualGroup = 256;
      const std::size_t across = group.empty() ? kUsualGroup : group.front();
      return {
          LocalMemory, "",
          each * (across + 4) * ((group.size() == 2 ? group.back() * binding.rowsPerItem : 1) + 4)};
    }
    case Role::Spare:
      require(isMemory);
      if (argument.isImage()) return {SpareImage, "", CL_UNORM_INT8};
      // A picture may have four elements for each cell.
      return {SpareBuffer, "",
              std::min(4 * each, 2 * kLargestElement) *
                      static_cast<std::uint64_t>(binding.stored(board).cells()) +
                  kLeastBufferBytes};
    default:
      break;
  }
  require(element.has_value());
  const Element type = element.value_or(Element{});
  const Numbers numbers = binding.numbersFor(argument, board, group);
  if (type.isInteger() && type.laneBytes < 4 &&
      type.decode(type.encode(numbers)).front() != numbers.front())
    throw Error(fmt::format("{} is {}, which cannot hold {}", argument.name, argument.type,
                            numbers.front()));
  if (!argument.isPointer()) return {Bytes, type.encode(numbers)};
  std::string bytes = type.encode(numbers);
  for (std::size_t index = 1; type.lanes == 1 && index < numbers.size(); ++index)
    bytes += type.encode({numbers[index]});
  return {BytesInBuffer, bytes, kLeastBufferBytes};
}

Call callOf(const Binding& binding, const std::string& kernel,
            const std::vector<Argument>& arguments, Size board, const opencl::WorkSize& work) {
  Call call{kernel, {}, work.global(), work.offset(), work.local()};
  for (const Argument& argument : arguments)
    call.arguments.push_back(valueFor(binding, argument, board, work.local()));
  return call;
}

Cells withRim(const Binding& binding, const Cells& cells, bool wraps) {
  if (binding.rim == Binding::Rim::None) return cells;
  Cells stored = cells.grown(1, wraps && binding.fillers.empty());
  if (binding.fillers.empty()) return stored;
  // So that a cell which the fillers miss cannot pass for a dead edge.
  stored.forEachPlace([&](Point cell) {
    if (cell.x == 0 || cell.y == 0 || cell.x > cells.size.columns || cell.y > cells.size.rows)
      stored.set(cell);
  });
  return stored;
}

bool sparesRim(const Cells& before, const Result& after) {
  const auto rimOf = [](Cells cells) {
    const Cells inner = cells.grown(-1).grown(1);
    for (std::size_t index = 0; index < cells.words.size(); ++index)
      cells.words[index] ^= inner.words[index];
    return cells;
  };
  const Population odd = rimOf(after.odd).count();
  if (odd != 0)
    return static_cast<double>(rimOf(after.unwritten).count()) ==
           before.size.cells() - before.size.grown(-1).cells();
  const Cells rim = rimOf(after.alive);
  return rim.count() == 0 || rim == rimOf(before) ||
         after.alive == after.alive.grown(-1).grown(1, true);
}

}  // namespace

LoadCells questionFor(const Binding& binding, const Cells& cells, const opencl::WorkSize& work,
                      const Loading& loading) {
  using enum Binding::Rim;
  const Element& element = binding.element;
  const bool inImages = std::ranges::any_of(binding.arguments, [](const Argument& each) {
    return each.role == Role::In && each.isImage();
  });
  if (!binding.has(Role::InPlace) && !(binding.has(Role::In) && binding.has(Role::Out)))
    throw Error("one argument must be in, and one out");
  const bool hostFills = binding.rim == Padded && binding.fillers.empty();
  if (hostFills && inImages) throw Error("an image cannot be padded");
  // One launch shows whether a counted rim is read. Over several, it stays dead.
  const bool wraps = binding.rim == Counted ? loading.once : binding.edges != Edges::Dead;
  const Cells stored = withRim(binding, cells, wraps);
  const int compared = std::min(
      element.lanes, static_cast<int>(std::max(binding.alive.size(), binding.dead.size())));
  LoadCells question{
      static_cast<std::int32_t>(stored.size.columns),
      static_cast<std::int32_t>(stored.size.rows),
      stored.words,
      {element.encode(binding.packed ? Numbers{-1} : binding.alive), element.encode(binding.dead),
       static_cast<std::uint32_t>(compared * element.laneBytes), binding.packed,
       inImages ? channelTypeOf(element) : 0, binding.others},
      {},
      binding.output,
      binding.has(Role::InPlace),
      hostFills && wraps,
      loading.amidLife};
  if (binding.rim != None && binding.fillers.empty() && !wraps && !loading.once &&
      question.output == LoadCells::Output::Marked)
    question.output = LoadCells::Output::Cleared;  // which keeps the rim dead
  for (const auto& [name, arguments, items] : binding.fillers) {
    const auto count =
        static_cast<std::size_t>(binding.numbersFor({items}, cells.size, {}).front());
    question.calls.push_back(
        callOf(binding, name, arguments, cells.size, opencl::WorkSize({count})));
  }
  question.calls.push_back(callOf(binding, binding.name, binding.arguments, cells.size, work));
  return question;
}

Result resultOf(const Binding& binding, const LoadCells& loaded,
                drivers::questions::FetchCells::Answer answer) {
  const auto cellsOf = [&](std::vector<std::uint32_t> words) {
    Cells cells({loaded.columns, loaded.rows});
    if (words.size() != cells.words.size())
      throw Error("it damaged the memory of the process that ran it");
    cells.words = std::move(words);
    return cells;
  };
  Result result{cellsOf(std::move(answer.alive)), cellsOf(std::move(answer.odd)),
                cellsOf(std::move(answer.unwritten))};
  if (const Numbers odd = binding.element.decode(answer.firstOdd); !odd.empty())
    result.oddValue = odd.front();
  for (const std::string& bytes : answer.commonest)
    result.commonest.push_back(binding.element.decode(bytes));
  result.inputChanged = answer.inputChanged;
  if (binding.rim == Binding::Rim::None) return result;
  // A kernel that steps the rim too has edges of its own, and a rim must not hide their faults.
  result.sparedRim = sparesRim(cellsOf(loaded.words), result);
  for (Cells* cells : {&result.alive, &result.odd, &result.unwritten}) *cells = cells->grown(-1);
  return result;
}

}  // namespace lifescope::lab
