#include <clblast.h>
#include <fmt/format.h>

#include <cmath>
#include <limits>
#include <mutex>

#include "core/blas/blas.hpp"
#include "core/blas/block_mover.hpp"
#include "core/opencl/inventory.hpp"

namespace lifescope::blas {
namespace {

constexpr auto kColumnMajor = clblast::Layout::kColMajor;

/// CLBlast keeps one cache of programs for the whole process, in which first calls race. Each user
/// holds one of these, and the last to go empties the cache.
class CacheUser {
 public:
  CacheUser() {
    const auto held = lock();
    ++shared().users;
  }
  CacheUser(const CacheUser&) = delete;
  CacheUser& operator=(const CacheUser&) = delete;
  ~CacheUser() {
    const auto held = lock();
    if (--shared().users == 0) clblast::ClearCache();
  }

  static std::unique_lock<std::mutex> lock() { return std::unique_lock(shared().mutex); }

 private:
  struct Shared {
    std::mutex mutex;
    int users = 0;
  };
  static Shared& shared() {
    static Shared state;
    return state;
  }
};

void check(const char* routine, clblast::StatusCode status) {
  constexpr int kLowestOpenClCode = -100;
  const int code = static_cast<int>(status);
  if (code == 0) return;
  const std::string call = fmt::format("CLBlast's {}", routine);
  if (code >= kLowestOpenClCode) throw opencl::Failure(call, code);
  throw Error(status == clblast::StatusCode::kInvalidLocalMemUsage
                  ? call + " needs more local memory than the device has"
                  : fmt::format("{} failed with status {}", call, code));
}

clblast::Transpose native(Transpose op) {
  using enum clblast::Transpose;
  return std::array{kNo, kYes, kConjugate}.at(static_cast<std::size_t>(op));
}

template <Scalar T>
class OpenClRoutines final : public Routines<T> {
 public:
  using X = RawVector<T>;
  using A = RawMatrix<T>;

  OpenClRoutines(opencl::Queue& queue, BlockMover& mover) : queue_(queue), mover_(mover) {}

  // A complex norm needs room for a complex result, of which only the real half is written.
  Real<T> asum(X x) override { return std::real(reduce("asum", clblast::Asum<T>, x)); }

  /// CLBlast adds up the squares as they are. If they overflowed, or may have underflowed, this
  /// goes again on a copy that is scaled by a power of two, which loses nothing that counts.
  Real<T> nrm2(X x) override {
    constexpr int kRange = std::numeric_limits<Real<T>>::max_exponent;
    const auto plain = [&](X of) { return std::real(reduce("nrm2", clblast::Nrm2<T>, of)); };
    const auto unsafe = [](Real<T> norm) {
      return std::isinf(norm) || norm < std::ldexp(Real<T>{1}, -kRange / 4);
    };
    Real<T> norm = plain(x);
    if (!unsafe(norm)) return norm;
    const int shift = (std::isinf(norm) ? -kRange : kRange) * 5 / 8;
    const Memory memory = mover_.allocate(x.size * sizeof(T));
    const X scaled{memory.get(), x.size, 0, 1};
    copy(x, scaled);
    int total = 0;
    for (; unsafe(norm) && total != 2 * shift; total += shift) {
      scal(std::ldexp(Real<T>{1}, shift), scaled);
      norm = plain(scaled);
    }
    // Scaling a complex infinity makes a NaN.
    return std::isnan(norm) ? std::numeric_limits<Real<T>>::infinity() : std::ldexp(norm, -total);
  }

  T dot([[maybe_unused]] bool conjugate, X x, X y) override {
    const Forwards left(mover_, x);
    const Forwards right(mover_, y);
    if constexpr (kIsComplex<T>) {
      return reduce("dot", conjugate ? clblast::Dotc<T> : clblast::Dotu<T>, left.view, right.view);
    } else {
      return reduce("dot", clblast::Dot<T>, left.view, right.view);
    }
  }

  void axpy(T alpha, X x, X y) override {
    const Forwards target(mover_, y);
    call("axpy", clblast::Axpy<T>, x.size, alpha, Forwards(mover_, x).view, target.view);
    target.putBack();
  }

  void copy(X x, X y) override {
    if (x.stride < 0 || y.stride < 0) return mover_.move(inOrder(x), inOrder(y));
    call("copy", clblast::Copy<T>, x.size, x, y);
  }

  void scal(T alpha, X x) override { call("scal", clblast::Scal<T>, x.size, alpha, x); }

  void gemv(Transpose op, T alpha, A a, X x, T beta, X y) override {
    if (beta == T{0}) mover_.clear(blockOf(y));  // CLBlast would pass on a NaN
    const Forwards target(mover_, y);
    call("gemv", clblast::Gemv<T>, kColumnMajor, native(op), a.rows, a.columns, alpha, a,
         Forwards(mover_, x).view, beta, target.view);
    target.putBack();
  }

