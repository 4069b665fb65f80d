#include "core/system/shared_library.hpp"

#include "core/system/windows/api.hpp"

namespace lifescope::system {
namespace {

/// Its address tells which file this code came from.
const wchar_t kLandmark = 0;

std::filesystem::path fileOf(HMODULE module) {
  std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
  name.resize(::GetModuleFileNameW(module, name.data(), UNICODE_STRING_MAX_CHARS));
  return name;
}

}  // namespace

std::filesystem::path loadLibrary(const std::string& name) {
  const HMODULE module = ::LoadLibraryW(std::filesystem::path(name).c_str());
  if (module == nullptr) failWithLastError();
  return fileOf(module);
}

std::filesystem::path ownFile() {
  HMODULE module = nullptr;
  ::GetModuleHandleExW(
      GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
      &kLandmark, &module);
  return fileOf(module);
}

}  // namespace lifescope::system
