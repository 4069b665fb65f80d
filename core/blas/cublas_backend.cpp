#include <cublas_v2.h>
#include <cuda_runtime_api.h>
#include <fmt/format.h>

#include "core/blas/backend.hpp"
#include "core/blas/blas.hpp"
#include "core/text/text.hpp"

namespace lifescope::blas {
namespace {

void check(cudaError_t status) {
  if (status == cudaSuccess) return;
  cudaGetLastError();  // or the next call would report it again
  throw Error(fmt::format("CUDA: {}: {}", cudaGetErrorName(status), cudaGetErrorString(status)));
}

void check(cublasStatus_t status) {
  if (status != CUBLAS_STATUS_SUCCESS)
    throw Error(fmt::format("{}: {}", cublasGetStatusName(status), cublasGetStatusString(status)));
}

std::string nameOfDevice(int index) {
  cudaDeviceProp properties{};
  check(cudaGetDeviceProperties(&properties, index));
  return printable(properties.name);
}

/// A handle on one device. CUDA's current device belongs to the thread, so each use sets it.
class Handle {
 public:
  explicit Handle(int device) : device_(device) {
    select();
    check(cublasCreate(&handle_));
  }
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;
  ~Handle() { cublasDestroy(handle_); }

  void select() const { check(cudaSetDevice(device_)); }

  void call(auto function, auto... arguments) const {
    select();
    check(function(handle_, arguments...));
  }

 private:
  int device_;
  cublasHandle_t handle_ = nullptr;
};

cublasOperation_t native(Transpose op) {
  return std::array{CUBLAS_OP_N, CUBLAS_OP_T, CUBLAS_OP_C}.at(static_cast<std::size_t>(op));
}

template <Scalar T>
class CudaRoutines final : public Routines<T> {
 public:
  using X = RawVector<T>;
  using A = RawMatrix<T>;

  explicit CudaRoutines(const Handle& handle) : handle_(handle) {}

  Real<T> asum(X x) override {
    return measure(forType<T>(cublasSasum, cublasDasum, cublasScasum, cublasDzasum), x);
  }

  Real<T> nrm2(X x) override {
    return measure(forType<T>(cublasSnrm2, cublasDnrm2, cublasScnrm2, cublasDznrm2), x);
  }

  T dot(bool conjugate, X x, X y) override {
    Factor sum(T{0});
    handle_.call(conjugate ? forType<T>(cublasSdot, cublasDdot, cublasCdotc, cublasZdotc)
                           : forType<T>(cublasSdot, cublasDdot, cublasCdotu, cublasZdotu),
                 x.size, at(x), x.stride, at(y), y.stride, sum.address());
    return sum.value;
  }

  void axpy(T alpha, X x, X y) override {
    handle_.call(forType<T>(cublasSaxpy, cublasDaxpy, cublasCaxpy, cublasZaxpy), x.size,
                 Factor(alpha).address(), at(x), x.stride, at(y), y.stride);
  }

  void copy(X x, X y) override {
    handle_.call(forType<T>(cublasScopy, cublasDcopy, cublasCcopy, cublasZcopy), x.size, at(x),
                 x.stride, at(y), y.stride);
  }

  void scal(T alpha, X x) override {
    handle_.call(forType<T>(cublasSscal, cublasDscal, cublasCscal, cublasZscal), x.size,
                 Factor(alpha).address(), at(x), x.stride);
  }

  void gemv(Transpose op, T alpha, A a, X x, T beta, X y) override {
    handle_.call(forType<T>(cublasSgemv, cublasDgemv, cublasCgemv, cublasZgemv), native(op), a.rows,
                 a.columns, Factor(alpha).address(), at(a), a.leading, at(x), x.stride,
                 Factor(beta).address(), at(y), y.stride);
  }

  void ger(bool conjugate, T alpha, X x, X y, A a) override {
    handle_.call(conjugate ? forType<T>(cublasSger, cublasDger, cublasCgerc, cublasZgerc)
                           : forType<T>(cublasSger, cublasDger, cublasCgeru, cublasZgeru),
                 a.rows, a.columns, Factor(alpha).address(), at(x), x.stride, at(y), y.stride,
                 at(a), a.leading);
  }

