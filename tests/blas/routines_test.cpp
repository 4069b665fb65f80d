#include <fmt/format.h>

#include <numeric>

#include "tests/blas/fixture.hpp"

namespace lifescope::test {
namespace {

using namespace blas;

constexpr std::array kOps{Transpose::No, Transpose::Yes, Transpose::Conjugate};
constexpr std::array<std::pair<int, int>, 5> kStrides{{{1, 1}, {3, 2}, {-2, 1}, {1, -3}, {-1, -1}}};

/// The host's kernels differ by processor, and each has its own code for every length of tail.
std::vector<int> lengthsFor(const Blas& blas) {
  if (&blas != &backEnds().front()) return {0, 1, 37, 4099};
  std::vector<int> lengths(140);
  std::iota(lengths.begin(), lengths.end(), 0);
  lengths.push_back(4099);
  return lengths;
}

TYPED_TEST(BlasTest, VectorRoutinesAgreeWithPlainLoops) {
  using Checked = Operand<TypeParam>;
  this->onEach([&](const Blas& blas) {
    for (const int size : lengthsFor(blas)) {
      for (const auto& [xStride, yStride] : kStrides) {
        SCOPED_TRACE(fmt::format("size {}, strides {} and {}", size, xStride, yStride));
        Checked x = this->vector(size, xStride);
        Checked y = this->vector(size, yStride, 0);
        Exact magnitudes, squares, plain, conjugated;
        for (int i = 0; i < size; ++i) {
          magnitudes += std::abs(x[i].real()) + std::abs(x[i].imag());
          squares += std::norm(x[i]);
          plain += x[i] * y[i];
          conjugated += std::conj(x[i]) * y[i];
        }
        EXPECT_TRUE(Checked::near(blas.asum(x.vector()), magnitudes, size));
        EXPECT_TRUE(Checked::near(blas.nrm2(x.vector()), std::sqrt(squares), size));
        EXPECT_TRUE(Checked::near(blas.dotu(x.vector(), y.vector()), plain, size));
        EXPECT_TRUE(Checked::near(blas.dotc(x.vector(), y.vector()), conjugated, size));
        EXPECT_TRUE(Checked::near(blas.dot(x.vector(), y.vector()), conjugated, size));

        blas.axpy(this->alpha_, x.vector(), y.vector());
        for (int i = 0; i < size; ++i) y[i] += Exact(this->alpha_) * x[i];
        EXPECT_TRUE(y.isAsWanted());
        blas.scal(this->beta_, x.vector());
        for (int i = 0; i < size; ++i) x[i] *= Exact(this->beta_);
        EXPECT_TRUE(x.isAsWanted());
        blas.copy(x.vector(), y.vector());
        for (int i = 0; i < size; ++i) y[i] = x[i];
        EXPECT_TRUE(y.isAsWanted());
      }
    }
  });
}

TYPED_TEST(BlasTest, AnInputMayOverlapTheOutput) {
  using Elements = std::vector<TypeParam>;
  constexpr Transpose kNo = Transpose::No;
  this->onEach([&](const Blas& blas) {
    const auto after = [&](const auto& routine) {
      const Array<TypeParam> a(blas, Elements{1, 2, 3, 4});
      routine(a);
      return a.toHost();
    };
    EXPECT_EQ(after([&](auto& a) { blas.copy(a.vector(3, 0), a.vector(3, 1)); }),
              (Elements{1, 1, 2, 3}));
    EXPECT_EQ(after([&](auto& a) { blas.copy(a.vector(4, 0, -1), a.vector()); }),
              (Elements{4, 3, 2, 1}));
    EXPECT_EQ(after([&](auto& a) { blas.copy(a.vector(3, 1), a.vector(3, 0)); }),
              (Elements{2, 3, 4, 4}));
    EXPECT_EQ(after([&](auto& a) { blas.axpy(1, a.vector(3, 0), a.vector(3, 1)); }),
              (Elements{1, 3, 5, 7}));
    EXPECT_EQ(after([&](auto& a) { blas.axpy(1, a.vector(2, 0, 2), a.vector(2, 1, 2)); }),
              (Elements{1, 3, 3, 7}));
    EXPECT_EQ(
        after([&](auto& a) { blas.gemv(kNo, 1, a.matrix(2, 2), a.vector(2), 0, a.vector(2)); }),
        (Elements{7, 10, 3, 4}));
    EXPECT_EQ(after([&](auto& a) { blas.ger(1, a.vector(2), a.vector(2), a.matrix(2, 2)); }),
              (Elements{2, 4, 5, 8}));
    EXPECT_EQ(after([&](auto& a) {
                blas.gemm(kNo, kNo, 1, a.matrix(2, 2), a.matrix(2, 2), 0, a.matrix(2, 2));
              }),
              (Elements{7, 10, 15, 22}));
  });
}

TYPED_TEST(BlasTest, Nrm2NeitherOverflowsNorUnderflows) {
  using Limits = std::numeric_limits<Real<TypeParam>>;
  this->onEach([&](const Blas& blas) {
    for (const long double scale : {0.0L, Limits::max() / 8.0L, std::sqrt(Limits::max() * 1.0L),
                                    std::sqrt(Limits::min() / 1e6L), Limits::min() * 1.0L}) {
      auto x = this->vector(2, 3);
      x[0] = 3 * scale;
      x[1] = kIsComplex<TypeParam> ? Exact(0, -4 * scale) : -4 * scale;
      x.upload();
      EXPECT_LE(std::abs(blas.nrm2(x.vector()) - 5 * scale), 20 * scale * Limits::epsilon())
          << scale;
    }
  });
}

TYPED_TEST(BlasTest, GemvAndGerAgreeWithPlainLoops) {
  this->onEach([&](const Blas& blas) {
    for (const auto& [m, n] : {std::pair{1, 1}, {7, 131}, {67, 5}, {256, 256}}) {
      const int gap = m == 256 ? 0 : 3;  // round and packed, for the libraries' fast paths
      for (const auto& [xStride, yStride] : kStrides) {
        SCOPED_TRACE(fmt::format("{} x {}, strides {} and {}", m, n, xStride, yStride));
        auto x = this->vector(n, xStride, gap);
        auto y = this->vector(m, yStride, gap);
        for (const Transpose op : kOps) {
          auto a = this->matrix(op, m, n, gap, gap);
          y.upload();
          blas.gemv(op, this->alpha_, a.matrix(), x.vector(), this->beta_, y.vector());
          for (int i = 0; i < m; ++i) {
            y[i] *= Exact(this->beta_);
            for (int j = 0; j < n; ++j) y[i] += Exact(this->alpha_) * a.at(op, i, j) * x[j];
          }
          EXPECT_TRUE(y.isAsWanted(n)) << static_cast<int>(op);
        }
        y.upload();
        auto a = this->matrix(m, n, gap, gap);
        blas.ger(this->alpha_, y.vector(), x.vector(), a.matrix());
        blas.gerc(this->beta_, y.vector(), x.vector(), a.matrix());
        for (int index = 0; index < m * n; ++index) {
          const int i = index % m, j = index / m;
          a(i, j) += y[i] * (Exact(this->alpha_) * x[j] + Exact(this->beta_) * std::conj(x[j]));
        }
        EXPECT_TRUE(a.isAsWanted(n));
      }
    }
  });
}

TYPED_TEST(BlasTest, GemmAgreesWithAPlainLoop) {
  this->onEach([&](const Blas& blas) {
    for (const auto& [m, n, k] : {std::array{1, 1, 1}, {13, 7, 37}, {67, 33, 5}, {3, 5, 0}}) {
      for (int ops = 0; ops < 9; ++ops) {
        const Transpose opA = kOps[ops / 3], opB = kOps[ops % 3];
        auto a = this->matrix(opA, m, k);
        auto b = this->matrix(opB, k, n, 1);
        auto c = this->matrix(m, n, ops % 2);
        blas.gemm(opA, opB, this->alpha_, a.matrix(), b.matrix(), this->beta_, c.matrix());
        for (int i = 0; i < m * n; ++i) {
          Exact sum;
          for (int l = 0; l < k; ++l) sum += a.at(opA, i % m, l) * b.at(opB, l, i / m);
          c(i % m, i / m) = Exact(this->alpha_) * sum + Exact(this->beta_) * c(i % m, i / m);
        }
        EXPECT_TRUE(c.isAsWanted(k)) << m << " x " << n << " x " << k << ", ops " << ops;
      }
    }
  });
}

/// `a` gets `nan` wherever trsm must not read, and `clean` what trsm is to take for there.
void makeTriangular(auto& a, auto& clean, int side, const TrsmOptions& options, Exact nan) {
  for (int index = 0; index < side * side; ++index) {
    const int i = index % side, j = index / side;
    const bool unread = i == j ? options.diagonal == Diagonal::Unit
                               : (i < j) != (options.triangle == Triangle::Upper);
    a(i, j) = unread ? nan : a(i, j) / 16.0L + Exact(i == j ? 2 : 0);
    clean(i, j) = unread ? Exact(i == j ? 1 : 0) : a(i, j);
  }
}

void multiply(auto& clean, auto& x, int m, int n, const TrsmOptions& options, auto& b) {
  const bool left = options.side == Side::Left;
  const int side = left ? m : n;
  for (int index = 0; index < m * n; ++index) {
    const int i = index % m, j = index / m;
    b(i, j) = 0;
    for (int l = 0; l < side; ++l) {
      b(i, j) += left ? clean.at(options.transpose, i, l) * x(l, j)
                      : x(i, l) * clean.at(options.transpose, l, j);
    }
  }
}

TYPED_TEST(BlasTest, TrsmSolvesWithEveryOptionAndReadsOnlyItsTriangle) {
  this->onEach([&](const Blas& blas) {
    for (const auto& [m, n] : {std::pair{1, 1}, {5, 19}, {37, 3}}) {
      for (int bits = 0; bits < 24; ++bits) {
        const TrsmOptions options{Side(bits & 1), Triangle(bits >> 1 & 1), kOps[bits >> 3],
                                  Diagonal(bits >> 2 & 1)};
        const bool left = options.side == Side::Left;
        const int side = left ? m : n;
        auto a = this->matrix(side, side);
        auto clean = this->matrix(side, side);
        makeTriangular(a, clean, side, options, this->kNan);
        a.upload();
        // B is made from a solution that is known.
        auto b = this->matrix(m, n);
        auto x = this->matrix(m, n);
        multiply(clean, x, m, n, options, b);
        b.upload();
        blas.trsm(options, this->alpha_, a.matrix(), b.matrix());
        for (int i = 0; i < m * n; ++i) b(i % m, i / m) = Exact(this->alpha_) * x(i % m, i / m);
        EXPECT_TRUE(b.isAsWanted(side)) << m << " x " << n << ", options " << bits;
      }
    }
  });
}

TYPED_TEST(BlasTest, AnOperandWhoseFactorIsZeroIsNotRead) {
  this->onEach([&](const Blas& blas) {
    for (const int stride : {1, -2}) {
      auto ones = this->matrix(5, 5), nans = this->matrix(5, 5), c = this->matrix(5, 5);
      auto x = this->vector(5, 1), y = this->vector(5, stride);
      ones.fill(1), x.fill(1), nans.fill(this->kNan), c.fill(this->kNan), y.fill(this->kNan);
      const auto expectAll = [](auto& operand, int rows, Exact value) {
        for (int i = 0; i < rows * 5; ++i) operand(i / 5, i % 5) = value;
        return operand.isAsWanted();
      };
      blas.scal(0, y.vector());
      EXPECT_TRUE(y.isAsWanted()) << "scal is no such routine: it multiplies";
      blas.gemv(Transpose::No, 2, ones.matrix(), x.vector(), 0, y.vector());
      EXPECT_TRUE(expectAll(y, 1, 10));
      blas.gemv(Transpose::No, 0, nans.matrix(), x.vector(), 3, y.vector());
      EXPECT_TRUE(expectAll(y, 1, 30));
      blas.gemm(Transpose::No, Transpose::Yes, 2, ones.matrix(), ones.matrix(), 0, c.matrix());
      EXPECT_TRUE(expectAll(c, 5, 10));
      y.fill(this->kNan);
      blas.axpy(0, y.vector(), x.vector());
      EXPECT_TRUE(x.isAsWanted());
      blas.ger(0, y.vector(), x.vector(), c.matrix());
      blas.gemm(Transpose::No, Transpose::No, 0, nans.matrix(), nans.matrix(), 3, c.matrix());
      EXPECT_TRUE(expectAll(c, 5, 30));
      c.fill(this->kNan);
      blas.trsm({}, 0, nans.matrix(), c.matrix());
      EXPECT_TRUE(expectAll(c, 5, 0));
    }
  });
}

TYPED_TEST(BlasTest, StridedVectorsAndSubMatricesAreSetAndGot) {
  using T = TypeParam;
  this->onEach([&](const Blas& blas) {
    Array<T> array(blas, 9);
    blas.set(array.vector(3, 1, -3), std::vector<T>{1, 0, 2, 0, 3}, 2);
    EXPECT_EQ(array.toHost(), (std::vector<T>{0, 3, 0, 0, 2, 0, 0, 1, 0}));
    blas.set(array.matrix(2, 2, 3, 4), std::vector<T>{4, 5, 9, 6, 7}, 3);
    EXPECT_EQ(array.toHost(), (std::vector<T>{0, 3, 0, 4, 5, 0, 0, 6, 7}));
    std::vector<T> got(5, 9);
    blas.get(array.matrix(2, 2, 0, 3), got, 3);
    EXPECT_EQ(got, (std::vector<T>{0, 3, 9, 4, 5}));
    blas.get(array.vector(2, 4, -4), got, 2);
    EXPECT_EQ(got, (std::vector<T>{7, 3, 5, 4, 5}));

    array.resize(2);
    array.resize(4);
    const Array<T> moved = std::move(array);
    EXPECT_EQ(moved.toHost(), (std::vector<T>{0, 3, 0, 0}));
  });
}

}  // namespace
}  // namespace lifescope::test
