#include "core/system/descriptor.hpp"

#include <cerrno>
#include <system_error>

#include "core/life/error.hpp"

namespace lifescope::system {

void failWithErrno() {
  throw Error(std::generic_category().message(errno));
}

Descriptor::Descriptor(int number) : number_(number) {
  if (number < 0) failWithErrno();
}

}  // namespace lifescope::system
