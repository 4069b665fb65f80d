#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

/// Small files that are no patterns. Failures are Errors that name the file and the cause.
namespace lifescope::formats {

std::string readBytes(const std::filesystem::path& path, std::size_t mostBytes);
/// As UTF-8 with plain newlines and no byte order mark, however it was saved.
std::string readTextFile(const std::filesystem::path& path, std::size_t mostBytes);
std::string asPlainText(std::string_view bytes);
/// A failure leaves an existing file as it was.
void writeBytes(const std::filesystem::path& path, std::string_view bytes);

/// Spreadsheets need this before a CSV file to take it for UTF-8.
inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
/// A cell that a spreadsheet would run as a formula gets an apostrophe before it.
std::string csvLine(const std::vector<std::string>& cells);

}  // namespace lifescope::formats
