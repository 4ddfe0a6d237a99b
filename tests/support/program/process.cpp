#include "support/program/process.hpp"

#include <array>
#include <tuple>

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/processes.hpp"

namespace ludo::test {

Process::Process(const Home& home, const Words& arguments, std::string_view input) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::runtime_error("no pipe");
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  unread_ = File(ends[0]);
  input_ = File(ends[1]);
  type(input);
  const Seed seed = fresh_seed();
  child_ = fork();
  if (child_ != 0) return;
  dup2(ends[0], STDIN_FILENO);
  dup2(creat((streams_ / "out").c_str(), 0600), STDOUT_FILENO);
  dup2(STDOUT_FILENO, STDERR_FILENO);
  home.exec(arguments, seed);
}

Process::~Process() {
  if (status_) return;
  kill(child_, SIGKILL);
  waitpid(child_, nullptr, 0);
}

void Process::type(std::string_view lines) const {
  std::ignore = write_all(input_.descriptor(), lines);
}

void Process::wait_for(std::string_view text) const {
  if (!comes_true([&] { return output().find(text) != std::string::npos; }))
    throw std::runtime_error("waited in vain for " + std::string(text) + " in:\n" + output());
}

int Process::wait_for_exit() {
  int status = 0;
  if (!status_ && !comes_true([&] { return waitpid(child_, &status, WNOHANG) == child_; }))
    throw std::runtime_error("the program did not end:\n" + output());
  if (!status_) status_ = exit_status(status);
  return *status_;
}

void Process::crash() {
  send_signal(SIGKILL);
  wait_for_exit();
}

std::string Process::port() const {
  std::string digits;
  comes_true([&] {
    const std::string text = output();
    for (const std::string_view host : {"127.0.0.1:", "[::1]:"}) {
      const std::size_t start = text.find(host);
      if (start != std::string::npos)
        digits = std::to_string(std::stoi(text.substr(start + host.size())));
    }
    return !digits.empty();
  });
  if (digits.empty()) throw std::runtime_error("no address in:\n" + output());
  return digits;
}

}  // namespace ludo::test
