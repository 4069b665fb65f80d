#include <fmt/format.h>

#include "app/cli/commands.hpp"
#include "app/cli/discovery.hpp"
#include "app/cli/terminal.hpp"
#include "core/devices/records.hpp"
#include "core/formats/json_document.hpp"
#include "core/lab/tuner.hpp"

namespace lifescope::cli {

void execute(const TuneRequest& request) {
  const drivers::Device device = Discovery().inventory().find(request.device);
  if (request.reset) {
    devices::Records().setTuning(device.facts(), {});
    device.findings().forget();
    print(device.facts().name + " is back to the defaults.\n");
    return;
  }
  const lab::Tuned tuned = lab::tune(device, ProgressBar("Tuning").progress());
  if (request.json) {
    print(formats::documentOf({{"device", device.facts().name},
                               {"tuning", tuned.winner},
                               {"size", tuned.side},
                               {"median_seconds", tuned.seconds},
                               {"default_seconds", tuned.defaultSeconds}}));
    return;
  }
  print(device.facts().name + "\n");
  for (const auto& [tuning, seconds] : tuned.candidates)
    print(fmt::format("  {:>10}  {}\n", seconds ? formatSeconds(*seconds) : "discarded",
                      lab::describe(tuning)));
  print(tuned.summary() + "\n");
}

}  // namespace lifescope::cli
