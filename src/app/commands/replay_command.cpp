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

Result<> show_replay(const EitherSave& saved, const DisplayArguments& display,
                     std::vector<std::string>& notices) {
  warn_of_each(notices);
  const auto settings = read_settings(display, notices);
  if (!settings) return Failed(settings.error());
  if (settings->plain) {
    const auto* of_empires = std::get_if<empires::SavedGame>(&saved);
    return print(of_empires != nullptr ? empires::plain_record(of_empires->game)
                                       : record_text(std::get<SavedGame>(saved)),
                 settings->ascii);
  }
  Session session(*settings);
  return session.open(saved).and_then([&] { return run_game(session, notices); });
}

Result<> run_replay(const ReplayArguments& arguments, const DisplayArguments& display) {
  std::vector<std::string> notices;
  if (arguments.json) {
    return read_named_game(arguments.file, notices).and_then([](const SavedGame& saved) {
      return print(record_json(saved.game));
    });
  }
  const auto show = [&](const EitherSave& saved) { return show_replay(saved, display, notices); };
  return arguments.file ? open_either_save(*arguments.file, notices).and_then(show)
                        : open_saved_game(std::nullopt, notices).and_then(show);
}

Result<> run_empires_replay(const Argument& file, const DisplayArguments& display) {
  std::vector<std::string> notices;
  return open_saved_empires(file, notices).and_then([&](const EitherSave& saved) {
    return show_replay(saved, display, notices);
  });
}

}  // namespace

Command replay_command(DisplayArguments& display) {
  const auto typed = std::make_shared<ReplayArguments>();
  Flags flags;
  flags.saved_game(typed->file);
  flags.flag("--json", typed->json, tr("Print a line of JSON for each move or pass."));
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
