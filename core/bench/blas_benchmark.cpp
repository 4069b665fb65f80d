#include "core/bench/blas_benchmark.hpp"

#include <cmath>
#include <random>

#include "core/bench/blas_questions.hpp"
#include "core/blas/blas.hpp"
#include "core/worker/server.hpp"

namespace lifescope::bench {
namespace {

using blas::Array;
using blas::Blas;
using blas::Scalar;
using blas::Transpose;
using Wide = std::complex<double>;

constexpr double kSecondsPerRun = 0.025;
constexpr double kMostSecondsPerCall = 5;

/// Random sixteenths between -1 and 1. Their products and sums are exact in every precision and in
/// any order, so a right result is equal to the plain loop's.
template <Scalar T>
std::vector<T> sixteenths(std::size_t count, unsigned seed) {
  std::minstd_rand random(seed);
  const auto next = [&] { return (static_cast<blas::Real<T>>(random() % 31) - 15) / 16; };
  std::vector<T> values(count);
  for (T& value : values) {
    value = next();
    if constexpr (blas::kIsComplex<T>) value.imag(next());
  }
  return values;
}

template <Scalar T>
std::vector<Wide> product(const std::vector<T>& matrix, const std::vector<Wide>& vector) {
  const std::size_t side = vector.size();
  std::vector<Wide> sums(side);
  for (std::size_t column = 0; column < side; ++column) {
    for (std::size_t row = 0; row < side; ++row)
      sums[row] += Wide(matrix[column * side + row]) * vector[column];
  }
  return sums;
}

class Trial {
 public:
  Trial(const Case& wanted, const Blas& blas, const MemoryBudget& budget)
      : blas_(blas),
        budget_(budget.hostBytes()),
        size_(static_cast<std::size_t>(wanted.size)),
        result_{wanted, {}} {}

  Result axpy() {
    const std::size_t size = affordable(size_, 5 * sizeof(float));
    const std::vector x = sixteenths<float>(size, 1);
    std::vector y = sixteenths<float>(size, 2);
    const Array<float> onX(blas_, x);
    const Array<float> onY(blas_, y);
    const auto call = [&] { blas_.axpy(2, onX.vector(), onY.vector()); };
    first(call);
    for (std::size_t index = 0; index < size; ++index) y[index] += 2 * x[index];
    result_.verified = onY.toHost() == y;
    if (result_.measured.workload == Workload::Axpy) return timed(3 * size * sizeof(float), call);
    return timed(1, [&] {
      call();
      blas_.finish();
    });
  }

  Result gemv() {
    const std::vector a = sixteenths<float>(affordable(Population{size_} * size_, 8), 1);
    const std::vector x = sixteenths<float>(size_, 2);
    const Array<float> onA(blas_, a);
    const Array<float> onX(blas_, x);
    const Array<float> onY(blas_, size_);
    const auto call = [&] {
      blas_.gemv(Transpose::No, 1, onA.matrix(size_, size_), onX.vector(), 1, onY.vector());
    };
    first(call);
    result_.verified = std::ranges::equal(onY.toHost(), product(a, {x.begin(), x.end()}),
                                          [](float y, Wide sum) { return Wide(y) == sum; });
    return timed((a.size() + 3 * size_) * sizeof(float), call);
  }

