#include "core/formats/line_reader.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/formats/encoding.hpp"
#include "core/formats/gzip.hpp"
#include "core/text/text.hpp"

namespace lifescope::formats {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t kLongestPiece = std::size_t{1} << 20;

/// What web pages and editors slip into text unseen, and what each stands for.
constexpr auto kInvisibles = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\xef\xbb\xbf", ""},   // byte order mark
    {"\xe2\x80\x8b", ""},   // zero-width space
    {"\xe2\x81\xa0", ""},   // word joiner
    {"\xc2\xad", ""},       // soft hyphen
    {"\xc2\xa0", " "},      // no-break space
    {"\xe2\x80\xaf", " "},  // narrow no-break space
    {"\xe2\x88\x92", "-"},  // minus sign
    {"\x1a", ""},           // DOS end of file
    {"\0"sv, ""},           // padding
});

constexpr std::array kOpeningMarkup{"[code]"sv, "[pre]"sv, "<pre>"sv, "<code>"sv, "`"sv, "~~~"sv};
constexpr std::array kClosingMarkup{"[/code]"sv, "[/pre]"sv, "</pre>"sv, "</code>"sv, "`"sv};

bool isPlainAscii(std::string_view text) {
  unsigned char odd = 0;  // no early exit, so that the loop vectorises
  for (const char c : text) odd |= static_cast<unsigned char>(static_cast<signed char>(c) < ' ');
  return odd == 0;
}

std::string_view upToLineEnd(std::string_view text) {
  // Searching for one character is quick. Short stretches keep a file that lacks it linear.
  constexpr std::size_t kStretch = 256;
  for (std::size_t start = 0; start < text.size(); start += kStretch) {
    const std::string_view stretch = text.substr(start, kStretch);
    const std::size_t feed = stretch.find('\n');
    const std::size_t end = std::min(feed, stretch.substr(0, feed).find('\r'));
    if (end != std::string_view::npos) return text.substr(0, start + end);
  }
  return text;
}

void removeInvisibles(std::string_view text, std::string& result) {
  result.clear();
  while (!text.empty()) {
    const auto* found = std::ranges::find_if(
        kInvisibles, [&](const auto& invisible) { return text.starts_with(invisible.first); });
    result += found != kInvisibles.end() ? found->second : text.substr(0, 1);
    text.remove_prefix(found != kInvisibles.end() ? found->first.size() : 1);
  }
}

Line withoutMarkup(std::string_view text) {
  while (trimmed(text).starts_with('>')) text.remove_prefix(text.find('>') + 1);
  const std::size_t indent = text.find_first_not_of(" \t");
  text = trimmed(text);
  const auto isOneOf = [](char c, std::string_view set) {
    return set.find(c) != std::string_view::npos;
  };
  if (text.empty() || text.starts_with('#') ||
      !(isOneOf(text.front(), "[<`~") || isOneOf(text.back(), "]>`"))) {
    return {text, indent};
  }
  const bool markdownFence = text.starts_with("```");
  const auto skipOpening = [&](std::string_view markup) { return skipPrefix(text, markup); };
  const auto skipClosing = [&](std::string_view markup) {
    std::string_view end = text.substr(text.size() - std::min(text.size(), markup.size()));
    if (!skipPrefix(end, markup)) return false;
    text.remove_suffix(markup.size());
    return true;
  };
  while (std::ranges::any_of(kOpeningMarkup, skipOpening) ||
         std::ranges::any_of(kClosingMarkup, skipClosing)) {
    text = trimmed(text);
  }
  const auto isLetter = [](char c) { return (c | ' ') >= 'a' && (c | ' ') <= 'z'; };
  if (markdownFence && std::ranges::all_of(text, isLetter)) text = {};  // the name of a language
  return {text, indent, text.empty()};
}

}  // namespace

LineReader::LineReader(Source bytes) : source_(decodedText(unzipped(std::move(bytes)))) {}

std::optional<Line> LineReader::next() {
  if (ahead_.empty()) {
    const auto line = readLine();
    number_ = linesRead_;
    return line;
  }
  current_ = std::move(ahead_.front().text);
  Line line = ahead_.front().line;
  line.text = current_;
  number_ = ahead_.front().number;
  ahead_.pop_front();
  return line;
}

std::optional<Line> LineReader::lookAhead(std::size_t skipped) {
  while (ahead_.size() <= skipped) {
    const auto line = readLine();
    if (!line) return std::nullopt;
    ahead_.push_back({std::string(line->text), *line, linesRead_});
  }
  Line line = ahead_[skipped].line;
  line.text = ahead_[skipped].text;
  return line;
}

bool LineReader::refill() {
  if (unread_.empty() && source_) {
    sourceFailed_ = true;  // stays so if the source throws
    unread_ = source_();
    sourceFailed_ = false;
    if (unread_.empty()) source_ = nullptr;
  }
  return !unread_.empty();
}

std::optional<Line> LineReader::readLine() {
  if (std::exchange(lastLineEnd_, 0) == '\r' && refill() && unread_.front() == '\n') {
    unread_.remove_prefix(1);
  }
  if (!refill()) return std::nullopt;
  if (!inLongLine_) ++linesRead_;
  joined_.clear();
  std::string_view text;
  while (lastLineEnd_ == 0 && joined_.size() < kLongestPiece && refill()) {
    text = upToLineEnd(unread_);
    unread_.remove_prefix(text.size());
    if (!unread_.empty()) {
      lastLineEnd_ = unread_.front();
      unread_.remove_prefix(1);
    }
    if (lastLineEnd_ == 0 || !joined_.empty()) text = joined_ += text;
  }
  inLongLine_ = lastLineEnd_ == 0;
  if (!isPlainAscii(text)) {
    removeInvisibles(text, cleaned_);
    text = cleaned_;
  }
  return withoutMarkup(text);
}

}  // namespace lifescope::formats
