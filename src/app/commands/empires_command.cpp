#include "app/cli/arguments.hpp"
#include "app/empires/plain.hpp"
#include "app/empires/saves.hpp"
#include "app/output.hpp"
#include "app/saved_games.hpp"
#include "app/screen_session.hpp"
#include "base/text/translate.hpp"
#include "empires/game/seating.hpp"

namespace ludo::empires {
namespace {

Result<std::string> latest_unfinished(std::vector<std::string>& notices) {
  return latest_unfinished_game(
      empires::search_for_unfinished(own_library()),
      tr("there is no unfinished game to resume; \"ludo empires\" starts one"), notices);
}

Result<JournaledGame> resume_kept(const EmpiresArguments& arguments,
                                  std::vector<std::string>& notices) {
  if (arguments.seats || arguments.seed)
    return bad_input(tr("--resume takes no --seats or --seed: the save has them"));
  return (arguments.resume->empty() ? latest_unfinished(notices) : *arguments.resume)
      .and_then([&](const std::string& path) {
        return empires::resume_game(own_library(), {.path = path,
                                                    .copy = arguments.copy,
                                                    .copy_path = arguments.save,
                                                    .offer_copy = person_wants_copy});
      });
}

Result<JournaledGame> begin_kept(const EmpiresArguments& arguments, const Settings& settings) {
  if (arguments.copy) return bad_input(tr("--copy goes with --resume"));
  const auto seats = arguments.seats ? read_seating(*arguments.seats) : usual_seats(settings);
  if (!seats) return failed_at("--seats", seats.error());
  return read_seed_or_fresh(arguments.seed).and_then([&](Seed seed) {
    return start_game(own_library(), {*seats, seed}, arguments.save);
  });
}

Result<> run_screens(const Settings& settings, std::unique_ptr<Screens> screens, bool is_new_game) {
  EventLoop loop;
  ScreenSession session(loop, settings);
  Screens& shown = *screens;
  session.open_empires(std::move(screens));
  const Result<> ran = session.run();
  // The screen never opened, so the game must not pass for the latest unfinished one.
  if (!ran && is_new_game) shown.discard_if_unplayed();
  return ran.and_then([&] { return session.put_away(); });
}

Result<> play(const EmpiresArguments& arguments, const Settings& settings,
              std::vector<std::string>& notices) {
  if (arguments == EmpiresArguments{} && !settings.plain)
    return run_screens(settings, std::make_unique<Screens>(settings, notices), false);

  const RecentGames recent = read_recent(own_library());
  auto kept = arguments.resume ? resume_kept(arguments, notices) : begin_kept(arguments, settings);
  if (!kept) return Failed(kept.error());
  for (const std::string& notice : kept->notices) notify(notices, notice);
  kept->notices = notices;
  const bool explains = arguments.explain.value_or(recent.is_new_player);
  if (settings.plain) {
    Prompter prompter(settings.ascii);
    play_plain(prompter, std::move(*kept), settings, explains);
    return prompter.result();
  }
  const auto seed = arguments.seed ? std::optional(kept->game.setup().seed) : std::nullopt;
  auto screens = std::make_unique<Screens>(settings, std::move(*kept), explains, seed);
  return run_screens(settings, std::move(screens), !arguments.resume);
}

}  // namespace
}  // namespace ludo::empires

namespace ludo {

Result<> empires_command(const EmpiresArguments& arguments, const DisplayArguments& display) {
  std::vector<std::string> notices;
  return read_settings(display, notices).and_then([&](const Settings& settings) {
    return empires::play(arguments, settings, notices);
  });
}

}  // namespace ludo
