// lifescope-blas: the worker in which both programs time BLAS. It is no promise.
//
// CLBlast needs the shared C++ runtime, which would hide a newer one that a driver brings. So this
// loads the driver first, and only then the module that does the work.

#include <dlfcn.h>

#include <cstdio>
#include <cstdlib>

int main(int argc, char** argv) {
  if (const char* driver = std::getenv("OCL_ICD_FILENAMES")) ::dlopen(driver, RTLD_LAZY);
  void* module = ::dlopen("$ORIGIN/lifescope-blas.so", RTLD_NOW);
  void* serve = module != nullptr ? ::dlsym(module, "lifescopeServeBlas") : nullptr;
  if (serve == nullptr) {
    std::fputs(::dlerror(), stderr);
    return 1;
  }
  reinterpret_cast<void (*)(int, char**)>(serve)(argc, argv);
}