  void gemm(Transpose opA, Transpose opB, T alpha, A a, A b, T beta, A c) override {
    handle_.call(forType<T>(cublasSgemm, cublasDgemm, cublasCgemm, cublasZgemm), native(opA),
                 native(opB), c.rows, c.columns, columnsOf(opA, a), Factor(alpha).address(), at(a),
                 a.leading, at(b), b.leading, Factor(beta).address(), at(c), c.leading);
  }

  void trsm(const TrsmOptions& options, T alpha, A a, A b) override {
    handle_.call(
        forType<T>(cublasStrsm, cublasDtrsm, cublasCtrsm, cublasZtrsm),
        options.side == Side::Left ? CUBLAS_SIDE_LEFT : CUBLAS_SIDE_RIGHT,
        options.triangle == Triangle::Upper ? CUBLAS_FILL_MODE_UPPER : CUBLAS_FILL_MODE_LOWER,
        native(options.transpose),
        options.diagonal == Diagonal::Unit ? CUBLAS_DIAG_UNIT : CUBLAS_DIAG_NON_UNIT, b.rows,
        b.columns, Factor(alpha).address(), at(a), a.leading, at(b), b.leading);
  }

 private:
  using Native = decltype(forType<T>(float{}, double{}, cuComplex{}, cuDoubleComplex{}));

  /// CUDA's complex types are laid out as the standard's, but are more strictly aligned.
  struct alignas(Native) Factor {
    explicit Factor(T given) : value(given) {}
    Native* address() { return reinterpret_cast<Native*>(&value); }

    T value;
  };

  static Native* at(const auto& operand) { return reinterpret_cast<Native*>(operand.data()); }

  Real<T> measure(auto function, X x) const {
    Real<T> result = 0;
    handle_.call(function, x.size, at(x), x.stride, &result);
    return result;
  }

  const Handle& handle_;
};

class CudaBackend final : public Backend {
 public:
  explicit CudaBackend(int index) : handle_(index), name_("cuBLAS on " + nameOfDevice(index)) {
    makeRoutines<CudaRoutines>(handle_);
  }

  std::string name() const override { return name_; }

  void finish() override {
    handle_.select();
    check(cudaStreamSynchronize(nullptr));
  }

  Memory allocate(std::size_t bytes) override {
    handle_.select();
    void* memory = nullptr;
    check(cudaMalloc(&memory, bytes));
    return {memory, [](void* held) { cudaFree(held); }};
  }

  void write(const Block& to, const std::byte* from) override {
    move(startOf(to), to.pitch, from, to.width, to);
  }

  void read(const Block& from, std::byte* to) override {
    move(to, from.width, startOf(from), from.pitch, from);
  }

  void clear(const Block& block) override {
    handle_.select();
    check(block.count == 1
              ? cudaMemset(startOf(block), 0, block.width)
              : cudaMemset2D(startOf(block), block.pitch, 0, block.width, block.count));
  }

  void copy(const Block& from, void* to) override {
    move(to, 0, static_cast<std::byte*>(from.memory) + from.offset, 0, from);
  }

 private:
  static std::byte* startOf(const Block& block) {
    return static_cast<std::byte*>(block.memory) + block.offset;
  }

  /// Pitches have a limit, which a long array in one piece would pass.
  void move(void* to, std::size_t toPitch, const void* from, std::size_t fromPitch,
            const Block& shape) const {
    handle_.select();
    check(shape.count == 1 ? cudaMemcpy(to, from, shape.width, cudaMemcpyDefault)
                           : cudaMemcpy2D(to, toPitch, from, fromPitch, shape.width, shape.count,
                                          cudaMemcpyDefault));
  }

  Handle handle_;
  std::string name_;
};

}  // namespace

Blas Blas::cuda(int index) {
  return Blas(std::make_shared<CudaBackend>(index));
}

std::vector<std::string> Blas::cudaDevices() {
  int count = 0;
  if (cudaGetDeviceCount(&count) != cudaSuccess) return {};
  std::vector<std::string> names;
  names.reserve(count);
  for (int index = 0; index < count; ++index) names.push_back(nameOfDevice(index));
  return names;
}

}  // namespace lifescope::blas
