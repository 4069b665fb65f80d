#include "core/log/log.hpp"

#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "core/system/places.hpp"
#include "core/text/text.hpp"

namespace lifescope::log {
namespace {

/// Not spdlog's default logger, which belongs to whatever program links the library.
constexpr const char* kLogger = "lifescope";

spdlog::sink_ptr fileSink() {
  constexpr std::size_t kLargestFile = 1 << 20;
  create_directories(file().parent_path());
  permissions(file().parent_path(), std::filesystem::perms::owner_all);
  return std::make_shared<spdlog::sinks::rotating_file_sink_mt>(file().string(), kLargestFile, 1);
}

}  // namespace

void start(Destinations destinations) {
  const auto logger = std::make_shared<spdlog::logger>(kLogger);
  if (destinations.standardError)
    logger->sinks().push_back(std::make_shared<spdlog::sinks::stderr_sink_mt>());
  try {
    if (destinations.file) logger->sinks().push_back(fileSink());
  } catch (const std::exception& failure) {
    logger->info("There is no log file: {}", failure.what());
  }
  logger->set_pattern("%Y-%m-%d %T.%e [%P] %v");
  logger->flush_on(spdlog::level::info);
  spdlog::drop(kLogger);
  spdlog::register_logger(logger);
}

void write(std::string_view line) {
  if (const auto logger = spdlog::get(kLogger)) logger->info("{}", printable(line));
}

std::filesystem::path file() {
  return system::dataFolder() / "log" / "lifescope.log";
}

}  // namespace lifescope::log
