#include "core/lab/outline.hpp"

#include <algorithm>

#include "core/formats/text_file.hpp"
#include "core/life/error.hpp"
#include "core/text/text.hpp"

namespace lifescope::lab {
namespace {

using Tokens = std::vector<std::string>;

bool isWordLetter(char c) {
  return c == '_' || isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// The length of the comment, literal, word or single character at the start.
std::size_t tokenLength(std::string_view text) {
  const auto through = [&](std::string_view end, std::size_t from) {
    return std::min(text.size(), std::min(text.find(end, from), text.size()) + end.size());
  };
  if (text.starts_with("//")) return std::min(text.size(), text.find('\n'));
  if (text.starts_with("/*")) return through("*/", 2);
  if (text.front() == '"' || text.front() == '\'')
    return std::min(through(text.substr(0, 1), 1), through("\n", 1));
  const bool number = isDigit(text.front());
  const auto* end = std::ranges::find_if_not(
      text, [&](char c) { return isWordLetter(c) || (number && c == '.'); });
  return std::max<std::size_t>(1, end - text.begin());
}

/// Appends them, with those of the files that the text includes.
void addTokens(Tokens& tokens, std::string_view text, const std::filesystem::path& folder,
               std::set<std::string>& included) {
  constexpr std::size_t kMostIncluded = 32;
  constexpr std::size_t kLargestIncluded = 1 << 20;
  for (std::size_t length = 0; !text.empty(); text.remove_prefix(length)) {
    const std::string_view token = text.substr(0, length = tokenLength(text));
    if (isSpace(token.front()) || token.starts_with("//") || token.starts_with("/*")) continue;
    const bool includes =
        token.size() > 2 && token.front() == '"' && !tokens.empty() && tokens.back() == "include";
    tokens.emplace_back(token);
    if (!includes || included.size() >= kMostIncluded || !included.emplace(token).second) continue;
    const std::filesystem::path file = folder / token.substr(1, token.size() - 2);
    try {
      if (std::filesystem::is_regular_file(file))
        addTokens(tokens, formats::readTextFile(file, kLargestIncluded), folder, included);
    } catch (const std::runtime_error&) {
      continue;  // the compiler will say what is wrong
    }
  }
}

std::optional<double> valueOf(std::string_view token) {
  if (token.size() == 3 && token.front() == '\'') return token[1];
  if (token.empty() || !isDigit(token.front())) return std::nullopt;
  double real = 0;
  std::uint64_t whole = 0;
  if (!skipPrefix(token, "0x")) {
    std::from_chars(token.data(), token.data() + token.size(), real);
    return real;
  }
  std::from_chars(token.data(), token.data() + token.size(), whole, 16);
  return static_cast<double>(whole);
}

class TokenReader {
 public:
  TokenReader(Outline& outline, Outline::Words& shared, const Tokens& tokens)
      : outline_(outline), shared_(shared), tokens_(tokens) {}

  void read(const std::string& file) {
    for (std::size_t index = 0; index < tokens_.size(); ++index) {
      if (at(index) == "kernel" || at(index) == "__kernel") index = readKernel(index, file);
      note(index, shared_);
    }
  }

 private:
  std::string_view at(std::size_t index) const {
    return index < tokens_.size() ? std::string_view(tokens_[index]) : "";
  }

  /// Returns the place of its last token.
  std::size_t readKernel(std::size_t start, const std::string& file) {
    std::size_t index = start;
    const auto endsHead = [&] {
      return index >= tokens_.size() || at(index) == "{" || at(index) == ";";
    };
    Outline::Kernel kernel{"", file};
    for (int depth = 0; !endsHead(); ++index) {
      if (depth == 0 && at(index + 1) == "(" && at(index) != "__attribute__" && kernel.name.empty())
        kernel.name = at(index);
      depth += int{at(index) == "("} - int{at(index) == ")"};
      if (at(index) == "," && depth == 1) ++kernel.arguments;
      if (at(index) == "*" || at(index).starts_with("image")) ++kernel.boards;
      note(index, kernel.words);
    }
    if (at(index) != "{") return index;
    for (int depth = 1; depth > 0 && ++index < tokens_.size(); note(index, kernel.words))
      depth += int{at(index) == "{"} - int{at(index) == "}"};
    outline_.kernels.push_back(kernel);
    return index;
  }

  void note(std::size_t index, Outline::Words& words) {
    const std::string token(at(index));
    if (token.empty()) return;
    if (const std::optional<double> value = valueOf(token)) {
      token.front() == '\'' ? void(words.characters.insert(*value)) : void(++words.numbers[*value]);
      return;
    }
    ++words.names[token];
    if (token.starts_with("get_"))
      words.calls.insert(token + "(" + std::string(at(index + 2)) + ")");
    if (token == "=" && at(index + 1) == "-" && at(index + 2) == "1") ++words.numbers[-1];
    if (token == "typedef") noteTypedef(index + 1);
    if (token == "define") noteConstant(index + 1, index + 2);
    if (token == "const" || token == "constant" || token == "__constant") {
      for (const std::size_t name : {index + 2, index + 3}) {
        if (at(name + 1) == "=" && at(name + 3) == ";") noteConstant(name, name + 2);
      }
    }
  }

  void noteTypedef(std::size_t first) {
    for (const std::size_t name : {first + 1, first + 2}) {
      if (at(name + 1) == ";")
        outline_.typedefs.emplace(
            at(name),
            std::string(at(first)) + (name == first + 1 ? "" : " " + std::string(at(first + 1))));
    }
  }

  void noteConstant(std::size_t name, std::size_t value) {
    if (at(value) == "(") ++value;
    const double sign = at(value) == "-" ? -1 : 1;
    if (const auto number = valueOf(at(sign < 0 ? value + 1 : value)))
      outline_.constants.emplace_back(at(name), sign * *number);
  }

  Outline& outline_;
  Outline::Words& shared_;
  const Tokens& tokens_;
};

}  // namespace

bool Outline::Words::hasAny(std::initializer_list<std::string_view> wanted) const {
  return std::ranges::any_of(wanted, [this](std::string_view word) {
    return names.contains(word) || calls.contains(word);
  });
}

Outline Outline::of(const Spec& spec) {
  Outline outline;
  Words shared;
  std::set<std::string> included;
  for (const auto& [name, text] : spec.sources) {
    Tokens tokens;
    addTokens(tokens, text, spec.folder, included);
    TokenReader(outline, shared, tokens).read(name);
  }
  constexpr std::size_t kMostKernels = 64;
  outline.kernels.resize(std::min(outline.kernels.size(), kMostKernels));
  for (Kernel& kernel : outline.kernels) {
    for (const auto& [name, count] : shared.names) kernel.words.names[name] += count;
    for (const auto& [number, count] : shared.numbers) kernel.words.numbers[number] += count;
    kernel.words.characters.insert(shared.characters.begin(), shared.characters.end());
    kernel.words.calls.insert(shared.calls.begin(), shared.calls.end());
  }
  return outline;
}

Outline::Kernel Outline::kernelNamed(std::string_view name) const {
  const auto found = std::ranges::find(kernels, sourceNameOf(name), &Kernel::name);
  if (found != kernels.end()) return *found;
  return kernels.size() == 1 ? kernels.front() : Kernel{};  // a macro may have renamed it
}

std::string Outline::plainType(std::string_view type) const {
  constexpr int kLongestChain = 8;
  std::string base(trimmed(type.substr(0, type.find('*'))));
  for (int step = 0; step < kLongestChain && typedefs.contains(base); ++step)
    base = typedefs.at(base);
  if (const std::optional<Element> element = Element::named(base)) base = element->name();
  return base + (type.find('*') != std::string_view::npos ? "*" : "");
}

std::string_view sourceNameOf(std::string_view kernel) {
  return kernel.starts_with("_cl_") ? kernel.substr(4) : kernel;
}

}  // namespace lifescope::lab
