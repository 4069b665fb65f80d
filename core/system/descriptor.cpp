#include "core/system/descriptor.hpp"

#include <unistd.h>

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

Descriptor::~Descriptor() {
  ::close(number_);
}

std::string_view Descriptor::read(std::string& buffer) const {
  while (true) {
    const ssize_t count = ::read(number_, buffer.data(), buffer.size());
    if (count >= 0) return {buffer.data(), static_cast<std::size_t>(count)};
    if (errno != EINTR) failWithErrno();
  }
}

void Descriptor::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = ::write(number_, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) failWithErrno();
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
}

}  // namespace lifescope::system
