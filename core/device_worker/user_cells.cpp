#include "core/device_worker/user_cells.hpp"

#include <algorithm>
#include <cstring>
#include <map>

#include "core/life/numbers.hpp"

namespace lifescope::device_worker {
namespace {

using drivers::questions::CellFormat;
using drivers::questions::FetchCells;
using drivers::questions::LoadCells;

/// Two rows of 16,384 ints, and a multiple of any device's alignment.
constexpr std::size_t kGuardBytes = 1 << 17;

/// Calls `visit(cell, word, bit)` for each cell in order.
void forEachCell(const LoadCells& board, const auto& visit) {
  const auto columns = static_cast<std::size_t>(board.columns);
  const std::size_t pitch = divideRoundingUp(columns, 32);
  for (std::size_t y = 0; y < static_cast<std::size_t>(board.rows); ++y) {
    for (std::size_t x = 0; x < columns; ++x)
      visit(y * columns + x, y * pitch + x / 32, 1U << x % 32);
  }
}

std::vector<std::string> commonestIn(std::string_view bytes, std::size_t each) {
  constexpr std::size_t kEnough = 8192;
  std::map<std::string_view, int> counts;
  for (std::size_t at = 0; at < std::min(bytes.size(), kEnough * each); at += each) {
    if (bytes[at] != kMark) ++counts[bytes.substr(at, each)];
  }
  std::vector<std::string> commonest;
  while (commonest.size() < 2 && !counts.empty()) {
    const auto most =
        std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    commonest.emplace_back(most->first);
    counts.erase(most);
  }
  return commonest;
}

}  // namespace

std::string encoded(const LoadCells& cells) {
  const CellFormat& format = cells.format;
  if (format.packed)
    return {reinterpret_cast<const char*>(cells.words.data()),
            cells.words.size() * sizeof(std::uint32_t)};
  const std::size_t each = format.alive.size();
  std::string bytes(each * cells.columns * cells.rows, '\0');
  forEachCell(cells, [&](std::size_t cell, std::size_t word, std::uint32_t bit) {
    ((cells.words.at(word) & bit) != 0 ? format.alive : format.dead)
        .copy(&bytes[cell * each], each);
  });
  return bytes;
}

FetchCells::Answer decoded(const LoadCells& like, std::string_view bytes) {
  const CellFormat& format = like.format;
  FetchCells::Answer answer;
  answer.alive = answer.odd = answer.unwritten = std::vector<std::uint32_t>(like.words.size());
  if (format.packed) {
    std::memcpy(answer.alive.data(), bytes.data(), bytes.size());
    return answer;
  }
  const std::size_t each = format.alive.size();
  const std::string marked(format.comparedBytes, kMark);
  forEachCell(like, [&](std::size_t cell, std::size_t word, std::uint32_t bit) {
    const std::string_view value = bytes.substr(cell * each, format.comparedBytes);
    if (format.dead.starts_with(value)) return;
    const bool isMarked = value == marked;
    if (format.alive.starts_with(value) ||
        (!isMarked && format.others == CellFormat::Others::Alive)) {
      answer.alive[word] |= bit;
    } else if (isMarked || format.others == CellFormat::Others::Wrong) {
      if (isMarked) answer.unwritten[word] |= bit;
      if (!isMarked && answer.firstOdd.empty()) answer.firstOdd = bytes.substr(cell * each, each);
      answer.odd[word] |= bit;
    }
  });
  answer.commonest = commonestIn(bytes, each);
  return answer;
}

UserCells::UserCells(opencl::Queue& queue, const LoadCells& like, std::string_view bytes)
    : queue_(&queue), columns_(like.columns), rows_(like.rows), bytes_(bytes.size()) {
  if (like.format.channelType != 0) {
    opencl::checked([&] {
      image_ = cl::Image2D(queue.device().context(), CL_MEM_READ_WRITE,
                           {CL_RGBA, like.format.channelType}, columns_, rows_);
      queue.handle().enqueueWriteImage(image_, CL_TRUE, {0, 0, 0}, {columns_, rows_, 1}, 0, 0,
                                       bytes.data());
    });
    return;
  }
  while (guard_.size() < kGuardBytes) guard_ += like.amidLife ? like.format.alive : "ZZZZ";
  whole_ = queue.allocate(bytes_ + 2 * kGuardBytes);
  queue.write<char>(whole_, guard_);
  queue.write<char>(whole_, bytes, kGuardBytes);
  queue.write<char>(whole_, guard_, kGuardBytes + bytes_);
  const cl_buffer_region region{kGuardBytes, bytes_};
  inner_ = opencl::checked([&] {
    return whole_.createSubBuffer(CL_MEM_READ_WRITE, CL_BUFFER_CREATE_TYPE_REGION, &region);
  });
}

void UserCells::read(std::string& bytes) const {
  bytes.resize(bytes_);
  if (image_() == nullptr) return queue_->read<char>(inner_, bytes);
  opencl::checked([&] {
    queue_->handle().enqueueReadImage(image_, CL_TRUE, {0, 0, 0}, {columns_, rows_, 1}, 0, 0,
                                      bytes.data());
  });
}

void UserCells::copyFrom(const UserCells& other) const {
  if (image_() == nullptr) return queue_->copy(other.inner_, inner_, bytes_);
  opencl::checked([&] {
    queue_->handle().enqueueCopyImage(other.image_, image_, {0, 0, 0}, {0, 0, 0},
                                      {columns_, rows_, 1});
  });
}

void UserCells::requireIntact() const {
  std::string found(guard_.size(), '\0');
  for (const std::size_t offset : {std::size_t{0}, kGuardBytes + bytes_}) {
    queue_->read<char>(whole_, found, offset);
    if (found != guard_)
      throw opencl::DeviceError(std::string("it wrote ") +
                                (offset == 0 ? "before the start" : "past the end") +
                                " of a buffer");
  }
}

}  // namespace lifescope::device_worker
