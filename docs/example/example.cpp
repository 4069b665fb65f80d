// Steps a pattern and multiplies two matrices, both on the best OpenCL device.

#include <iostream>
#include <lifescope/api/world.hpp>
#include <lifescope/blas/blas.hpp>

int main() try {
  auto world = lifescope::World::fromText("b2o$2o$bo!", {.engine = "opencl"});
  world.advance(1103);
  std::cout << world.population() << " cells on " << world.engine() << '\n';

  using namespace lifescope::blas;
  const Blas blas = Blas::onDevice();
  const Array<float> a(blas, std::vector<float>{1, 2, 3, 4});
  const Array<float> c(blas, 4);
  blas.gemm(Transpose::No, Transpose::Yes, 1, a.matrix(2, 2), a.matrix(2, 2), 0, c.matrix(2, 2));
  for (const float element : c.toHost()) std::cout << element << ' ';
  std::cout << "from " << blas.name() << '\n';
} catch (const lifescope::Error& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
