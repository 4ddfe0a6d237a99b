#include "app/cli/arguments.hpp"
#include "app/cli/bot_arguments.hpp"
#include "app/cli/network_arguments.hpp"
#include "app/output.hpp"
#include "app/plain_session.hpp"
#include "app/prompter.hpp"
#include "app/saved_games.hpp"
#include "app/screen_session.hpp"
#include "base/formats/read_values.hpp"
#include "base/text/translate.hpp"
#include "game/config/rule_file.hpp"
#include "game/library/recent_games.hpp"
#include "game/model/seats.hpp"

namespace ludo {
namespace {

Result<Seats> choose_seats(const PlayArguments& arguments, const Settings& settings,
                           const Setup& setup, Roster& roster, std::vector<std::string>& notices) {
  if (arguments.seats) return read_seats(*arguments.seats, setup.position, roster.outside_names());
  Setup usual = setup;
  usual.seats = read_seats(settings.seats, setup.position).value_or(Seats{});
  // The usual players may not suit a position or a team game.
  if (!check_seats(usual)) return default_seats(setup.position);
  std::vector<std::string> words;
  Seats seats = with_nets_at_hand(roster, usual.seats, setup.variant.rules, words);
  for (const std::string& word : words) notify(notices, word);
  return seats;
}

Result<Setup> read_setup(const PlayArguments& arguments, const Settings& settings, Roster& roster,
                         std::vector<std::string>& notices) {
  const auto start = read_start(
      load_variant(arguments.rules.source.value_or(settings.rules), arguments.rules.house_rules),
      arguments.position);
  if (!start) return Failed(start.error());
  Setup setup = *start;
  setup.dice = settings.dice;

  const auto seats = choose_seats(arguments, settings, setup, roster, notices);
  if (!seats) return failed_at("--seats", seats.error());
  setup.seats = *seats;
  if (const auto fit = check_seats(setup); !fit) return failed_at("--seats", fit.error());

  const auto seed = read_seed_or_fresh(arguments.seed);
  if (!seed) return Failed(seed.error());
  setup.seed = *seed;
  return setup;
}

Result<JournaledGame> try_again(const PlayArguments& arguments,
                                const std::shared_ptr<Roster>& roster,
                                std::vector<std::string>& notices) {
  const auto saved =
      open_saved_game(arguments.resume->empty() ? Argument() : arguments.resume, notices);
  if (!saved) return Failed(saved.error());
  const std::size_t rolls = saved->game.plays().size();
  if (rolls == 0) return failed_at("--try-again", {tr("no roll of that game has been played")});
  const auto number = read_count(*arguments.try_again, 1, rolls);
  if (!number) return failed_at("--try-again", number.error());
  const Game from = game_at_choice(saved->game, *number - 1);
  return start_practice_game(Library(), {from, from.moves().size() > 1}, fresh_seed(),
                             arguments.save, roster);
}

Result<JournaledGame> resume(const PlayArguments& arguments, const std::shared_ptr<Roster>& roster,
                             std::vector<std::string>& notices) {
  if (has_setup(arguments)) {
    return bad_input(
        tr("--resume takes no --rules, --set, --seats, --seed or --position: the save has them"));
  }
  if (arguments.try_again) return try_again(arguments, roster, notices);
  return resume_game(Library(),
                     {.path = *arguments.resume,
                      .copy = arguments.copy,
                      .copy_path = arguments.save,
                      .offer_copy = person_wants_copy},
                     roster);
}

Result<JournaledGame> begin(const PlayArguments& arguments, const Settings& settings,
                            const std::shared_ptr<Roster>& roster,
                            std::vector<std::string>& notices) {
  if (arguments.copy) return bad_input(tr("--copy goes with --resume"));
  if (arguments.try_again) return bad_input(tr("--try-again goes with --resume"));
  return read_setup(arguments, settings, *roster, notices).and_then([&](const Setup& setup) {
    return start_game(Library(), setup, arguments.save, roster);
  });
}

/// A game over the network goes on there, unless a copy is asked for.
std::optional<Ticket> ticket_to_go_on(const PlayArguments& arguments) {
  if (!arguments.resume || has_setup(arguments) || arguments.try_again || arguments.copy)
    return std::nullopt;
  return open_ticket_for(*arguments.resume);
}

Result<> play_at_table(const Ticket& ticket, const Luggage& luggage, const Settings& settings,
                       const std::vector<std::string>& notices) {
  EventLoop loop;
  return attend(loop, return_to_table(loop, ticket, luggage), settings, luggage.roster, notices)
      .map_error([](Error error) {
        error.message =
            tr("{cause}; --copy goes on with the game at this keyboard", "cause"_a = error.message);
        return error;
      });
}

Result<> play_here(const PlayArguments& arguments, const Settings& settings,
                   const std::shared_ptr<Roster>& roster, std::vector<std::string>& notices) {
  auto kept = arguments.resume ? resume(arguments, roster, notices)
                               : begin(arguments, settings, roster, notices);
  if (!kept) return Failed(kept.error());
  for (const std::string& notice : kept->notices) notify(notices, notice);

  EventLoop loop;
  auto match = std::make_unique<Match>(loop, std::move(*kept));
  if (arguments.dice) match->table.submit({}, UseDice{settings.dice});
  Result<> played;
  if (settings.plain) {
    LineInput input;
    played = play_plain(loop, match->table, settings, input);
  } else {
    ScreenSession session(loop, settings);
    session.roster = roster;
    if (arguments.seed) session.seed = match->table.game().setup().seed;
    session.open_game(std::move(match), notices);
    played = session.run();
    if (played) played = session.put_visit_away();
    match = session.take_match();
  }
  check_log(*roster);
  if (!match) return played;
  const Game& game = match->table.game();
  if (played) {
    put_away(*match);
  } else if (!arguments.resume && game.history().empty() && game.undos() == 0) {
    // It never began, and must not pass for the latest unfinished game.
    match->journal.discard();
  }
  return played;
}

}  // namespace

Result<> play_command(PlayArguments arguments, const DisplayArguments& display) {
  std::vector<std::string> notices;
  auto settings = read_settings(display, notices);
  if (!settings) return Failed(settings.error());

  if (arguments.dice) {
    const auto dice = read_choice(*arguments.dice, dice_words);
    if (!dice) return failed_at("--dice", dice.error());
    settings->dice = static_cast<DiceMode>(*dice);
  }

  settings->tutor = arguments.tutor.value_or(settings->tutor);

  const auto roster = read_roster(arguments.bots);
  if (!roster) return Failed(roster.error());
  if (arguments.resume == "" && !arguments.try_again && !has_setup(arguments)) {
    const auto path = latest_unfinished_game(
        search_for_unfinished(Library()),
        tr("there is no unfinished game to resume; \"ludo play\" starts one"), notices);
    if (!path) return Failed(path.error());
    arguments.resume = *path;
  }
  if (const auto ticket = ticket_to_go_on(arguments))
    return play_at_table(*ticket, {arguments.save, *roster}, *settings, notices);
  return play_here(arguments, *settings, *roster, notices);
}

}  // namespace ludo