  template <Scalar T>
  Result gemm() {
    const std::size_t count = affordable(Population{size_} * size_, 6 * sizeof(T));
    const Array<T> onC(blas_, count);
    const std::vector a = sixteenths<T>(count, 1);
    const std::vector b = sixteenths<T>(count, 2);
    const Array<T> onA(blas_, a);
    const Array<T> onB(blas_, b);
    const auto callFor = [&](std::size_t side) {
      blas_.gemm(Transpose::No, Transpose::No, 1, onA.matrix(side, side), onB.matrix(side, side), 0,
                 onC.matrix(side, side));
    };
    // A launch cannot be called back, so smaller ones show first whether the next will be too slow.
    for (int halvings = 6; halvings > 0; --halvings) {
      const std::size_t side = size_ >> halvings;
      if (side < 256) continue;
      first([&] { callFor(side); });
      const double seconds = finished([&] { callFor(side); });
      result_.buildSeconds -= seconds;
      if (8 * seconds > kMostSecondsPerCall) {
        const double likely = seconds * std::pow(8, halvings);
        throw Error("it is too slow: one call would take about " + formatSeconds(likely));
      }
    }
    first([&] { callFor(size_); });
    // C v = A (B v) for a v with no zeros shows any wrong element, in the time of a gemv.
    std::vector<Wide> v;
    for (const double value : sixteenths<double>(size_, 3)) v.emplace_back(value + 2);
    result_.verified = product(onC.toHost(), v) == product(a, product(b, v));
    return timed(Population{count} * size_ * (blas::kIsComplex<T> ? 8 : 2),
                 [&] { callFor(size_); });
  }

  Result transfer() {
    const std::size_t count = affordable(divideRoundingUp(size_, sizeof(float)), 3 * sizeof(float));
    const std::vector sent = sixteenths<float>(count, 1);
    std::vector<float> received(count);
    const Array<float> array(blas_, count);
    const auto upload = [&] { blas_.set(array.vector(), sent); };
    const auto download = [&] { blas_.get(array.vector(), received); };
    upload();
    download();
    result_.verified = received == sent;
    return result_.measured.workload == Workload::Upload ? timed(count * sizeof(float), upload)
                                                         : timed(count * sizeof(float), download);
  }

 private:
  /// The count, if the host has so many bytes for each.
  std::size_t affordable(Population count, std::size_t bytesEach) const {
    if (count > budget_ / bytesEach || count > blas::kMostElements)
      throw Error("it is too large for the host's memory budget of " + formatBytes(budget_));
    return static_cast<std::size_t>(count);
  }

  double finished(const auto& call) const {
    return secondsFor([&] {
      call();
      blas_.finish();
    });
  }

  /// A first call, which may have to build. timed() takes off what a call costs anyway.
  void first(const auto& call) { result_.buildSeconds += finished(call); }

  Result timed(Population work, const auto& call) {
    result_.work = static_cast<double>(work);
    result_.seconds = secondsEach(
        [&](std::uint64_t count) {
          for (; count > 0; --count) call();
          blas_.finish();
        },
        kSecondsPerRun);
    result_.buildSeconds = std::max(0.0, result_.buildSeconds - result_.seconds.median);
    return result_;
  }

  const Blas& blas_;
  std::uint64_t budget_;
  std::size_t size_;
  Result result_;
};

Blas start(const Contender& contender) {
  if (contender.engine == Contender::kCuda) return Blas::cuda(std::stoi(contender.deviceId));
  if (contender.device.empty()) return Blas::host();
  return Blas::onDevice(contender.deviceId);
}

}  // namespace

Result measure(const Case& wanted, const Blas& blas, const MemoryBudget& budget) {
  using enum Workload;
  Trial trial(wanted, blas, budget);
  if (wanted.workload == Axpy || wanted.workload == Latency) return trial.axpy();
  if (wanted.workload == Gemv) return trial.gemv();
  if (wanted.workload != Gemm) return trial.transfer();
  constexpr std::array kByPrecision{&Trial::gemm<float>, &Trial::gemm<double>,
                                    &Trial::gemm<std::complex<float>>, &Trial::gemm<Wide>};
  return (trial.*kByPrecision.at(static_cast<std::size_t>(wanted.precision)))();
}

void serveBlas(std::span<char*> arguments) {
  worker::serveParent(arguments, [](worker::Server& server) {
    std::optional<Blas> blas;
    server.on<questions::ListCuda>([](const auto&) { return Blas::cudaDevices(); });
    server.on<questions::TimeBlas>([&](const questions::TimeBlas& question) {
      if (!blas) blas = start(question.wanted.contender);
      return questions::TimeBlas::Answer{
          measure(question.wanted, *blas, {.host = question.hostBytes})};
    });
    server.run();
  });
}

}  // namespace lifescope::bench
