#include "app/cli/arguments.hpp"
#include "app/output.hpp"
#include "app/saved_games.hpp"
#include "app/screen_session.hpp"
#include "game/saves/record.hpp"
#include "ui/words/record_text.hpp"

namespace ludo {

Result<> replay_command(const ReplayArguments& arguments, const DisplayArguments& display) {
  std::vector<std::string> notices;
  const auto saved = open_saved_game(arguments.file, notices);
  if (!saved) return Failed(saved.error());
  if (arguments.json) return print(record_json(saved->game));

  const auto settings = read_settings(display, notices);
  if (!settings) return Failed(settings.error());
  if (settings->plain) return print(record_text(*saved), settings->ascii);

  EventLoop loop;
  ScreenSession session(loop, *settings);
  session.open_replay(saved->game, notices);
  return session.run_and_put_away();
}

}  // namespace ludo
