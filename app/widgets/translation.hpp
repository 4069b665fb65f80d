#pragma once

#include <QCoreApplication>
#include <QString>

#include "core/life/numbers.hpp"

namespace lifescope::ui {

/// Every text of the window passes Tr::tr(), so that translators have one context. In English, a
/// text that is given a count has "(s)" where the plural adds a letter.
struct Tr {
  Q_DECLARE_TR_FUNCTIONS(Lifescope)
};

/// Call it once, before any window is made. It takes lifescope_LANGUAGE.qm from `folder`, and Qt's
/// own, for the user's languages. Without one the window is in English.
void installTranslations(const QString& folder);

/// "1,200 cells", for counts that no int holds.
QString cellsText(Population count);

}  // namespace lifescope::ui
