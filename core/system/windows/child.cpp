#include "core/system/child.hpp"

#include <fmt/format.h>
#include <io.h>

#include <array>
#include <cstdio>
#include <mutex>
#include <thread>
#include <vector>

#include "core/system/windows/api.hpp"

namespace lifescope::system {

/// Keeps the start of what comes from a pipe, and drops the rest so that the writer never waits.
class Transcript {
 public:
  explicit Transcript(OwnedHandle end) : end_(std::move(end)) {}

  std::string text() {
    const std::scoped_lock lock(mutex_);
    std::string piece(Child::kMostPrinted, '\0');
    DWORD size = 0;
    if (::PeekNamedPipe(end_.get(), nullptr, 0, nullptr, &size, nullptr) != 0 && size != 0 &&
        ::ReadFile(end_.get(), piece.data(), Child::kMostPrinted, &size, nullptr) != 0)
      text_.append(piece, 0, std::min<std::size_t>(size, Child::kMostPrinted - text_.size()));
    return text_;
  }

 private:
  OwnedHandle end_;
  std::mutex mutex_;
  std::string text_;
  // A read that waited would keep text() waiting too.
  std::jthread thread_{[this](const std::stop_token& stop) {
    for (; !stop.stop_requested(); ::Sleep(20)) text();
  }};
};

namespace {

/// The two handles of an Invitation, as the child knows them.
using Handles = std::array<HANDLE, 2>;

/// The end to read, and the end to write.
std::pair<OwnedHandle, OwnedHandle> oneWayPipe() {
  Handles ends{};
  if (::CreatePipe(&ends[0], &ends[1], nullptr, Child::kMostPrinted) == 0) failWithLastError();
  return {owned(ends[0]), owned(ends[1])};
}

/// Null if there is no such handle, or the process has gone.
HANDLE copyFor(HANDLE process, HANDLE handle, bool inherited) {
  HANDLE copy = nullptr;
  ::DuplicateHandle(::GetCurrentProcess(), handle, process, &copy, 0, inherited,
                    DUPLICATE_SAME_ACCESS);
  return copy;
}

std::wstring environmentWith(const Variables& variables) {
  const auto wide = [](const std::string& text) { return std::filesystem::path(text).native(); };
  std::wstring block;
  for (const auto& [name, value] : variables) block += wide(name + "=" + value) + L'\0';
  const std::unique_ptr<wchar_t, decltype(&::FreeEnvironmentStringsW)> own(
      ::GetEnvironmentStringsW(), &::FreeEnvironmentStringsW);
  for (std::wstring_view entry = own.get(); !entry.empty(); entry = entry.end() + 1) {
    if (!variables.contains(std::filesystem::path(entry.substr(0, entry.find(L'='))).string()))
      block.append(entry.data(), entry.size() + 1);
  }
  return block;
}

/// It starts suspended, and inherits only the two handles.
PROCESS_INFORMATION spawn(std::wstring command, std::wstring environment, HANDLE input,
                          HANDLE errors) {
  const OwnedHandle ownInput = owned(copyFor(::GetCurrentProcess(), input, true));
  const OwnedHandle ownErrors(copyFor(::GetCurrentProcess(), errors, true), &::CloseHandle);
  Handles inherited{ownInput.get(), ownErrors.get()};
  SIZE_T size = 0;
  ::InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<std::byte> room(size);
  STARTUPINFOEXW start{};
  start.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(room.data());
  ::InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size);
  ::UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                              inherited.data(), (ownErrors ? 2 : 1) * sizeof(HANDLE), nullptr,
                              nullptr);
  start.StartupInfo.cb = sizeof(start);
  start.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
  start.StartupInfo.hStdInput = ownInput.get();
  start.StartupInfo.hStdOutput = start.StartupInfo.hStdError = ownErrors.get();
  PROCESS_INFORMATION made{};
  // In a group of its own it does not hear Ctrl+C, even before it can decline to.
  const bool started =
      ::CreateProcessW(nullptr, command.data(), nullptr, nullptr, TRUE,
                       CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | CREATE_UNICODE_ENVIRONMENT |
                           EXTENDED_STARTUPINFO_PRESENT,
                       environment.data(), nullptr, &start.StartupInfo, &made) != 0;
  const DWORD failure = ::GetLastError();
  ::DeleteProcThreadAttributeList(start.lpAttributeList);
  if (!started) throw std::system_error(static_cast<int>(failure), std::system_category());
  return made;
}

