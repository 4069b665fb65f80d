// lifescope-blas: the worker in which both programs time BLAS. It is no promise.
//
// CLBlast needs the shared C++ runtime, which would hide a newer one that a driver brings. So this
// loads the driver first, and only then the module that does the work.

#include <cstdlib>

#include "core/system/module.hpp"

int main(int argc, char** argv) {
  if (const char* driver = std::getenv("OCL_ICD_FILENAMES")) lifescope::system::preload(driver);
  void* serve = lifescope::system::functionInModule(BLAS_MODULE, "lifescopeServeBlas");
  if (serve == nullptr) return 1;
  reinterpret_cast<void (*)(int, char**)>(serve)(argc, argv);
}
