#include "tests/fuzz/messages.hpp"

#include <array>
#include <stdexcept>

#include "core/bench/blas_questions.hpp"
#include "core/drivers/kernel_questions.hpp"
#include "core/drivers/questions.hpp"
#include "core/drivers/soup_questions.hpp"
#include "core/engines/opencl/questions.hpp"
#include "tests/fuzz/same_again.hpp"

namespace lifescope::fuzz {
namespace {

/// What is read must be written as a message that is read as the same again.
template <typename Value>
void readAs(std::string_view bytes) {
  if constexpr (!std::is_empty_v<Value>) {
    const std::string written = worker::encode(worker::Reader(bytes).next<Value>());
    if (written.size() > bytes.size()) throw std::logic_error("it read more than there was");
    requireSameAgain(written,
                     [&] { return worker::encode(worker::Reader(written).next<Value>()); });
  }
}

template <typename... Question>
constexpr auto readersOf() {
  return std::array{&readAs<Question>..., &readAs<typename worker::AnswerTo<Question>::type>...};
}

}  // namespace

void readMessage(std::string_view input) {
  using namespace bench::questions;
  using namespace drivers::questions;
  using namespace opencl::questions;
  constexpr auto kReaders =
      readersOf<List, Query, Open, ImageFormats, BuildKernel, SaveKernel, LoadCells, LaunchKernel,
                FetchCells, TimeKernel, PrepareSoups, RunSoups, Build, MakeDense, MakeSparse, Write,
                Pack, Unpack, CopyAside, TakeCopy, Render, Count, StepDense, ProfileDense,
                StepTiles, MeasureCeilings, Resize, Place, ListCuda, TimeBlas>();
  if (!input.empty())
    kReaders.at(static_cast<unsigned char>(input.front()) % kReaders.size())(input.substr(1));
}

}  // namespace lifescope::fuzz
