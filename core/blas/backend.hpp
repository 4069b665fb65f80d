#pragma once

#include <memory>
#include <string>
#include <tuple>

#include "core/blas/types.hpp"

/// What a library has to supply. Blas checks every argument, and itself deals with empty operands
/// and with an alpha of 0, on which the libraries disagree.
namespace lifescope::blas {

using Memory = std::unique_ptr<void, void (*)(void*)>;

/// `count` pieces of memory, in bytes: the columns of a matrix, or the elements of a vector.
struct Block {
  void* memory = nullptr;
  std::size_t offset = 0;
  std::size_t width = 0;
  std::size_t count = 1;
  std::ptrdiff_t pitch = 0;

  std::size_t bytes() const { return width * count; }
};

/// These two are as Vector and Matrix.
template <Scalar T>
struct RawVector {
  void* memory;
  int size, offset, stride;

  /// For memory that has addresses.
  T* data() const { return static_cast<T*>(memory) + offset; }
};

template <Scalar T>
struct RawMatrix {
  void* memory;
  int rows, columns, offset, leading;

  T* data() const { return static_cast<T*>(memory) + offset; }
};

/// `conjugate` and Transpose::Conjugate come only with complex types, and the routines on one
/// vector get only positive strides.
template <Scalar T>
class Routines {
 public:
  using X = RawVector<T>;
  using A = RawMatrix<T>;

  virtual ~Routines() = default;

  virtual Real<T> asum(X x) = 0;
  virtual Real<T> nrm2(X x) = 0;
  virtual T dot(bool conjugate, X x, X y) = 0;
  virtual void axpy(T alpha, X x, X y) = 0;
  virtual void copy(X x, X y) = 0;
  virtual void scal(T alpha, X x) = 0;
  virtual void gemv(Transpose op, T alpha, A a, X x, T beta, X y) = 0;
  virtual void ger(bool conjugate, T alpha, X x, X y, A a) = 0;
  virtual void gemm(Transpose opA, Transpose opB, T alpha, A a, A b, T beta, A c) = 0;
  virtual void trsm(const TrsmOptions& options, T alpha, A a, A b) = 0;
};

class Backend {
 public:
  Backend() = default;
  Backend(const Backend&) = delete;
  Backend& operator=(const Backend&) = delete;
  virtual ~Backend() = default;

  virtual std::string name() const = 0;
  virtual bool hasDoubles() const { return true; }
  virtual void finish() = 0;

  virtual Memory allocate(std::size_t bytes) = 0;
  /// Pitches here are positive, and the host's bytes have no gaps.
  virtual void write(const Block& to, const std::byte* from) = 0;
  virtual void read(const Block& from, std::byte* to) = 0;
  virtual void clear(const Block& block) = 0;
  /// From one piece to the start of other memory.
  virtual void copy(const Block& from, void* to) = 0;

  template <Scalar T>
  Routines<T>& routines() {
    return *std::get<Owned<T>>(routines_);
  }

 protected:
  /// Makes a Typed<T> for each type.
  template <template <Scalar> class Typed>
  void makeRoutines(auto&... arguments) {
    routines_ = {std::make_unique<Typed<float>>(arguments...),
                 std::make_unique<Typed<double>>(arguments...),
                 std::make_unique<Typed<std::complex<float>>>(arguments...),
                 std::make_unique<Typed<std::complex<double>>>(arguments...)};
  }

 private:
  template <Scalar T>
  using Owned = std::unique_ptr<Routines<T>>;

  std::tuple<Owned<float>, Owned<double>, Owned<std::complex<float>>, Owned<std::complex<double>>>
      routines_;
};

/// Of a library's four functions for a routine, the one for T.
template <Scalar T>
constexpr auto forType(auto ofFloat, auto ofDouble, auto ofComplex, auto ofDoubleComplex) {
  constexpr std::size_t kIndex = (kIsComplex<T> ? 2 : 0) + (std::same_as<Real<T>, double> ? 1 : 0);
  return std::get<kIndex>(std::tuple(ofFloat, ofDouble, ofComplex, ofDoubleComplex));
}

/// The elements in the order in which they lie in memory.
template <Scalar T>
Block blockOf(RawVector<T> x) {
  const auto size = static_cast<std::size_t>(x.size);
  if (std::abs(x.stride) == 1) return {x.memory, x.offset * sizeof(T), size * sizeof(T)};
  return {x.memory, x.offset * sizeof(T), sizeof(T), size,
          std::abs(x.stride) * std::ptrdiff_t{sizeof(T)}};
}

template <Scalar T>
Block blockOf(RawMatrix<T> a) {
  const auto columns = static_cast<std::size_t>(a.columns);
  if (a.leading == a.rows) return {a.memory, a.offset * sizeof(T), a.rows * sizeof(T) * columns};
  return {a.memory, a.offset * sizeof(T), a.rows * sizeof(T), columns,
          a.leading * std::ptrdiff_t{sizeof(T)}};
}

/// The columns of op(A).
template <Scalar T>
int columnsOf(Transpose op, RawMatrix<T> a) {
  return op == Transpose::No ? a.columns : a.rows;
}

}  // namespace lifescope::blas
