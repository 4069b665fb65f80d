#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <limits>
#include <random>

#include "core/blas/blas.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/survey.hpp"

namespace lifescope::test {

using Exact = std::complex<long double>;

/// The host, every OpenCL device and every CUDA one. They last, so that CLBlast builds once.
inline const std::vector<blas::Blas>& backEnds() {
  static const auto* const kAll = [] {
    auto* all = new std::vector{blas::Blas::host()};
    for (const drivers::Device& device : survey().inventory.usable)
      all->push_back(blas::Blas::onDevice(device.id()));
    for (int index = 0; index < std::ssize(blas::Blas::cudaDevices()); ++index)
      all->push_back(blas::Blas::cuda(index));
    for (const blas::Blas& each : *all) std::cout << "Testing " << each.name() << '\n';
    return all;
  }();
  return *kAll;
}

/// A vector or matrix inside a larger array of random numbers, with what the whole array should
/// hold. So a routine that writes outside its operand is caught too.
template <blas::Scalar T>
class Operand {
 public:
  /// A vector is one row, whose `step` may be negative.
  Operand(const blas::Blas& owner, Random& random, int rows, int columns, int step, int offset)
      : rows_(rows), columns_(columns), step_(step), offset_(offset), array_(owner) {
    std::uniform_real_distribution<blas::Real<T>> uniform(-1, 1);
    wanted_.resize(offset + std::max(columns - 1, 0) * std::abs(step) + rows);
    for (Exact& each : wanted_) each = {uniform(random), blas::kIsComplex<T> ? uniform(random) : 0};
    array_.resize(wanted_.size());
    upload();
  }

  blas::Vector<T> vector() const { return array_.vector(columns_, offset_, step_); }
  blas::Matrix<T> matrix() const { return array_.matrix(rows_, columns_, offset_, step_); }

  Exact& operator()(int row, int column) {
    return wanted_[offset_ + row + (step_ < 0 ? column - columns_ + 1 : column) * step_];
  }
  Exact& operator[](int index) { return (*this)(0, index); }
  Exact at(blas::Transpose op, int row, int column) {
    if (op == blas::Transpose::No) return (*this)(row, column);
    return op == blas::Transpose::Yes ? (*this)(column, row) : std::conj((*this)(column, row));
  }

  static T rounded(Exact value) {
    if constexpr (blas::kIsComplex<T>) {
      return T(value);
    } else {
      return static_cast<T>(value.real());
    }
  }

  void fill(Exact value) {
    for (int column = 0; column < columns_; ++column) {
      for (int row = 0; row < rows_; ++row) (*this)(row, column) = value;
    }
    upload();
  }

  /// Makes the array what is wanted of it.
  void upload() {
    std::vector<T> elements;
    for (Exact& each : wanted_) each = elements.emplace_back(rounded(each));
    array_.owner().set(array_.vector(), elements);
  }

  /// Within the rounding of sums of so many terms.
  static testing::AssertionResult near(Exact actual, Exact wanted, int terms = 1) {
    const long double allowed = 8.0L * std::numeric_limits<blas::Real<T>>::epsilon() *
                                std::sqrt(terms + 1.0L) * (1 + std::abs(wanted));
    const bool bothNan = std::isnan(actual.real()) && std::isnan(wanted.real());
    if (bothNan || std::abs(actual - wanted) <= allowed) return testing::AssertionSuccess();
    return testing::AssertionFailure() << actual << " should be " << wanted;
  }

  testing::AssertionResult isAsWanted(int terms = 1) const {
    const std::vector<T> actual = array_.toHost();
    for (std::size_t index = 0; index < actual.size(); ++index) {
      if (auto result = near(Exact(actual[index]), wanted_[index], terms); !result)
        return result << " at element " << index;
    }
    return testing::AssertionSuccess();
  }

 private:
  int rows_, columns_, step_, offset_;
  std::vector<Exact> wanted_;
  blas::Array<T> array_;
};

template <typename T>
class BlasTest : public testing::Test {
 protected:
  static constexpr long double kNan = std::numeric_limits<long double>::quiet_NaN();
  const T alpha_ = Operand<T>::rounded({0.75, -0.5});
  const T beta_ = Operand<T>::rounded({-1.25, 0.25});

  void onEach(const std::function<void(const blas::Blas&)>& test) {
    ASSERT_GE(backEnds().size(), 2U);
    for (const blas::Blas& each : backEnds()) {
      if (sizeof(blas::Real<T>) == sizeof(double) && !each.hasDoubles()) continue;
      SCOPED_TRACE(each.name());
      owner_ = &each;
      test(each);
    }
  }

  Operand<T> vector(int size, int stride, int offset = 3) {
    return {*owner_, random_, 1, size, stride, offset};
  }
  Operand<T> matrix(int rows, int columns, int gap = 2, int offset = 5) {
    return {*owner_, random_, rows, columns, rows + gap, offset};
  }
  /// One of which op() has so many rows and columns.
  Operand<T> matrix(blas::Transpose op, int rows, int columns, int gap = 2, int offset = 5) {
    return op == blas::Transpose::No ? matrix(rows, columns, gap, offset)
                                     : matrix(columns, rows, gap, offset);
  }

 private:
  const blas::Blas* owner_ = nullptr;
  Random random_{1};
};

using Scalars = testing::Types<float, double, std::complex<float>, std::complex<double>>;
TYPED_TEST_SUITE(BlasTest, Scalars);

}  // namespace lifescope::test
