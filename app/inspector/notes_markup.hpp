#pragma once

#include <QString>

#include "core/formats/pattern_file.hpp"

namespace lifescope::ui {

/// The author and the comments as HTML, without LifeViewer's commands. Web addresses are links, and
/// all else stays text. Empty if there is nothing to show.
QString markupOf(const formats::Notes& notes);

}  // namespace lifescope::ui
