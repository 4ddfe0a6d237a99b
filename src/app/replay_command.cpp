#include "app/arguments.hpp"
#include "app/output.hpp"
#include "app/saved_games.hpp"
#include "app/screen_host.hpp"
#include "game/record.hpp"
#include "ui/table/replay_screen.hpp"
#include "ui/words/record_text.hpp"

namespace ludo {

Result<> replay_command(const ReplayArguments& arguments) {
  std::vector<std::string> notices;
  const auto saved = open_saved_game(arguments.file, notices);
  if (!saved) return Failed(saved.error());
  if (arguments.json) return print(record_json(saved->game));

  const auto display = read_settings(notices).and_then(
      [&](const Settings& settings) { return read_display(arguments.display, settings); });
  if (!display) return Failed(display.error());
  if (display->plain) return print(record_text(*saved), display->ascii);

  EventLoop loop;
  ReplayScreen screen(saved->game, display->speed);
  if (!notices.empty()) screen.message = notices.front();
  return ScreenHost(
             loop, display->ascii,
             [&](const Input& input, Time now) { return update(screen, input, now); },
             [&](const Theme& theme) { return draw(screen, theme); })
      .run();
}

}  // namespace ludo
