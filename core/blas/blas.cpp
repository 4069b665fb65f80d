#include "core/blas/blas.hpp"

#include <algorithm>
#include <utility>

#include "core/blas/inputs.hpp"
#include "core/blas/operands.hpp"

namespace lifescope::blas {
namespace {

/// Where the columns of a matrix, or the elements of a vector, lie on the host.
struct HostLayout {
  std::size_t width, count, pitch;
  bool reversed = false;

  bool empty() const { return width == 0 || count == 0; }
  bool packed() const { return pitch == width && !reversed; }
  std::size_t startOf(std::size_t piece) const {
    return (reversed ? count - 1 - piece : piece) * pitch;
  }

  void check(const Operands& operands, std::size_t size) const {
    if (pitch < width) operands.fail("the host's stride or leading dimension is below {}", width);
    operands.requireRoom("the transfer", "the host's span", size, 0, width, count, pitch);
  }
};

template <Scalar T>
HostLayout hostLayoutOf(const Vector<T>& x, std::size_t stride) {
  return {1, x.size, stride, x.stride < 0};
}

template <Scalar T>
HostLayout hostLayoutOf(const Matrix<T>& a, std::size_t leading) {
  return {a.rows, a.columns, leading != 0 ? leading : a.rows};
}

template <Scalar T>
void upload(Backend& backend, const Operands& operands, const auto& to, std::span<const T> from,
            std::size_t pitch) {
  const Block block = blockOf(operands.take("the target", to));
  const HostLayout host = hostLayoutOf(to, pitch);
  host.check(operands, from.size());
  if (host.empty()) return;
  std::vector<T> packed(host.packed() ? 0 : host.width * host.count);
  for (std::size_t piece = 0; piece < host.count && !host.packed(); ++piece)
    std::copy_n(&from[host.startOf(piece)], host.width, &packed[piece * host.width]);
  backend.write(block, std::as_bytes(host.packed() ? from : std::span<const T>(packed)).data());
}

template <Scalar T>
void download(Backend& backend, const Operands& operands, const auto& from, std::span<T> to,
              std::size_t pitch) {
  const Block block = blockOf(operands.take("the source", from));
  const HostLayout host = hostLayoutOf(from, pitch);
  host.check(operands, to.size());
  if (host.empty()) return;
  std::vector<T> packed(host.packed() ? 0 : host.width * host.count);
  backend.read(block, std::as_writable_bytes(host.packed() ? to : std::span(packed)).data());
  for (std::size_t piece = 0; piece < host.count && !host.packed(); ++piece)
    std::copy_n(&packed[piece * host.width], host.width, &to[host.startOf(piece)]);
}

/// For routines to which the order of the elements is nothing.
template <Scalar T>
RawVector<T> forwards(RawVector<T> x) {
  x.stride = std::abs(x.stride);
  return x;
}

template <Scalar T>
Transpose simplest(Transpose op) {
  return op == Transpose::Conjugate && !kIsComplex<T> ? Transpose::Yes : op;
}

template <Scalar T>
int rowsOf(Transpose op, RawMatrix<T> a) {
  return op == Transpose::No ? a.rows : a.columns;
}

/// What is left of a routine whose product is 0.
template <Scalar T>
void keepOnly(Backend& backend, T beta, RawVector<T> y) {
  if (beta == T{0}) {
    backend.clear(blockOf(y));
  } else if (beta != T{1}) {
    backend.routines<T>().scal(beta, forwards(y));
  }
}

template <Scalar T>
void keepOnly(Backend& backend, T beta, RawMatrix<T> c) {
  const int runs = c.leading == c.rows ? 1 : c.columns;
  for (int run = 0; run < runs; ++run) {
    keepOnly(backend, beta,
             RawVector<T>{c.memory, c.rows * c.columns / runs, c.offset + run * c.leading, 1});
  }
}

template <Scalar T>
std::pair<RawVector<T>, RawVector<T>> takePair(const Operands& operands, const Vector<T>& x,
                                               const Vector<T>& y) {
  const std::pair pair{operands.take("x", x), operands.take("y", y)};
  operands.requireEqual("the size of x", pair.first.size, "that of y", pair.second.size);
  return pair;
}

template <Scalar T>
void addOuterProduct(Backend& backend, const Operands& operands, bool conjugate, T alpha,
                     const Vector<T>& x, const Vector<T>& y, const Matrix<T>& a) {
  const auto rawX = operands.take("x", x);
  const auto rawY = operands.take("y", y);
  const auto rawA = operands.take("A", a);
  operands.requireEqual("the size of x", rawX.size, "the rows of A", rawA.rows);
  operands.requireEqual("the size of y", rawY.size, "the columns of A", rawA.columns);
  if (x.size == 0 || y.size == 0 || alpha == T{0}) return;
  Inputs input(backend, blockOf(rawA));
  backend.routines<T>().ger(conjugate, alpha, input(rawX), input(rawY), rawA);
}

}  // namespace

std::string Blas::name() const {
  return backend_->name();
}

bool Blas::hasDoubles() const {
  return backend_->hasDoubles();
}

void Blas::finish() const {
  backend_->finish();
}

template <Scalar T>
void Blas::set(Vector<T> to, std::span<const Same<T>> from, std::size_t stride) const {
  upload(*backend_, {*this, "set"}, to, from, stride);
}

template <Scalar T>
void Blas::get(Vector<T> from, std::span<Same<T>> to, std::size_t stride) const {
  download(*backend_, {*this, "get"}, from, to, stride);
}

template <Scalar T>
void Blas::set(Matrix<T> to, std::span<const Same<T>> from, std::size_t leading) const {
  upload(*backend_, {*this, "set"}, to, from, leading);
}

template <Scalar T>
void Blas::get(Matrix<T> from, std::span<Same<T>> to, std::size_t leading) const {
  download(*backend_, {*this, "get"}, from, to, leading);
}

template <Scalar T>
Real<T> Blas::asum(Vector<T> x) const {
  const auto raw = Operands(*this, "asum").take("x", x);
  return x.size == 0 ? 0 : backend_->routines<T>().asum(forwards(raw));
}

template <Scalar T>
Real<T> Blas::nrm2(Vector<T> x) const {
  const auto raw = Operands(*this, "nrm2").take("x", x);
  return x.size == 0 ? 0 : backend_->routines<T>().nrm2(forwards(raw));
}

template <Scalar T>
T Blas::dotc(Vector<T> x, Vector<T> y) const {
  const auto [rawX, rawY] = takePair({*this, "dotc"}, x, y);
  return x.size == 0 ? T{0} : backend_->routines<T>().dot(kIsComplex<T>, rawX, rawY);
}

template <Scalar T>
T Blas::dotu(Vector<T> x, Vector<T> y) const {
  const auto [rawX, rawY] = takePair({*this, "dotu"}, x, y);
  return x.size == 0 ? T{0} : backend_->routines<T>().dot(false, rawX, rawY);
}

template <Scalar T>
void Blas::axpy(Same<T> alpha, Vector<T> x, Vector<T> y) const {
  const auto [rawX, rawY] = takePair({*this, "axpy"}, x, y);
  if (x.size == 0 || alpha == T{0}) return;
  Inputs input(*backend_, blockOf(rawY));
  backend_->routines<T>().axpy(alpha, input(rawX), rawY);
}

template <Scalar T>
void Blas::copy(Vector<T> x, Vector<T> y) const {
  const auto [rawX, rawY] = takePair({*this, "copy"}, x, y);
  if (x.size == 0) return;
  Inputs input(*backend_, blockOf(rawY));
  backend_->routines<T>().copy(input(rawX), rawY);
}

template <Scalar T>
void Blas::scal(Same<T> alpha, Vector<T> x) const {
  const auto raw = Operands(*this, "scal").take("x", x);
  if (x.size != 0) backend_->routines<T>().scal(alpha, forwards(raw));
}

template <Scalar T>
void Blas::gemv(Transpose op, Same<T> alpha, Matrix<T> a, Vector<T> x, Same<T> beta,
                Vector<T> y) const {
  const Operands operands(*this, "gemv");
  const auto rawA = operands.take("A", a);
  const auto rawX = operands.take("x", x);
  const auto rawY = operands.take("y", y);
  operands.requireEqual("the size of x", rawX.size, "the columns of op(A)", columnsOf(op, rawA));
  operands.requireEqual("the size of y", rawY.size, "the rows of op(A)", rowsOf(op, rawA));
  if (x.size == 0 || y.size == 0) return;  // as BLAS does, though gemm would scale y
  Inputs input(*backend_, blockOf(rawY));
  alpha == T{0}
      ? keepOnly(*backend_, beta, rawY)
      : backend_->routines<T>().gemv(simplest<T>(op), alpha, input(rawA), input(rawX), beta, rawY);
}

template <Scalar T>
void Blas::ger(Same<T> alpha, Vector<T> x, Vector<T> y, Matrix<T> a) const {
  addOuterProduct(*backend_, {*this, "ger"}, false, alpha, x, y, a);
}

template <Scalar T>
void Blas::gerc(Same<T> alpha, Vector<T> x, Vector<T> y, Matrix<T> a) const {
  addOuterProduct(*backend_, {*this, "gerc"}, kIsComplex<T>, alpha, x, y, a);
}

template <Scalar T>
void Blas::gemm(Transpose opA, Transpose opB, Same<T> alpha, Matrix<T> a, Matrix<T> b, Same<T> beta,
                Matrix<T> c) const {
  const Operands operands(*this, "gemm");
  const auto rawA = operands.take("A", a);
  const auto rawB = operands.take("B", b);
  const auto rawC = operands.take("C", c);
  const int inner = columnsOf(opA, rawA);
  operands.requireEqual("the columns of op(A)", inner, "the rows of op(B)", rowsOf(opB, rawB));
  operands.requireEqual("the rows of op(A)", rowsOf(opA, rawA), "those of C", rawC.rows);
  operands.requireEqual("the columns of op(B)", columnsOf(opB, rawB), "those of C", rawC.columns);
  if (c.rows == 0 || c.columns == 0) return;
  Inputs input(*backend_, blockOf(rawC));
  alpha == T{0} || inner == 0
      ? keepOnly(*backend_, beta, rawC)
      : backend_->routines<T>().gemm(simplest<T>(opA), simplest<T>(opB), alpha, input(rawA),
                                     input(rawB), beta, rawC);
}

template <Scalar T>
void Blas::trsm(const TrsmOptions& options, Same<T> alpha, Matrix<T> a, Matrix<T> b) const {
  const Operands operands(*this, "trsm");
  const auto rawA = operands.take("A", a);
  const auto rawB = operands.take("B", b);
  const bool left = options.side == Side::Left;
  operands.requireEqual("the rows of A", rawA.rows, "its columns", rawA.columns);
  operands.requireEqual("the side of A", rawA.rows, left ? "the rows of B" : "the columns of B",
                        left ? rawB.rows : rawB.columns);
  if (b.rows == 0 || b.columns == 0) return;
  TrsmOptions simple = options;
  simple.transpose = simplest<T>(options.transpose);
  Inputs input(*backend_, blockOf(rawB));
  alpha == T{0} ? backend_->clear(blockOf(rawB))
                : backend_->routines<T>().trsm(simple, alpha, input(rawA), rawB);
}

template <Scalar T>
Array<T>::Array(Blas owner, std::size_t size) : owner_(std::move(owner)) {
  if (std::same_as<Real<T>, double> && !owner_.hasDoubles())
    throw Error(owner_.name() + " has no double precision");
  resize(size);
}

template <Scalar T>
Array<T>::Array(Blas owner, std::span<const T> elements)
    : Array(std::move(owner), elements.size()) {
  owner_.set(vector(), elements);
}

template <Scalar T>
void Array<T>::resize(std::size_t size) {
  if (!owner_.backend_) throw Error("resize: the array has been moved from");
  if (size > kMostElements)
    throw Error("an array holds at most " + formatCountOf(kMostElements, "element"));
  if (size == this->size()) return;
  Backend& backend = *owner_.backend_;
  const std::size_t bytes = size * sizeof(T);
  const std::size_t kept = std::min(size, this->size()) * sizeof(T);
  Memory memory = size != 0 ? backend.allocate(bytes) : Memory(nullptr, nullptr);
  if (kept != 0) backend.copy({memory_.get(), 0, kept}, memory.get());
  if (kept != bytes) backend.clear({memory.get(), kept, bytes - kept});
  backend.finish();  // some drivers take the memory only at its first use
  memory_ = std::move(memory);
  size_ = size;
}

template <Scalar T>
std::vector<T> Array<T>::toHost() const {
  std::vector<T> elements(size());
  if (!elements.empty()) owner_.get(vector(), elements);
  return elements;
}

// The four types are all there are, so callers need not see the back ends.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define LIFESCOPE_INSTANTIATE(T)                                                               \
  template class Array<T>;                                                                     \
  template void Blas::set(Vector<T>, std::span<const T>, std::size_t) const;                   \
  template void Blas::get(Vector<T>, std::span<T>, std::size_t) const;                         \
  template void Blas::set(Matrix<T>, std::span<const T>, std::size_t) const;                   \
  template void Blas::get(Matrix<T>, std::span<T>, std::size_t) const;                         \
  template Real<T> Blas::asum(Vector<T>) const;                                                \
  template Real<T> Blas::nrm2(Vector<T>) const;                                                \
  template T Blas::dotc(Vector<T>, Vector<T>) const;                                           \
  template T Blas::dotu(Vector<T>, Vector<T>) const;                                           \
  template void Blas::axpy(T, Vector<T>, Vector<T>) const;                                     \
  template void Blas::copy(Vector<T>, Vector<T>) const;                                        \
  template void Blas::scal(T, Vector<T>) const;                                                \
  template void Blas::gemv(Transpose, T, Matrix<T>, Vector<T>, T, Vector<T>) const;            \
  template void Blas::ger(T, Vector<T>, Vector<T>, Matrix<T>) const;                           \
  template void Blas::gerc(T, Vector<T>, Vector<T>, Matrix<T>) const;                          \
  template void Blas::gemm(Transpose, Transpose, T, Matrix<T>, Matrix<T>, T, Matrix<T>) const; \
  template void Blas::trsm(const TrsmOptions&, T, Matrix<T>, Matrix<T>) const;
// NOLINTEND(bugprone-macro-parentheses)

LIFESCOPE_INSTANTIATE(float)
LIFESCOPE_INSTANTIATE(double)
LIFESCOPE_INSTANTIATE(std::complex<float>)
LIFESCOPE_INSTANTIATE(std::complex<double>)

}  // namespace lifescope::blas
