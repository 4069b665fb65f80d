#include "app/widgets/translation.hpp"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

class EnglishPlurals : public QTranslator {
 public:
  using QTranslator::QTranslator;

  bool isEmpty() const override { return false; }
  QString translate(const char* /*context*/, const char* source, const char* /*comment*/,
                    int count) const override {
    return count < 0 ? QString() : QString(source).replace("(s)", count == 1 ? "" : "s");
  }
};

bool install(const QString& name, const QString& folder) {
  auto* translator = new QTranslator(qApp);
  return translator->load(QLocale(), name, "_", folder) &&
         QCoreApplication::installTranslator(translator);
}

}  // namespace

void installTranslations(const QString& folder) {
  // The last to be installed is asked first.
  QCoreApplication::installTranslator(new EnglishPlurals(qApp));
  if (install("lifescope", folder))
    install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

QString cellsText(Population count) {
  // Languages choose a plural by the last digits, and by whether there are more.
  constexpr Population kMillion = 1'000'000;
  const auto form = static_cast<int>(count < kMillion ? count : kMillion + count % kMillion);
  return Tr::tr("%1 cell(s)", "", form).arg(qt(formatCount(count)));
}

}  // namespace lifescope::ui
