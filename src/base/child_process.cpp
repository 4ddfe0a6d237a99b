#include "base/child_process.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <thread>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text/translate.hpp"

// POSIX leaves it to each program to declare this.
extern "C" char** environ;  // NOLINT(readability-redundant-declaration)

namespace ludo {
namespace {

// Descriptor 3 is a pipe that only we can write to, and never do. The pipe closes when we die, even
// of SIGKILL, and then the watcher kills the whole process group.
constexpr const char* watched_command =
    R"(( (read -r _; kill -s KILL 0) <&3 >/dev/null 2>&1 & ); exec 3<&- /bin/sh -c "$0")";
constexpr int pipe_count = 4;

struct Pipe {
  File ours;
  File theirs;
};

Result<Pipe> make_pipe(bool we_write) {
  std::array<int, 2> ends{};
  if (::pipe(ends.data()) != 0) return failure(system_message(errno));
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  Pipe pipe{File(ends[we_write ? 1 : 0]), File(ends[we_write ? 0 : 1])};
  fcntl(pipe.ours.descriptor(), F_SETFL, O_NONBLOCK);
  return pipe;
}

Result<pid_t> spawn(const std::string& command, const std::array<Pipe, pipe_count>& pipes) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int i = 0; i < pipe_count; ++i) {
    posix_spawn_file_actions_adddup2(&actions, pipes[i].theirs.descriptor(), i);
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  const std::array<const char*, 5> words{"sh", "-c", watched_command, command.c_str(), nullptr};
  pid_t id = 0;
  const int code = posix_spawn(&id, "/bin/sh", &actions, &attributes,
                               const_cast<char* const*>(words.data()), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (code != 0) return failure(system_message(code));
  return id;
}

}  // namespace

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(const std::string& command) {
  // Until a pipe is marked to close on exec, another thread's child would inherit it.
  static std::mutex one_at_a_time;
  const std::scoped_lock lock(one_at_a_time);
  std::array<Pipe, pipe_count> pipes;
  for (int i = 0; i < pipe_count; ++i) {
    auto pipe = make_pipe(i != STDOUT_FILENO && i != STDERR_FILENO);
    if (!pipe) return Failed(pipe.error());
    pipes[i] = std::move(*pipe);
  }
  const auto id = spawn(command, pipes);
  if (!id) return Failed(id.error());
  auto child = std::make_unique<ChildProcess>();
  child->id_ = *id;
  child->input_ = std::move(pipes[STDIN_FILENO].ours);
  child->input_reader_ = std::move(pipes[STDIN_FILENO].theirs);
  child->output_ = std::move(pipes[STDOUT_FILENO].ours);
  child->errors_ = std::move(pipes[STDERR_FILENO].ours);
  child->watcher_pipe_ = std::move(pipes.back().ours);
  return child;
}

ChildProcess::~ChildProcess() {
  if (id_ < 0) return;
  kill(-id_, SIGKILL);
  // Not for ever: a child that runs as another user can't be killed, and ends only with its pipes.
  for (int tries = 0; tries < 1000 && waitpid(id_, nullptr, WNOHANG) == 0; ++tries)
    std::this_thread::sleep_for(std::chrono::microseconds(200));
}

void ChildProcess::send(std::string& bytes) {
  if (bytes.empty()) return;
  const ssize_t count = write(input_.descriptor(), bytes.data(), bytes.size());
  if (count >= 0) {
    bytes.erase(0, count);
  } else if (errno != EAGAIN && errno != EINTR) {
    bytes.clear();
  }
}

std::optional<std::string> ChildProcess::receive(Stream stream) {
  File& file = stream == Stream::output ? output_ : errors_;
  if (!file.is_open()) return std::nullopt;
  std::array<char, 16 * kilobyte> bytes;
  const ssize_t count = read(file.descriptor(), bytes.data(), bytes.size());
  if (count > 0) return std::string(bytes.data(), count);
  if (count < 0 && (errno == EAGAIN || errno == EINTR)) return std::nullopt;
  file = File();
  return "";
}

void ChildProcess::wait(std::chrono::milliseconds most, bool to_send) const {
  // While there is no room to send, the child's output can wait.
  std::array<pollfd, 2> wanted{{{errors_.descriptor(), POLLIN, 0},
                                to_send ? pollfd{input_.descriptor(), POLLOUT, 0}
                                        : pollfd{output_.descriptor(), POLLIN, 0}}};
  poll(wanted.data(), wanted.size(), static_cast<int>(most.count()));
}

std::optional<std::string> ChildProcess::ending() const {
  // The child is left unreaped, so that its id can't pass to another group before we kill by it.
  siginfo_t info{};
  waitid(P_PID, id_, &info, WEXITED | WNOHANG | WNOWAIT);
  if (info.si_pid == 0) return std::nullopt;
  return info.si_code == CLD_EXITED
             ? fmt::format("it exited with status {status}", "status"_a = info.si_status)
             : fmt::format("it was killed by signal {signal}", "signal"_a = info.si_status);
}

}  // namespace ludo
