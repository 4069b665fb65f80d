// lifescope-blas.so, which blas_worker.cpp loads.

#include "core/bench/blas_benchmark.hpp"

extern "C" [[gnu::visibility("default")]] void lifescopeServeBlas(int argc, char** argv) {
  lifescope::bench::serveBlas({argv, static_cast<std::size_t>(argc)});
}
