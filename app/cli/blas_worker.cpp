// lifescope-blas: the worker in which both programs time BLAS. It is no promise.

#include "lifescope/bench/blas_benchmark.hpp"

int main(int argc, char** argv) {
  lifescope::bench::serveBlas({argv, static_cast<std::size_t>(argc)});
}
