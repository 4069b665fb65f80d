#include "app/document/step_size.hpp"

#include "app/widgets/text.hpp"
#include "core/life/error.hpp"

namespace lifescope::ui {

Generation StepSize::generations() const {
  Generation product = 1;
  for (int power = 0; power < exponent; ++power) product *= base;
  return product;
}

StepSize StepSize::raised(int powers) const {
  StepSize result{base, std::max(0, exponent + std::min(0, powers))};
  for (; powers > 0 && result.generations() <= Pace::kLargestStep / base; --powers)
    ++result.exponent;
  return result;
}

QString StepSize::text() const {
  return exponent < 2 ? qt(formatCount(generations())) : QString("%1^%2").arg(base).arg(exponent);
}

StepSize StepSize::changedTo(const QString& typed) const {
  const Generation wanted = [&]() -> Generation {
    try {
      return parseGenerations(typed.toStdString());
    } catch (const Error&) {
      return 0;  // a step has its own limit to name
    }
  }();
  if (wanted == 0 || wanted > Pace::kLargestStep)
    throw Error(Tr::tr("A step has from 1 to 2^50 generations, as in 30 or 8^3.").toStdString());
  const Generation root =
      typed.contains('^') ? parseGenerations(typed.section('^', 0, 0).toStdString()) : wanted;
  StepSize result{root > 1 && root <= Pace::kLargestStep ? root : base, 0};
  while (result.generations() < wanted) ++result.exponent;
  return result;
}

}  // namespace lifescope::ui
