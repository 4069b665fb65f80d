#include "tests/blas/fixture.hpp"

namespace lifescope::test {
namespace {

using namespace blas;
using testing::HasSubstr;

TEST(BlasErrors, NameTheOperandAndChangeNothing) {
  constexpr auto kNo = Transpose::No;
  const Array<float> foreign(Blas::host(), 6);
  for (const Blas& blas : backEnds()) {
    const std::vector<float> start{1, 2, 3, 4, 5, 6};
    Array<float> a(blas, start);
    std::vector<float> host(3);
    const std::vector<std::pair<std::function<void()>, const char*>> cases{
        {[&] { blas.scal(2, a.vector(7)); }, "scal: x needs 7 elements in its array, which has 6"},
        {[&] { blas.scal(2, a.vector(3, 2, -2)); }, "needs 7 elements"},
        {[&] { blas.scal(2, a.vector(3, 0, PTRDIFF_MIN)); }, "needs 18,446,744,073,709,551,617"},
        {[&] { blas.scal(2, a.vector(2, SIZE_MAX)); }, "x needs"},
        {[&] { blas.scal(2, a.vector(2, 0, 0)); }, "the stride of x is 0"},
        {[&] { blas.scal(2, Vector<float>{}); }, "x has no array"},
        {[&] { blas.axpy(2, foreign.vector(), a.vector()); }, "x belongs to another back end"},
        {[&] { blas.copy(a.vector(2), a.vector(3, 3)); }, "x (2) and that of y (3) differ"},
        {[&] { blas.gemv(kNo, 1, a.matrix(2, 2, 0, 1), a.vector(2), 0, a.vector(2)); },
         "the leading dimension of A is 1, below its 2 rows"},
        {[&] { blas.gemv(Transpose::Yes, 1, a.matrix(2, 3), a.vector(3), 0, a.vector(2)); },
         "the columns of op(A) (2)"},
        {[&] { blas.ger(1, a.vector(2), a.vector(2), a.matrix(2, 3)); }, "the columns of A (3)"},
        {[&] { blas.gemm(kNo, kNo, 1, a.matrix(2, 3), a.matrix(2, 3), 0, a.matrix(2, 3)); },
         "the rows of op(B) (2)"},
        {[&] {
           blas.gemm(kNo, kNo, 1, a.matrix(0, 1ULL << 32), a.matrix(0, 0), 0, a.matrix(0, 0));
         },
         "A is longer than the limit"},
        {[&] { blas.trsm({Side::Right}, 1, a.matrix(2, 2), a.matrix(2, 3)); }, "columns of B (3)"},
        {[&] { blas.set(a.vector(), host); }, "6 elements in the host's span, which has 3"},
        {[&] { blas.get(a.matrix(2, 1), host, 1); }, "leading dimension is below 2"},
        {[&] { a.resize(kMostElements + 1); }, "at most 1,073,741,824 elements"}};
    for (const auto& [call, message] : cases) EXPECT_THAT(errorOf(call), HasSubstr(message));
    EXPECT_EQ(a.toHost(), start);
  }
}

TEST(BlasErrors, AnArrayKeepsItsBackEndRunning) {
  const Array<double> array(Blas::onDevice("cpu"), std::vector{1.0, 2.0});
  EXPECT_THAT(array.owner().name(), HasSubstr("CLBlast on "));
  EXPECT_THAT(array.toHost(), testing::ElementsAre(1, 2));
}

}  // namespace
}  // namespace lifescope::test
