#pragma once

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "core/formats/files.hpp"
#include "core/formats/text_file.hpp"
#include "core/life/error.hpp"
#include "core/text/text.hpp"

/// What the reports that people pass around have in common.
namespace lifescope::formats {

using Json = nlohmann::ordered_json;

/// Drivers' text is not always UTF-8, and must not stop the output.
inline std::string documentOf(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

inline std::string lineOf(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Empty if the field is missing or null.
inline std::string textIn(const Json& owner, const char* field) {
  return owner.value(field, Json()).is_null() ? "" : printable(owner.at(field).get<std::string>());
}

/// By default a positive one, since charts take logarithms of these and of their quotients.
inline double amountIn(const Json& owner, const std::string& field, double least = 1e-18,
                       double most = 1e18) {
  const double value = owner.at(field);
  if (value < least || value > most) throw Error(fmt::format("its {} cannot be {}", field, value));
  return value;
}

inline const Json& listIn(const Json& owner, const std::string& field) {
  if (!owner.contains(field) || !owner.at(field).is_array())
    throw Error("it has no list of " + field);
  return owner.at(field);
}

/// The report that `lifescope-cli COMMAND --json` prints.
struct ReportKind {
  std::string_view command;
  int version;

  Json blank() const { return {{"format", format()}, {"version", version}}; }

  /// Gives the report to `read`. Throws Error, with the cause, for what is no such report.
  auto parse(std::string_view text, const auto& read) const {
    constexpr int kDeepest = 16;  // the library copies and prints by recursion
    const auto limitDepth = [](int depth, Json::parse_event_t /*event*/, Json& /*parsed*/) {
      if (depth > kDeepest) throw Error("it is nested too deeply to be a report");
      return true;
    };
    if (trimmed(text).empty()) throw Error("it is empty");
    try {
      const Json json = Json::parse(text, limitDepth);
      if (!json.is_object() || json.value("format", Json()) != format())
        throw Error("it is not a report from `lifescope-cli " + std::string(command) + " --json`");
      if (json.at("version") > version) throw Error("the report is from a newer Lifescope");
      return read(json);
    } catch (const Json::exception& failure) {
      const std::string_view message = failure.what();  // "[json.exception.type.id] cause"
      throw Error("it is not a whole report: " +
                  printable(message.substr(message.find("] ") + 2, 200)));
    }
  }

  /// The same, naming the file. It takes the encodings that a shell may have saved it in.
  auto parseFile(const std::string& path, const auto& read) const {
    constexpr std::size_t kLargestReport = 16 << 20;
    const std::string text = readTextFile(path, kLargestReport);
    return blaming([&] { return path; }, [&] { return parse(text, read); });
  }

 private:
  std::string format() const { return "lifescope-" + std::string(command); }
};

}  // namespace lifescope::formats
