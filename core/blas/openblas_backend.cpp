#include <cblas.h>

#include <cstdlib>
#include <cstring>
#include <new>
#include <type_traits>

#include "core/blas/backend.hpp"
#include "core/blas/blas.hpp"
#include "core/life/numbers.hpp"

namespace lifescope::blas {
namespace {

CBLAS_TRANSPOSE cblasOf(Transpose op) {
  return std::array{CblasNoTrans, CblasTrans, CblasConjTrans}.at(static_cast<std::size_t>(op));
}

template <Scalar T>
class HostRoutines final : public Routines<T> {
 public:
  using X = RawVector<T>;
  using A = RawMatrix<T>;

  Real<T> asum(X x) override {
    if constexpr (std::is_same_v<T, std::complex<float>>) {
      // With its Cooper Lake kernels, OpenBLAS 0.3.21 sums the end of a packed vector wrongly. As
      // real numbers it goes in two halves, since their count may not fit an int.
      const auto* parts = static_cast<const float*>(x.memory) + 2 * std::ptrdiff_t{x.offset};
      if (x.stride == 1)
        return cblas_sasum(x.size, parts, 1) + cblas_sasum(x.size, parts + x.size, 1);
    }
    return forType<T>(cblas_sasum, cblas_dasum, cblas_scasum, cblas_dzasum)(x.size, x.data(),
                                                                            x.stride);
  }

  Real<T> nrm2(X x) override {
    return forType<T>(cblas_snrm2, cblas_dnrm2, cblas_scnrm2, cblas_dznrm2)(x.size, x.data(),
                                                                            x.stride);
  }

  T dot([[maybe_unused]] bool conjugate, X x, X y) override {
    const auto plain = forType<T>(cblas_sdot, cblas_ddot, cblas_cdotu_sub, cblas_zdotu_sub);
    if constexpr (kIsComplex<T>) {
      const auto conjugating = forType<T>(0, 0, cblas_cdotc_sub, cblas_zdotc_sub);
      T sum;
      (conjugate ? conjugating : plain)(x.size, x.data(), x.stride, y.data(), y.stride, &sum);
      return sum;
    } else {
      return plain(x.size, x.data(), x.stride, y.data(), y.stride);
    }
  }

  void axpy(T alpha, X x, X y) override {
    forType<T>(cblas_saxpy, cblas_daxpy, cblas_caxpy, cblas_zaxpy)(x.size, pass(alpha), x.data(),
                                                                   x.stride, y.data(), y.stride);
  }

  void copy(X x, X y) override {
    forType<T>(cblas_scopy, cblas_dcopy, cblas_ccopy, cblas_zcopy)(x.size, x.data(), x.stride,
                                                                   y.data(), y.stride);
  }

  void scal(T alpha, X x) override {
    if (alpha == T{0}) {
      // OpenBLAS would write zeros, where BLAS multiplies and so keeps a NaN.
      for (std::ptrdiff_t index = 0; index < x.size; ++index) x.data()[index * x.stride] *= alpha;
      return;
    }
    forType<T>(cblas_sscal, cblas_dscal, cblas_cscal, cblas_zscal)(x.size, pass(alpha), x.data(),
                                                                   x.stride);
  }

  void gemv(Transpose op, T alpha, A a, X x, T beta, X y) override {
    forType<T>(cblas_sgemv, cblas_dgemv, cblas_cgemv, cblas_zgemv)(
        CblasColMajor, cblasOf(op), a.rows, a.columns, pass(alpha), a.data(), a.leading, x.data(),
        x.stride, pass(beta), y.data(), y.stride);
  }

  void ger(bool conjugate, T alpha, X x, X y, A a) override {
    (conjugate ? forType<T>(cblas_sger, cblas_dger, cblas_cgerc, cblas_zgerc)
               : forType<T>(cblas_sger, cblas_dger, cblas_cgeru, cblas_zgeru))(
        CblasColMajor, a.rows, a.columns, pass(alpha), x.data(), x.stride, y.data(), y.stride,
        a.data(), a.leading);
  }

  void gemm(Transpose opA, Transpose opB, T alpha, A a, A b, T beta, A c) override {
    forType<T>(cblas_sgemm, cblas_dgemm, cblas_cgemm, cblas_zgemm)(
        CblasColMajor, cblasOf(opA), cblasOf(opB), c.rows, c.columns, columnsOf(opA, a),
        pass(alpha), a.data(), a.leading, b.data(), b.leading, pass(beta), c.data(), c.leading);
  }

  void trsm(const TrsmOptions& options, T alpha, A a, A b) override {
    forType<T>(cblas_strsm, cblas_dtrsm, cblas_ctrsm, cblas_ztrsm)(
        CblasColMajor, options.side == Side::Left ? CblasLeft : CblasRight,
        options.triangle == Triangle::Upper ? CblasUpper : CblasLower, cblasOf(options.transpose),
        options.diagonal == Diagonal::Unit ? CblasUnit : CblasNonUnit, b.rows, b.columns,
        pass(alpha), a.data(), a.leading, b.data(), b.leading);
  }

 private:
  /// CBLAS takes a real factor by value, and a complex one by address.
  static auto pass(const T& factor) { return forType<T>(factor, factor, &factor, &factor); }
};

class HostBackend final : public Backend {
 public:
  HostBackend() { makeRoutines<HostRoutines>(); }

  std::string name() const override { return "OpenBLAS on the host"; }
  void finish() override {}

  Memory allocate(std::size_t bytes) override {
    constexpr std::align_val_t kCacheLine{64};
    Memory memory(operator new(bytes, kCacheLine, std::nothrow),
                  [](void* held) { operator delete(held, kCacheLine); });
    if (!memory) throw Error("the host has no room for " + formatBytes(bytes));
    return memory;
  }

  void write(const Block& to, const std::byte* from) override {
    for (std::size_t piece = 0; piece < to.count; ++piece)
      std::memcpy(startOf(to, piece), from + piece * to.width, to.width);
  }

  void read(const Block& from, std::byte* to) override {
    for (std::size_t piece = 0; piece < from.count; ++piece)
      std::memcpy(to + piece * from.width, startOf(from, piece), from.width);
  }

  void clear(const Block& block) override {
    for (std::size_t piece = 0; piece < block.count; ++piece)
      std::memset(startOf(block, piece), 0, block.width);
  }

  void copy(const Block& from, void* to) override { std::memcpy(to, startOf(from, 0), from.width); }

 private:
  static std::byte* startOf(const Block& block, std::size_t piece) {
    return static_cast<std::byte*>(block.memory) + block.offset + piece * block.pitch;
  }
};

}  // namespace

Blas Blas::host() {
  return Blas(std::make_shared<HostBackend>());
}

}  // namespace lifescope::blas
