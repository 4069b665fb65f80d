#include "core/blas/blas.hpp"

namespace lifescope::blas {

Blas Blas::cuda(int /*index*/) {
  throw Error("this build has no cuBLAS; configure it with -DLIFESCOPE_CUBLAS=ON");
}

std::vector<std::string> Blas::cudaDevices() {
  return {};
}

}  // namespace lifescope::blas
