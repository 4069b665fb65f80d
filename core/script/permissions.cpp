#include "core/script/permissions.hpp"

#include <algorithm>

#include "core/formats/rule_folders.hpp"
#include "core/script/refused.hpp"
#include "core/system/places.hpp"
#include "core/text/text.hpp"

namespace lifescope::script {
namespace {

namespace fs = std::filesystem;

/// Hidden files hold keys and start-up commands, and a script's folder may be the user's home.
bool isOpenlyWithin(const fs::path& place, const fs::path& root) {
  const auto [rest, unmatched] = std::ranges::mismatch(place, root);
  if (unmatched != root.end()) return false;
  fs::path entry = root;
  return std::none_of(rest, place.end(),
                      [&](const fs::path& part) { return system::isConcealed(entry /= part); });
}

}  // namespace

fs::path scriptDataFolder() {
  return system::dataFolder() / "script-data";
}

Permissions::Permissions(const fs::path& ownFolder, const fs::path& temporaryFolder,
                         const Grant& grant)
    : ownFolder_(absolute(ownFolder)), isTrusted_(grant.isTrusted) {
  if (const auto golly = system::gollyFolder()) allow(*golly, Use::Read);
  const bool isGollys = !roots_.empty() && isOpenlyWithin(placeOf(""), roots_.front().path);
  allow(ownFolder_, isGollys ? Use::Read : Use::Write);
  allow(scriptDataFolder(), Use::Write);
  allow(formats::RuleFolders::usersFolder(), Use::Write);
  allow(temporaryFolder, Use::WriteCode);
  for (const fs::path& path : grant.paths) allow(absolute(path), Use::WriteCode);
}

void Permissions::allow(const fs::path& path, Use use) {
  roots_.push_back({placeOf(path.string()), use});
}

fs::path Permissions::placeOf(std::string_view name) const {
  // Links are followed only as far as a path exists, so no ".." may come after that.
  std::error_code failure;
  const fs::path plain = (ownFolder_ / name).lexically_normal();
  const fs::path real =
      weakly_canonical(plain.has_filename() ? plain : plain.parent_path(), failure);
  if (failure) throw Error(printable(name) + ": " + failure.message());
  return real;
}

bool Permissions::allows(const fs::path& place, Use use) const {
  if (isTrusted_) return true;
  // A link that is left leads nowhere yet, and a pipe or a device could hold the script for ever.
  std::error_code absent;
  const fs::file_status status = symlink_status(place, absent);
  if (exists(status) && !is_regular_file(status) && !is_directory(status)) return false;
  // Moving a folder would move the hidden files in it.
  if (use != Use::Read && is_directory(status) && !fs::is_empty(place, absent)) return false;
  const std::string extension = lowercased(place.extension().string());
  if (use == Use::Write && (extension == ".lua" || system::isEndingOfCode(extension)))
    use = Use::WriteCode;
  return std::ranges::any_of(roots_, [&](const Root& root) {
    return use <= root.most && isOpenlyWithin(place, root.path);
  });
}

fs::path Permissions::checked(fs::path place, Use use) const {
  if (!allows(place, use))
    throw Refused((use == Use::Read ? "read " : "write ") + printable(place.string()));
  return place;
}

fs::path Permissions::resolve(std::string_view name, Use use) const {
  return isTrusted_ ? ownFolder_ / name : checked(placeOf(name), use);
}

fs::path Permissions::resolveEntry(std::string_view name) const {
  const fs::path plain = (ownFolder_ / name).lexically_normal();
  return isTrusted_ || !plain.has_filename()
             ? resolve(name, Use::Write)
             : checked(placeOf(plain.parent_path().string()) / plain.filename(), Use::Write);
}

}  // namespace lifescope::script
