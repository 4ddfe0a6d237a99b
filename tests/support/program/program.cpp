#include "support/program/program.hpp"

#include <csignal>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace ludo::test {
namespace {

std::vector<char*> pointers_to(Words& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace

Finished Home::run(const Words& arguments, std::string_view input,
                   const std::function<void()>& prepare) const {
  const TempFolder streams;
  streams.write("in", input);
  const Seed seed = fresh_seed();
  const pid_t child = fork();
  if (child == 0) {
    dup2(open((streams / "in").c_str(), O_RDONLY), STDIN_FILENO);
    dup2(creat((streams / "out").c_str(), 0600), STDOUT_FILENO);
    dup2(creat((streams / "err").c_str(), 0600), STDERR_FILENO);
    if (prepare) prepare();
    exec(arguments, seed);
  }
  int status = 0;
  rusage usage{};
  wait4(child, &status, 0, &usage);
  return {exit_status(status), contents_of(streams / "out"), contents_of(streams / "err"),
          usage.ru_maxrss};
}

void Home::exec(const Words& arguments, Seed seed) const {
  Words words{LUDO_PROGRAM};
  words.insert(words.end(), arguments.begin(), arguments.end());
  // getenv finds the first of a name.
  Words variables(environment.rbegin(), environment.rend());
  variables.push_back("HOME=" + path());
  variables.push_back("LUDO_TEST_SEED=" + std::to_string(seed));
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  // The tests may have been started in the background, with some of these ignored.
  for (const int signal : {SIGINT, SIGQUIT, SIGTSTP}) std::signal(signal, SIG_DFL);
  if (chdir(path().c_str()) == 0) {
    execve(LUDO_PROGRAM, pointers_to(words).data(), pointers_to(variables).data());
  }
  _exit(127);
}

int exit_status(int wait_status) {
  return WIFSIGNALED(wait_status) ? 128 + WTERMSIG(wait_status) : WEXITSTATUS(wait_status);
}

Words lines_of(const std::string& text) {
  Words lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

}  // namespace ludo::test
