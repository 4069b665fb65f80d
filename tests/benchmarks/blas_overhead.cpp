// What the typed interface costs over calling each library directly, at size 2,048.

#include <cblas.h>
#include <clblast.h>
#include <fmt/format.h>
#ifdef LIFESCOPE_CUBLAS
#include <cublas_v2.h>
#include <cuda_runtime_api.h>
#endif

#include <functional>

#include "core/blas/blas.hpp"
#include "core/engines/stopwatch.hpp"
#include "core/opencl/inventory.hpp"
#include "core/opencl/queue.hpp"

namespace {

using namespace lifescope;
using Call = std::function<void()>;

constexpr int kSide = 2048;

struct Operands {
  explicit Operands(blas::Blas owner) : blas(std::move(owner)) {}

  blas::Blas blas;
  std::vector<float> ones = std::vector<float>(std::size_t{kSide} * kSide, 1);
  blas::Array<float> a{blas, ones}, b{blas, ones}, c{blas, ones};

  template <typename Native>
  std::array<Native, 3> natives() const {
    return {static_cast<Native>(a.native()), static_cast<Native>(b.native()),
            static_cast<Native>(c.native())};
  }
};

/// The two take turns, so that a change in the machine's load falls on both.
void compare(const Operands& on, const char* routine, const Call& typed, const Call& direct,
             const Call& finishDirect) {
  std::vector<std::array<double, 2>> pairs;
  const auto timeOf = [](const Call& call, const Call& finish) {
    return secondsFor([&] {
      call();
      finish();
    });
  };
  for (const auto end = secondsFromNow(3); pairs.size() < 11 || Clock::now() < end;)
    pairs.push_back({timeOf(typed, [&] { on.blas.finish(); }), timeOf(direct, finishDirect)});
  std::ranges::sort(pairs, {}, [](const auto& pair) { return pair[0] / pair[1]; });
  const auto [viaInterface, viaLibrary] = pairs[pairs.size() / 2];
  fmt::print("{}, {}: {} against {}, {:+.1f}%\n", on.blas.name(), routine,
             formatSeconds(viaInterface), formatSeconds(viaLibrary),
             100 * (viaInterface / viaLibrary - 1));
}

void compareAll(const Operands& on, const Call& gemm, const Call& gemv, const Call& finish) {
  constexpr auto kNo = blas::Transpose::No;
  const auto square = [](const blas::Array<float>& array) { return array.matrix(kSide, kSide); };
  compare(
      on, "gemm", [&] { on.blas.gemm(kNo, kNo, 1, square(on.a), square(on.b), 0, square(on.c)); },
      gemm, finish);
  compare(
      on, "gemv",
      [&] { on.blas.gemv(kNo, 1, square(on.a), on.b.vector(kSide), 1, on.c.vector(kSide)); }, gemv,
      finish);
}

void onHost() {
  const Operands on(blas::Blas::host());
  const auto at = on.natives<float*>();
  compareAll(
      on,
      [&] {
        cblas_sgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, kSide, kSide, kSide, 1, at[0], kSide,
                    at[1], kSide, 0, at[2], kSide);
      },
      [&] {
        cblas_sgemv(CblasColMajor, CblasNoTrans, kSide, kSide, 1, at[0], kSide, at[1], 1, 1, at[2],
                    1);
      },
      [] {});
}

void onDevice(const opencl::Device& device) {
  constexpr auto kLayout = clblast::Layout::kColMajor;
  constexpr auto kNo = clblast::Transpose::kNo;
  const Operands on(blas::Blas::on(device));
  const auto at = on.natives<cl_mem>();
  opencl::Queue queue(device);
  cl_command_queue handle = queue.handle()();
  compareAll(
      on,
      [&] {
        clblast::Gemm(kLayout, kNo, kNo, kSide, kSide, kSide, 1.0F, at[0], 0, kSide, at[1], 0,
                      kSide, 0.0F, at[2], 0, kSide, &handle);
      },
      [&] {
        clblast::Gemv(kLayout, kNo, kSide, kSide, 1.0F, at[0], 0, kSide, at[1], 0, 1, 1.0F, at[2],
                      0, 1, &handle);
      },
      [&] { queue.finish(); });
}

#ifdef LIFESCOPE_CUBLAS
void onCuda() {
  const Operands on(blas::Blas::cuda());
  const auto at = on.natives<float*>();
  const float one = 1, zero = 0;
  cublasHandle_t handle = nullptr;
  cublasCreate(&handle);
  compareAll(
      on,
      [&] {
        cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, kSide, kSide, kSide, &one, at[0], kSide,
                    at[1], kSide, &zero, at[2], kSide);
      },
      [&] {
        cublasSgemv(handle, CUBLAS_OP_N, kSide, kSide, &one, at[0], kSide, at[1], 1, &one, at[2],
                    1);
      },
      [] { cudaStreamSynchronize(nullptr); });
  cublasDestroy(handle);
}
#endif

}  // namespace

int main() {
  onHost();
  onDevice(opencl::Inventory::discover().find(""));
#ifdef LIFESCOPE_CUBLAS
  if (!blas::Blas::cudaDevices().empty()) onCuda();
#endif
}
