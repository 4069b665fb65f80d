#include "app/lab/lab_panel.hpp"

#include <QVBoxLayout>
#include <utility>

#include "app/theme/theme.hpp"
#include "app/widgets/actions.hpp"
#include "app/widgets/keys.hpp"
#include "app/widgets/menu_button.hpp"
#include "app/widgets/questions.hpp"
#include "app/widgets/text.hpp"
#include "core/formats/text_file.hpp"

#include "app/lab/version_store.hpp"
#include "app/settings/settings.hpp"
#include "core/bench/life_benchmark.hpp"

namespace lifescope::ui {

LabPanel::LabPanel(Jobs& jobs, StartTiming startTiming)
    : jobs_(jobs), startTiming_(std::move(startTiming)), title_(plainLabel()) {
  addActions();
  arrange();
  connect(editor_, &CodeEditor::openRequested, &file_, &KernelFile::open);
  connect(editor_, &CodeEditor::saveRequested, &file_, [this] { file_.save(); });
  connect(editor_, &CodeEditor::findRequested, find_, &FindBar::open);
  connect(&file_, &KernelFile::changed, this, &LabPanel::showTitle);
  connect(&file_, &KernelFile::replaced, this, [this] {
    results_->clearPages();
    showVersions();
  });
  // Its versions go with it to a new name.
  connect(&file_, &KernelFile::saved, this, [this] {
    if (historyOf_ != file_.identity() && !history_.versions.empty())
      keepVersions(file_.identity(), history_.versions);
  });
  connect(device_, &QComboBox::currentIndexChanged, this, &LabPanel::showVersions);
  connectResults();
  setFocusProxy(editor_);
  showTitle();
}

void LabPanel::connectResults() {
  connect(&results_->text(), &ResultView::placeChosen, editor_, &CodeEditor::goTo);
  connect(
      &results_->arguments(), &ArgumentTable::changed, this, [this](const lab::Binding& binding) {
        if (const auto now = settings())
          file_.setSettings(now->withInferencesOf(lab::Settings::of(binding, file_.isBinary())));
      });
  connect(&results_->arguments(), &ArgumentTable::inferenceWanted, this, [this] {
    const std::optional<lab::Settings> now = settings();
    if (!now) return;
    lab::Settings open = now->withoutInferences();
    open.setInferred(true);
    if (!file_.isBinary()) file_.setSettings(open);
    check(false);
  });
  connect(&results_->roofline(), &RooflinePage::ceilingsWanted, this,
          [this](const drivers::Device& device) {
            start(Tr::tr("Measuring the ceilings"),
                  [this, device, budget = Settings().budget()](const Progress& progress) {
                    bench::measureCeilings(device, budget, progress.stop);
                    return [this] { results_->roofline().refresh(); };
                  });
          });
  connect(&results_->versions(), &VersionPage::restoreWanted, this, [this](const QString& source) {
    if (!file_.isBinary()) editor_->replaceText(source);
    editor_->setFocus();
  });
}

void LabPanel::addActions() {
  const auto add = [this](QMenu* menu, const ActionText& text, const std::function<void()>& act) {
    return ui::addAction(menu, text, [this, act] {
      Q_EMIT wanted();
      act();
    });
  };
  menu_->setToolTipsVisible(true);
  trialActions_ = {
      add(menu_,
          {"lab-check", Tr::tr("&Check"), "F7",
           Tr::tr("Build the kernel, compare its cells with the reference's, and time it")},
          [this] { check(false); }),
      add(menu_,
          {"lab-sweep", Tr::tr("S&weep"), "Shift+F7",
           Tr::tr("Check and time the kernel in work-groups of each usual size")},
          [this] { sweep(); }),
      add(menu_,
          {"lab-drive-board", Tr::tr("&Drive the Board"), "F8",
           Tr::tr("Check the kernel, and if it passes let it step the board")},
          [this] { check(true); })};
  settings_ = add(menu_,
                  {"lab-settings", Tr::tr("S&ettings…"), "Ctrl+F7",
                   Tr::tr("The kernel's name, layout, work sizes and build options")},
                  [this] { editSettings(); });
  fileMenu_ = addSubmenu(menu_, Tr::tr("Kernel &File"));
  add(menu_,
      {"lab-find", Tr::tr("Find and &Replace…"), "",
       Tr::tr("Also Ctrl+F and Ctrl+H in the editor")},
      [this] { find_->open(false); });
  add(fileMenu_, {"lab-new-kernel", Tr::tr("&New Kernel"), "", Tr::tr("Start from a template")},
      [this] { file_.showExample(lab::kernelTemplate()); });
  for (const lab::Example& example : lab::examples()) {
    add(fileMenu_,
        {"lab-example-" + qt(example.file.substr(0, 1)),
         Tr::tr("Example &%1: %2").arg(qt(example.file.substr(0, 1)), qt(example.title)), "",
         Tr::tr("Open this bundled kernel")},
        [this, example] { file_.showExample(example); });
  }
  fileMenu_->addSeparator();
  add(fileMenu_,
      {"lab-open-kernel-or-binary", Tr::tr("&Open a Kernel or Binary…"), "",
       Tr::tr("Also Ctrl+O in the editor")},
      [this] { file_.open(); });
  add(fileMenu_,
      {"lab-save-kernel", Tr::tr("&Save the Kernel"), "", Tr::tr("Also Ctrl+S in the editor")},
      [this] { file_.save(); });
  add(fileMenu_,
      {"lab-save-kernel-as", Tr::tr("Save the Kernel &As…"), "",
       Tr::tr("Save the source under another name")},
      [this] { file_.saveAs(); });
  add(fileMenu_,
      {"lab-save-binary", Tr::tr("Save the &Binary…"), "",
       Tr::tr("Build it, and save what the driver made for this device")},
      [this] { saveBinary(); });
}

void LabPanel::arrange() {
  auto* bar = new QHBoxLayout;
  bar->setContentsMargins(4, 3, 4, 3);
  bar->setSpacing(4);
  bar->addWidget(menuButton(Tr::tr("File"), Tr::tr("Kernel file"),
                            Tr::tr("Examples, and opening and saving"), fileMenu_));
  title_->setAccessibleName(Tr::tr("Kernel name"));
  title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  title_->setIndent(4);
  bar->addWidget(title_, 1);
  device_->setAccessibleName(Tr::tr("Lab device"));
  device_->setToolTip(Tr::tr("The device that the kernel is tried on"));
  device_->setPlaceholderText(Tr::tr("No device"));
  device_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  device_->setMinimumContentsLength(18);
  device_->setFocusPolicy(Qt::TabFocus);
  keepPopupKeys(*device_);
  bar->addWidget(device_);
  for (QAction* action : QList{settings_} + trialActions_) bar->addWidget(actionButton(action));

  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addLayout(bar);
  layout->addWidget(editor_, 1);
  layout->addWidget(find_);
}

void LabPanel::setDevices(const drivers::Inventory& inventory) {
  inventory_ = inventory;
  for (const drivers::Device& device : inventory.usable)
    device_->addItem(dotOf(deviceColour(device.ordinal())), nameOf(EngineId::on(device)),
                     qt(device.id()));
  device_->setCurrentIndex(0);
}

void LabPanel::showTitle() {
  title_->setText(file_.title());
}

std::optional<lab::Trial> LabPanel::trial() {
  try {
    if (device_->count() == 0)
      throw Error(Tr::tr("the lab needs an OpenCL device. The Devices panel says why there is none")
                      .toStdString());
    const drivers::Device device = inventory_.find(device_->currentData().toString().toStdString());
    lab::Trial trial{file_.spec(), device, conditions_.size.value_or(lab::usualSize(device)),
                     static_cast<double>(conditions_.timeoutSeconds), baselines_};
    for (const lab::Version& version : history_.versions) {
      if (version.seconds > 0) baselines_->keep(version.device, version.size, version.baseline);
    }
    return trial;
  } catch (const Error& error) {
    results_->showMessage(sentence(error.what()), true);
    return std::nullopt;
  }
}

bool LabPanel::start(const QString& label, const Jobs::Work& work) {
  const auto reported = [this, work](const Progress& progress) -> std::function<void()> {
    try {
      return work(progress);
    } catch (const std::exception& failure) {
      return
          [this, message = sentence(messageOf(failure))] { results_->showMessage(message, true); };
    }
  };
  return startTiming_(label, reported).has_value();
}

void LabPanel::check(bool thenDrive) {
  const std::optional<lab::Trial> wanted = trial();
  if (!wanted) return;
  const bool started = start(
      Tr::tr("Checking the kernel"),
      [this, thenDrive, trial = *wanted, identity = file_.identity()](const Progress& progress) {
        return [this, thenDrive, trial, identity, verdict = trial.run(true, progress)] {
          take(trial, verdict, identity);
          if (verdict.status == lab::Status::Correct && thenDrive)
            Q_EMIT driveRequested(trial, verdict);
        };
      });
  if (started) results_->showMessage(Tr::tr("Building and checking…"), false);
}

void LabPanel::sweep() {
  const std::optional<lab::Trial> wanted = trial();
  if (!wanted) return;
  start(Tr::tr("Sweeping the local sizes"),
        [this, trial = *wanted, identity = file_.identity()](const Progress& progress) {
          const lab::Verdict verdict = trial.run(false, {.stop = progress.stop});
          const bool builds =
              verdict.status != lab::Status::BuildFailed && verdict.status != lab::Status::TimedOut;
          return [this, trial, verdict, identity,
                  candidates = builds ? trial.sweep(verdict, progress)
                                      : std::vector<lab::Trial::Candidate>{}] {
            take(trial, verdict, identity);
            results_->showSweep(candidates, verdict.status == lab::Status::Correct);
          };
        });
}

void LabPanel::take(const lab::Trial& trial, const lab::Verdict& verdict, const QString& identity) {
  identity == file_.identity() ? results_->showVerdict(trial, verdict) : results_->clearPages();
  if (!trial.spec.binary.empty()) return;
  lab::Version version = lab::Version::of(trial, verdict);
  if (identity == file_.identity() && editor_->toPlainText().toStdString() == version.source) {
    editor_->setRemarks(remarksIn(verdict.buildLog, trial.spec.sources.at(0)));
    keepInference(trial, verdict);
    version.source = editor_->toPlainText().toStdString();
  }
  keepVersions(identity, {version});
}

void LabPanel::keepInference(const lab::Trial& trial, const lab::Verdict& verdict) {
  const lab::Settings& given = trial.spec.settings;
  if (verdict.status != lab::Status::Correct || (given != lab::Settings() && !given.inferred()))
    return;
  lab::Settings found = lab::Settings::of(verdict.binding());
  // The examples' own convention needs no line.
  if (!given.inferred() &&
      found ==
          lab::Settings::in(
              "// lifescope-kernel 2: dimensions=1 name=gameOfLifeKernel args=height,width,in,out"))
    return;
  found.setInferred(true);
  file_.setSettings(found);
}

void LabPanel::keepVersions(const QString& identity, const std::vector<lab::Version>& versions) {
  try {
    VersionStore(identity).add(versions);
  } catch (const Error& error) {
    Q_EMIT jobs_.noticed(Notice{Notice::Severity::Warning,
                                Tr::tr("This version was not kept: %1").arg(qt(error.what()))}
                             .about(Jobs::kFailureTopic));
  }
  showVersions();
}

void LabPanel::showVersions() {
  historyOf_ = file_.identity();
  history_ = VersionStore(historyOf_).read();
  const auto device = std::ranges::find(
      inventory_.usable, device_->currentData().toString().toStdString(), &drivers::Device::id);
  results_->versions().list(
      history_, deviceColour(device != inventory_.usable.end() ? device->ordinal() : 0));
}

std::optional<lab::Settings> LabPanel::settings() {
  try {
    return file_.spec().settings;
  } catch (const Error& error) {
    results_->showMessage(sentence(error.what()), true);
    return std::nullopt;
  }
}

void LabPanel::saveBinary() {
  const std::optional<lab::Trial> wanted = trial();
  if (!wanted) return;
  askWhereToSave(
      *window(), *this, Tr::tr("Save the Binary"), {Tr::tr("Program binaries (*.bin)")},
      qt(wanted->spec.sources.front().name), [this, trial = *wanted](const QString& path) {
        start(Tr::tr("Saving the binary"), [this, trial, path](const Progress& progress) {
          formats::writeBytes(nativePath(path), trial.savedBinary(progress));
          return [this, path] { results_->showMessage(Tr::tr("Saved as %1.").arg(path), false); };
        });
      });
}

void LabPanel::editSettings() {
  askForLaunch(*this, settings().value_or(lab::Settings()), conditions_,
               [this](const lab::Settings& chosen, const LabConditions& conditions) {
                 conditions_ = conditions;
                 file_.setSettings(chosen);
               });
}

}  // namespace lifescope::ui
