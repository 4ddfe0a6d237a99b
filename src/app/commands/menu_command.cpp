#include "app/commands/all_commands.hpp"
#include "base/text/translate.hpp"
#include "session/run_session.hpp"

namespace ludo {
namespace {

Result<> run_menu_command(const DisplayArguments& display) {
  std::vector<std::string> notices;
  return read_settings(display, notices).and_then([&](const Settings& settings) {
    Session session(settings);
    return run_menu(session, GoTo::menu, notices);
  });
}

}  // namespace

Command menu_command(DisplayArguments& display) {
  Flags flags;
  flags.display(display);
  return {"ludo", tr("Ludo in the terminal, for any mix of people and bots."), flags.list,
          [&display] { return run_menu_command(display); }};
}

}  // namespace ludo