/// Its processes are killed when the handle is closed, as it is when this process ends.
OwnedHandle makeJob() {
  OwnedHandle job = owned(::CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  ::SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof(limits));
  return job;
}

}  // namespace

struct Child::Parts {
  OwnedHandle line;
  OwnedHandle job = makeJob();
  OwnedHandle process{nullptr, &::CloseHandle};
  std::optional<Transcript> transcript{};
};

Child::Child(const std::filesystem::path& program, const std::string& argument,
             const Variables& variables, Output output) {
  auto [farLine, line] = oneWayPipe();
  auto [printed, farPrinted] = oneWayPipe();
  parts_.reset(new Parts{std::move(line)});
  const PROCESS_INFORMATION made =
      spawn(L'"' + program.native() + L"\" " + std::filesystem::path(argument).native(),
            environmentWith(variables), farLine.get(),
            output == Output::Kept ? farPrinted.get() : ::GetStdHandle(STD_ERROR_HANDLE));
  parts_->process = owned(made.hProcess);
  ::AssignProcessToJobObject(parts_->job.get(), made.hProcess);
  ::ResumeThread(owned(made.hThread).get());
  if (output == Output::Kept) parts_->transcript.emplace(std::move(printed));
}

Child::~Child() = default;

void Child::invite(const Invitation& invitation) const {
  const Handles handles{copyFor(parts_->process.get(), invitation.end.handle(), false),
                        copyFor(parts_->process.get(), invitation.memoryId, false)};
  DWORD size = 0;
  ::WriteFile(parts_->line.get(), handles.data(), sizeof(handles), &size, nullptr);
}

bool Child::isRunning() const {
  return ::WaitForSingleObject(parts_->process.get(), 0) == WAIT_TIMEOUT;
}

std::string Child::end() {
  constexpr DWORD kMillisecondsToDie = 2000;
  constexpr DWORD kFirstFault = 0x80000000;
  ::TerminateProcess(parts_->process.get(), 1);
  ::TerminateJobObject(parts_->job.get(), 1);
  ::WaitForSingleObject(parts_->process.get(), kMillisecondsToDie);
  DWORD status = 0;
  ::GetExitCodeProcess(parts_->process.get(), &status);
  return status < kFirstFault ? fmt::format("ended with status {}", status)
                              : fmt::format("crashed (exception {:#X})", status);
}

std::string Child::printed() const {
  return parts_->transcript ? parts_->transcript->text() : "";
}

Parent::Parent() : line_(copyFor(::GetCurrentProcess(), ::GetStdHandle(STD_INPUT_HANDLE), false)) {
  ::SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  // The parent needs its worker to save the board.
  ::SetConsoleCtrlHandler([](DWORD /*event*/) { return TRUE; }, TRUE);
  std::freopen("NUL", "r", stdin);
}

std::optional<Invitation> Parent::nextInvitation() const {
  Handles handles{};
  DWORD size = 0;
  if (::ReadFile(line_.handle(), handles.data(), sizeof(handles), &size, nullptr) == 0 ||
      size != sizeof(handles))
    return std::nullopt;
  return Invitation{PipeEnd(handles[0]), handles[1]};
}

// The parent's job has seen to the descendants. An orderly exit would wait for a driver's threads.
void endWithDescendants() {
  ::TerminateProcess(::GetCurrentProcess(), 0);
  std::_Exit(0);
}

}  // namespace lifescope::system
