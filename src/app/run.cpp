#include "app/run.hpp"

#include <csignal>
#include <exception>

#include "app/command_line.hpp"
#include "app/output.hpp"
#include "base/text.hpp"
#include "base/translate.hpp"

namespace ludo {
namespace {

enum ExitStatus : std::uint8_t { succeeded = 0, failed = 1, refused = 2 };

// Catching here unwinds the stack, which gives the terminal back before the message is printed.
Result<> run_guarded(int argc, char** argv) {
  try {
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
  start_translation(LUDO_LOCALE_DIR);
  const Result<> result = run_guarded(argc, argv);
  if (result) return succeeded;
  warn(result.error().message);
  return result.error().kind == Error::Kind::bad_input ? refused : failed;
}

}  // namespace ludo
