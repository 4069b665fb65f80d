#include "core/blas/blas.hpp"

namespace lifescope::blas {
namespace {

constexpr const char* kNoClBlast =
    "this build has no CLBlast; configure it with -DLIFESCOPE_CLBLAST=ON";

}  // namespace

Blas Blas::onDevice(std::string_view /*name*/) {
  throw Error(kNoClBlast);
}

Blas Blas::on(const opencl::Device& /*device*/) {
  throw Error(kNoClBlast);
}

}  // namespace lifescope::blas
