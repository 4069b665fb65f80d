#pragma once

#include <windows.h>

#include <memory>
#include <string>
#include <system_error>

#include "core/life/error.hpp"

namespace lifescope::system {

[[noreturn]] inline void failWithLastError() {
  throw Error(std::system_category().message(static_cast<int>(::GetLastError())));
}

using OwnedHandle = std::unique_ptr<void, decltype(&::CloseHandle)>;

/// Takes the result of a call that makes a handle, and throws if that failed.
inline OwnedHandle owned(HANDLE handle) {
  if (handle == nullptr || handle == INVALID_HANDLE_VALUE) failWithLastError();
  return {handle, &::CloseHandle};
}

}  // namespace lifescope::system
