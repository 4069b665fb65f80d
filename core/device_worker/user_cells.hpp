#pragma once

#include "core/drivers/kernel_questions.hpp"
#include "core/opencl/queue.hpp"

namespace lifescope::device_worker {

/// The bytes that a user's kernel takes for a board.
std::string encoded(const drivers::questions::LoadCells& cells);
/// What such bytes say, for a board of that size and format.
drivers::questions::FetchCells::Answer decoded(const drivers::questions::LoadCells& like,
                                               std::string_view bytes);

/// What an output is filled with, so that what a kernel leaves out shows.
inline constexpr char kMark = '\xa5';

/// One copy of a board for a user's kernel: an image, or a buffer inside a larger one whose ends
/// the kernel must leave alone.
class UserCells {
 public:
  UserCells(opencl::Queue& queue, const drivers::questions::LoadCells& like,
            std::string_view bytes);

  const cl::Memory& memory() const {
    return image_() != nullptr ? static_cast<const cl::Memory&>(image_) : inner_;
  }
  void read(std::string& bytes) const;
  void copyFrom(const UserCells& other) const;
  /// Throws opencl::DeviceError if the kernel has written just outside the buffer.
  void requireIntact() const;

 private:
  opencl::Queue* queue_;
  std::size_t columns_;
  std::size_t rows_;
  std::size_t bytes_;
  std::string guard_;
  cl::Buffer whole_;
  cl::Buffer inner_;
  cl::Image2D image_;
};

}  // namespace lifescope::device_worker
