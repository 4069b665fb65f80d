#include "core/drivers/findings.hpp"

#include <fmt/format.h>

#include <sstream>

#include "core/text/text.hpp"

// A file is this line, the finding's own lines, and the hash of all that.
namespace lifescope::drivers {
namespace {

constexpr std::string_view kSignature = "Lifescope finding 1";

std::string fileOf(const Findings::Lines& lines) {
  std::string text = fmt::format("{}\n", kSignature);
  for (const std::string& line : lines) text += printable(line) + '\n';
  return text + system::hashOf(text) + '\n';
}

std::optional<Findings::Lines> linesIn(const std::string& file) {
  Findings::Lines lines;
  std::istringstream stream(file);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  if (lines.size() < 2) return std::nullopt;
  lines = {lines.begin() + 1, lines.end() - 1};
  return fileOf(lines) == file ? std::optional(lines) : std::nullopt;
}

}  // namespace

Findings::Findings(const std::string& owner)
    : prefix_(system::hashOf(owner + LIFESCOPE_VERSION).substr(0, 16) + "-") {}

std::string Findings::nameOf(const std::string& kind, const std::string& subject) const {
  return prefix_ + kind + "-" + system::hashOf(subject);
}

std::optional<Findings::Lines> Findings::named(const std::string& name) {
  if (const auto known = known_.find(name); known != known_.end()) return known->second;
  std::optional<Lines> lines = linesIn(cache_.read(name));
  if (lines) known_[name] = *lines;
  return lines;
}

std::optional<Findings::Lines> Findings::find(const std::string& kind, const std::string& subject) {
  const std::scoped_lock lock(mutex_);
  return named(nameOf(kind, subject));
}

void Findings::keep(const std::string& kind, const std::string& subject, const Lines& lines,
                    Lifetime lifetime) {
  const std::scoped_lock lock(mutex_);
  const std::string name = nameOf(kind, subject);
  known_[name] = lines;
  ++count_;
  if (lifetime == Lifetime::Cached) cache_.write(name, fileOf(lines));
}

std::vector<Findings::Lines> Findings::all(const std::string& kind) {
  const std::scoped_lock lock(mutex_);
  for (const std::string& name : cache_.namesFrom(prefix_ + kind)) named(name);
  std::vector<Lines> all;
  for (const auto& [name, lines] : known_) {
    if (name.starts_with(prefix_ + kind)) all.push_back(lines);
  }
  return all;
}

void Findings::forget() {
  const std::scoped_lock lock(mutex_);
  known_.clear();
  for (const std::string& name : cache_.namesFrom(prefix_)) cache_.remove(name);
}

}  // namespace lifescope::drivers
