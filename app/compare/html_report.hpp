#pragma once

#include <QByteArray>
#include <vector>

#include "app/compare/chart_export.hpp"
#include "app/compare/report_set.hpp"

namespace lifescope::ui {

/// One page that needs no other file, with the illustrations as pictures, and every result.
QByteArray htmlOf(const ReportSet& reports, const std::vector<Illustration>& illustrations);

}  // namespace lifescope::ui
