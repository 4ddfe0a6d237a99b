#include "app/commands/all_commands.hpp"
#include "base/text/translate.hpp"
#include "empires/ui/plain/plain_words.hpp"
#include "game/saves/record.hpp"
#include "session/output.hpp"
#include "session/run_session.hpp"
#include "session/saved_games.hpp"
#include "ui/words/record_text.hpp"

namespace ludo {
namespace {

struct ReplayArguments {
  Argument file;
  bool json = false;
};

Result<> run_empires_replay(const Argument& file, const DisplayArguments& display) {
  std::vector<std::string> notices;
  const auto saved = open_saved_empires(file, notices);
  if (!saved) return Failed(saved.error());
  warn_of_each(notices);
  const auto settings = read_settings(display, notices);
  if (!settings) return Failed(settings.error());
  if (settings->plain) return print(empires::plain_record(saved->game), settings->ascii);

  Session session(*settings);
  return session.open(EmpiresReplay{saved->game}).and_then([&] {
    return run_game(session, notices);
  });
}

Result<> run_replay(const ReplayArguments& arguments, const DisplayArguments& display) {
  if (arguments.file && !arguments.json && empires::is_empires_save(*arguments.file))
    return run_empires_replay(arguments.file, display);
  std::vector<std::string> notices;
  const auto saved = read_named_game(arguments.file, notices);
  if (!saved) return Failed(saved.error());
  if (arguments.json) return print(record_json(saved->game));

  const auto settings = read_settings(display, notices);
  if (!settings) return Failed(settings.error());
  if (settings->plain) return print(record_text(*saved), settings->ascii);

  Session session(*settings);
  return session.open(Replay{*saved}).and_then([&] { return run_game(session, notices); });
}

}  // namespace

Command replay_command(DisplayArguments& display) {
  const auto typed = std::make_shared<ReplayArguments>();
  Flags flags;
  flags.saved_game(typed->file);
  flags.flag("--json", typed->json, tr("Print a line of JSON for each roll."));
  flags.display(display);
  return {"replay", tr("Step through a saved game."), flags.list,
          [typed, &display] { return run_replay(*typed, display); }};
}

Command empires_replay_command(DisplayArguments& display) {
  const auto file = std::make_shared<Argument>();
  Flags flags;
  flags.saved_game(*file);
  flags.display(display);
  return {"empires replay", tr("Step through a saved game of Empires."), flags.list,
          [file, &display] { return run_empires_replay(*file, display); }};
}

}  // namespace ludo
