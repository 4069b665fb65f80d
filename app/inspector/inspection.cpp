#include "app/inspector/inspection.hpp"

#include "core/analysis/names.hpp"

namespace lifescope::ui {

Inspection Inspection::of(const Snapshot& snapshot, const SimulationSetup& setup,
                          std::optional<Generation> limit, const Progress& progress) {
  const Pattern& selection = snapshot.sheet.selection.mask;
  Board subject = snapshot.sheet.board;
  if (!selection.empty())
    subject = {{subject.laws.rule, {}}, subject.pattern.within(selection), subject.generation};
  const Generation generations = limit ? *limit : analysis::quickLimit(subject, setup, progress);
  analysis::Identity identity = analysis::identify(subject, setup, generations, progress);
  identity.name = analysis::Names(subject.laws.rule).of(identity.apgcode);
  std::optional<Generation> gun;
  if (identity.kind == analysis::Kind::Unknown)
    gun = analysis::periodAsGun(subject, setup, std::min(generations, analysis::kUsualLimit),
                                progress);
  return {selection, snapshot.mark, subject, identity, gun};
}

bool Inspection::isOutdatedBy(const BoardStatus& status) const {
  return selection != status.selection || mark.made != status.mark.made ||
         (!status.running && mark.generation != status.generation);
}

}  // namespace lifescope::ui
