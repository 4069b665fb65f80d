#include "core/system/places.hpp"

#include <direct.h>

#include <algorithm>
#include <array>

#include "core/system/host.hpp"
#include "core/system/windows/api.hpp"

namespace lifescope::system {

// Golly for Windows is unpacked wherever its user likes, so only LIFESCOPE_GOLLY finds it.
UsualPlaces usualPlaces() {
  const std::filesystem::path roaming = variable("APPDATA").value_or(".");
  return {.caches = variable("LOCALAPPDATA").value_or("."),
          .data = roaming,
          .gollyData = roaming / "Golly",
          .golly = {}};
}

bool isWritable(const std::filesystem::path& file) {
  // Only opening it consults its permissions. For a folder, writing means adding a file.
  const HANDLE opened = ::CreateFileW(file.c_str(), FILE_WRITE_DATA,
                                      FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                      nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  return opened != INVALID_HANDLE_VALUE && ::CloseHandle(opened) != 0;
}

bool isConcealed(const std::filesystem::path& entry) {
  const std::wstring name = entry.filename().native();
  const DWORD attributes = ::GetFileAttributesW(entry.c_str());
  return name.starts_with(L'.') || name.ends_with(L'.') || name.ends_with(L' ') ||
         name.find(L':') != std::wstring::npos ||
         (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_HIDDEN) != 0);
}

bool isEndingOfCode(std::string_view extension) {
  constexpr auto kEndings = std::to_array<std::string_view>(
      {".bat", ".cmd", ".com", ".dll", ".exe", ".js", ".lnk", ".ps1", ".scr", ".vbs"});
  return std::ranges::count(kEndings, extension) != 0;
}

// The user's folder for temporary files is private already.
bool makePrivateFolder(const std::filesystem::path& folder) {
  return ::_wmkdir(folder.c_str()) == 0;
}

}  // namespace lifescope::system
