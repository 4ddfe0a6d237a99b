#include "app/run.hpp"

#include <csignal>
#include <exception>
#include <tuple>

#include <fcntl.h>
#include <unistd.h>

#include "app/cli/command_line.hpp"
#include "app/own_files.hpp"
#include "base/dice.hpp"
#include "base/text/language.hpp"
#include "base/text/locale.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "session/interrupted.hpp"
#include "session/output.hpp"
#include "session/suggestions.hpp"

namespace ludo {
namespace {

enum ExitStatus : std::uint8_t { succeeded = 0, failed = 1, refused = 2 };

/// Opens /dev/null for each closed standard stream, or else the first file that we open would take
/// its descriptor. It is opened the wrong way round, so that using the stream still fails.
void fill_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

// Catching here unwinds the stack, which gives the terminal back before the message is printed.
Result<> run_guarded(int argc, char** argv) {
  try {
    // libsodium must start before any of its hashes is used.
    start_randomness();
    // The commands that need the settings say what is wrong with them.
    std::ignore = use_language(stored_settings().language);
    return run_command_line(argc, argv);
  } catch (const Interrupted& interrupted) {
    // A shell stops a script on Ctrl-C only if the program died of the signal.
    std::signal(interrupted.signal, SIG_DFL);
    std::raise(interrupted.signal);
    return {};
  } catch (const std::exception& exception) {
    return failure(tr("internal error: {cause}", "cause"_a = printable(exception.what())));
  }
}

}  // namespace

int run(int argc, char** argv) {
  fill_closed_streams();
  // Past a limit on file sizes, a save should fail and the game go on.
  std::signal(SIGXFSZ, SIG_IGN);
  adopt_locale();
  start_translation(locale_folder(argc > 0 ? argv[0] : ""));
  const Result<> result = run_guarded(argc, argv);
  if (result) return succeeded;
  warn(result.error().message);
  return result.error().kind == Error::Kind::bad_input ? refused : failed;
}

}  // namespace ludo
