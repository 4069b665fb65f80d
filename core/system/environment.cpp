#include "lifescope/system/environment.hpp"

#include <dlfcn.h>
#include <unistd.h>

#include <cstdlib>
#include <list>
#include <mutex>

namespace lifescope::system {

std::optional<std::string> variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr && *value != '\0' ? std::optional<std::string>(value) : std::nullopt;
}

std::vector<std::string> environmentWith(const Variables& changes) {
  std::vector<std::string> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string text = *entry;
    if (!changes.contains(text.substr(0, text.find('=')))) entries.push_back(text);
  }
  for (const auto& [name, value] : changes) {
    if (value) entries.push_back(name + "=" + *value);
  }
  return entries;
}

void changeEnvironment(const Variables& changes) {
  // setenv() may free a table that another thread is reading. These are swapped in whole, and kept
  // for as long as the process lives, as the environment itself is.
  struct Table {
    std::vector<std::string> entries;
    std::vector<char*> pointers;
  };
  static auto* const kTables = new std::list<Table>;
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  Table& table = kTables->emplace_back(Table{environmentWith(changes), {}});
  for (std::string& entry : table.entries) table.pointers.push_back(entry.data());
  table.pointers.push_back(nullptr);
  __atomic_store_n(&environ, table.pointers.data(), __ATOMIC_RELEASE);
}

std::string whyNotLoadable(const std::string& library) {
  return dlopen(library.c_str(), RTLD_LAZY | RTLD_LOCAL) != nullptr ? "" : dlerror();
}

}  // namespace lifescope::system