  void ger([[maybe_unused]] bool conjugate, T alpha, X x, X y, A a) override {
    const auto update = [&](auto function) {
      call("ger", function, kColumnMajor, a.rows, a.columns, alpha, Forwards(mover_, x).view,
           Forwards(mover_, y).view, a);
    };
    if constexpr (kIsComplex<T>) {
      update(conjugate ? clblast::Gerc<T> : clblast::Geru<T>);
    } else {
      update(clblast::Ger<T>);
    }
  }

  void gemm(Transpose opA, Transpose opB, T alpha, A a, A b, T beta, A c) override {
    const auto withOwnScratch = [](auto... arguments) { return clblast::Gemm<T>(arguments...); };
    call("gemm", withOwnScratch, kColumnMajor, native(opA), native(opB), c.rows, c.columns,
         columnsOf(opA, a), alpha, a, b, beta, c);
  }

  void trsm(const TrsmOptions& options, T alpha, A a, A b) override {
    call(
        "trsm", clblast::Trsm<T>, kColumnMajor,
        options.side == Side::Left ? clblast::Side::kLeft : clblast::Side::kRight,
        options.triangle == Triangle::Upper ? clblast::Triangle::kUpper : clblast::Triangle::kLower,
        native(options.transpose),
        options.diagonal == Diagonal::Unit ? clblast::Diagonal::kUnit : clblast::Diagonal::kNonUnit,
        b.rows, b.columns, alpha, a, b);
  }

 private:
  /// The elements from the first to the last, whichever way that is in memory.
  static Block inOrder(X x) {
    const int first = x.offset - std::min(x.stride, 0) * (x.size - 1);
    return {x.memory, first * sizeof(T), sizeof(T), static_cast<std::size_t>(x.size),
            x.stride * std::ptrdiff_t{sizeof(T)}};
  }

  /// CLBlast's strides are unsigned, so it is given a copy of a vector that runs backwards.
  struct Forwards {
    Forwards(BlockMover& blocks, X x) : mover(blocks), original(x), view(x) {
      if (x.stride > 0) return;
      memory = mover.allocate(x.size * sizeof(T));
      view = {memory.get(), x.size, 0, 1};
      mover.move(inOrder(original), inOrder(view));
    }
    void putBack() const {
      if (memory) mover.move(inOrder(view), inOrder(original));
    }

    BlockMover& mover;
    X original;
    X view;
    Memory memory{nullptr, nullptr};
  };

  static auto spread(X x) { return std::tuple(static_cast<cl_mem>(x.memory), x.offset, x.stride); }
  static auto spread(A a) { return std::tuple(static_cast<cl_mem>(a.memory), a.offset, a.leading); }
  static auto spread(auto other) { return std::tuple(other); }

  /// Each vector or matrix becomes a buffer, an offset and a step.
  void call(const char* routine, auto function, auto... arguments) {
    cl_command_queue queue = queue_.handle()();
    cl_event* const noEvent = nullptr;
    const auto held = CacheUser::lock();
    check(routine,
          std::apply(function, std::tuple_cat(spread(arguments)..., std::tuple(&queue, noEvent))));
  }

  T reduce(const char* routine, auto function, X first, auto... others) {
    const cl::Buffer& buffer = result_.withRoomFor(queue_, sizeof(T));
    call(routine, function, first.size, buffer(), 0, first, others...);
    T result;
    queue_.read(buffer, std::span(&result, 1));
    return result;
  }

  opencl::Queue& queue_;
  BlockMover& mover_;
  opencl::ScratchBuffer result_;
};

class OpenClBackend final : public Backend {
 public:
  explicit OpenClBackend(const opencl::Device& device) : queue_(device) {
    makeRoutines<OpenClRoutines>(queue_, mover_);
  }

  std::string name() const override { return "CLBlast on " + queue_.device().facts().name; }
  bool hasDoubles() const override { return queue_.device().facts().hasDoubles; }
  void finish() override { queue_.finish(); }

  Memory allocate(std::size_t bytes) override { return mover_.allocate(bytes); }
  void write(const Block& to, const std::byte* from) override { mover_.write(to, from); }
  void read(const Block& from, std::byte* to) override { mover_.read(from, to); }
  void clear(const Block& block) override { mover_.clear(block); }
  void copy(const Block& from, void* to) override { mover_.move(from, {to, 0, from.width}); }

 private:
  CacheUser cacheUser_;
  opencl::Queue queue_;
  BlockMover mover_{queue_};
};

}  // namespace

Blas Blas::onDevice(std::string_view name) {
  return on(opencl::Inventory::discover().find(name));
}

Blas Blas::on(const opencl::Device& device) {
  return Blas(std::make_shared<OpenClBackend>(device));
}

}  // namespace lifescope::blas
