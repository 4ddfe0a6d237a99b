#include "app/cli/arguments.hpp"
#include "app/plain_menu.hpp"
#include "app/screen_session.hpp"

namespace ludo {

Result<> menu_command(const DisplayArguments& arguments) {
  std::vector<std::string> notices;
  const auto settings = read_settings(arguments, notices);
  if (!settings) return Failed(settings.error());
  if (settings->plain) return run_plain_menu(*settings);

  EventLoop loop;
  ScreenSession session(loop, *settings);
  session.open_menu(notices);
  return session.run_and_put_away();
}

}  // namespace ludo
