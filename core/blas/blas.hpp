#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "../life/error.hpp"
#include "types.hpp"

namespace lifescope::opencl {
class Device;
}

/// BLAS on the host, on an OpenCL device or on a CUDA one. Every failure is a lifescope::Error,
/// and arguments are checked before anything is launched.
namespace lifescope::blas {

class Backend;
template <Scalar T>
class Array;

/// Elements of an array, which must outlive it. As in BLAS, `offset` is that of the one lowest in
/// memory, and a negative stride takes the same elements from the last to the first.
template <Scalar T>
struct Vector {
  const Array<T>* array = nullptr;
  std::size_t size = 0;
  std::size_t offset = 0;
  std::ptrdiff_t stride = 1;
};

/// Element (row, column) is at offset + row + column * leading in an array, which must outlive it.
template <Scalar T>
struct Matrix {
  const Array<T>* array = nullptr;
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::size_t offset = 0;
  std::size_t leading = 0;
};

/// A library on one piece of hardware. It starts when it is made, and shuts down when its last
/// copy and its last array have gone. One thread at a time may use it.
///
/// Routines may return before the device has done them, but take effect in order. An input that
/// overlaps what a routine writes is read from a copy.
class Blas {
  // So that `2` or a vector of elements will do, only the operands decide the type.
  template <typename T>
  using Same = std::type_identity_t<T>;

 public:
  /// OpenBLAS
  static Blas host();
  /// CLBlast, on the device that lifescope-cli's --device would take, or with no name the best.
  static Blas onDevice(std::string_view name = {});
  /// For Lifescope's own use, as is the constructor.
  static Blas on(const opencl::Device& device);
  /// cuBLAS, on the device with that place in cudaDevices().
  static Blas cuda(int index = 0);
  /// Empty if there is no driver, or if this was built without LIFESCOPE_CUBLAS.
  static std::vector<std::string> cudaDevices();

  explicit Blas(std::shared_ptr<Backend> backend) : backend_(std::move(backend)) {}

  /// "CLBlast on NVIDIA H100"
  std::string name() const;
  /// If not, no array of double or its complex can be made.
  bool hasDoubles() const;
  /// Waits for all that was asked.
  void finish() const;

  /// On the host, elements are `stride` apart, and columns `leading` apart (0 for no gaps).
  template <Scalar T>
  void set(Vector<T> to, std::span<const Same<T>> from, std::size_t stride = 1) const;
  template <Scalar T>
  void get(Vector<T> from, std::span<Same<T>> to, std::size_t stride = 1) const;
  template <Scalar T>
  void set(Matrix<T> to, std::span<const Same<T>> from, std::size_t leading = 0) const;
  template <Scalar T>
  void get(Matrix<T> from, std::span<Same<T>> to, std::size_t leading = 0) const;

  /// The sum of |Re x| + |Im x|
  template <Scalar T>
  Real<T> asum(Vector<T> x) const;
  /// The length of x, without needless overflow or underflow
  template <Scalar T>
  Real<T> nrm2(Vector<T> x) const;
  /// The sum of conj(x) y
  template <Scalar T>
  T dotc(Vector<T> x, Vector<T> y) const;
  /// The sum of x y
  template <Scalar T>
  T dotu(Vector<T> x, Vector<T> y) const;
  template <Scalar T>
  T dot(Vector<T> x, Vector<T> y) const {
    return dotc(x, y);
  }
  /// y = alpha x + y
  template <Scalar T>
  void axpy(Same<T> alpha, Vector<T> x, Vector<T> y) const;
  /// y = x
  template <Scalar T>
  void copy(Vector<T> x, Vector<T> y) const;
  /// x = alpha x
  template <Scalar T>
  void scal(Same<T> alpha, Vector<T> x) const;

  /// y = alpha op(A) x + beta y. Here and below, an operand whose factor is 0 is not read.
  template <Scalar T>
  void gemv(Transpose op, Same<T> alpha, Matrix<T> a, Vector<T> x, Same<T> beta, Vector<T> y) const;
  /// A = alpha x transpose(y) + A
  template <Scalar T>
  void ger(Same<T> alpha, Vector<T> x, Vector<T> y, Matrix<T> a) const;
  /// The same with y conjugated
  template <Scalar T>
  void gerc(Same<T> alpha, Vector<T> x, Vector<T> y, Matrix<T> a) const;
  /// C = alpha opA(A) opB(B) + beta C
  template <Scalar T>
  void gemm(Transpose opA, Transpose opB, Same<T> alpha, Matrix<T> a, Matrix<T> b, Same<T> beta,
            Matrix<T> c) const;
  /// Replaces B with the X for which op(A) X, or X op(A), is alpha B.
  template <Scalar T>
  void trsm(const TrsmOptions& options, Same<T> alpha, Matrix<T> a, Matrix<T> b) const;

  friend bool operator==(const Blas&, const Blas&) = default;

 private:
  template <Scalar T>
  friend class Array;

  std::shared_ptr<Backend> backend_;
};

/// Elements in a back end's memory, which it frees. New ones are 0.
template <Scalar T>
class Array {
 public:
  explicit Array(Blas owner, std::size_t size = 0);
  Array(Blas owner, std::span<const T> elements);

  std::size_t size() const { return memory_ ? size_ : 0; }
  /// Keeps as many elements as fit. If it throws, nothing has changed.
  void resize(std::size_t size);
  std::vector<T> toHost() const;

  Vector<T> vector() const { return {this, size()}; }
  Vector<T> vector(std::size_t size, std::size_t offset = 0, std::ptrdiff_t stride = 1) const {
    return {this, size, offset, stride};
  }
  /// A `leading` of 0 stands for `rows`.
  Matrix<T> matrix(std::size_t rows, std::size_t columns, std::size_t offset = 0,
                   std::size_t leading = 0) const {
    return {this, rows, columns, offset, leading != 0 ? leading : rows};
  }

  const Blas& owner() const { return owner_; }
  /// A host pointer, a cl_mem or a CUDA pointer, for calling the library directly.
  void* native() const { return memory_.get(); }

 private:
  Blas owner_;
  std::size_t size_ = 0;
  std::unique_ptr<void, void (*)(void*)> memory_{nullptr, nullptr};
};

}  // namespace lifescope::blas
