#include "app/commands/all_commands.hpp"
#include "base/formats/read_values.hpp"
#include "base/text/translate.hpp"
#include "game/library/recent_games.hpp"
#include "game/model/head_start.hpp"
#include "game/model/seat_bots.hpp"
#include "game/model/seats.hpp"
#include "session/output.hpp"
#include "session/run_session.hpp"
#include "session/saved_games.hpp"

namespace ludo {
namespace {

struct PlayArguments : GameArguments {
  BotArguments bots;
  Argument dice;
  Argument try_again;
  Argument head_start;
  bool copy = false;
};

Result<Seats> choose_seats(const PlayArguments& arguments, const Settings& settings,
                           const Setup& setup, Roster& roster, std::vector<std::string>& notices) {
  if (arguments.seats) return read_seats(*arguments.seats, setup.position, roster.outside_names());
  Setup usual = setup;
  usual.seats =
      read_seats(settings.seats, setup.position, roster.outside_names()).value_or(Seats{});
  // The usual players may not suit a position or a team game.
  if (!check_seats(usual)) return default_seats(setup.position);
  std::vector<std::string> words;
  Seats seats = with_nets_at_hand(roster, usual.seats, setup.variant.rules, words);
  for (const std::string& word : words) warn(notices.emplace_back(word));
  return seats;
}

Result<Setup> read_setup(const PlayArguments& arguments, const Settings& settings, Roster& roster,
                         std::vector<std::string>& notices) {
  const auto start = read_start(read_variant(arguments.rules, settings.rules), arguments.position);
  if (!start) return Failed(start.error());
  Setup setup = *start;
  setup.dice = settings.dice;

  const auto seats = choose_seats(arguments, settings, setup, roster, notices);
  if (!seats) return failed_at("--seats", seats.error());
  setup.seats = *seats;
  if (const auto fit = check_seats(setup); !fit) return failed_at("--seats", fit.error());
  const auto head_start = read_head_start(arguments.head_start.value_or(""), setup);
  if (!head_start) return failed_at("--head-start", head_start.error());
  setup.head_start = *head_start;
  return setup;
}

Result<> try_again(Session& session, const PlayArguments& arguments,
                   std::vector<std::string>& notices) {
  const auto saved =
      read_named_game(arguments.resume->empty() ? Argument() : arguments.resume, notices);
  if (!saved) return Failed(saved.error());
  const auto plays = saved->game.plays();
  if (plays.empty()) return failed_at("--try-again", {tr("no roll of that game has been played")});
  const auto number = read_count(*arguments.try_again, plays.front().rolls, plays.back().rolls);
  if (!number) return failed_at("--try-again", number.error());
  const auto first = std::ranges::find(plays, static_cast<int>(*number), &Play::rolls);
  const Game from = game_at_choice(saved->game, first - plays.begin());
  return session.open(Retry{from, from.has_choice()});
}

Result<> resume_ludo(Session& session, const PlayArguments& arguments,
                     std::vector<std::string>& notices) {
  if (arguments.try_again) return try_again(session, arguments, notices);
  const auto path =
      !arguments.resume->empty()
          ? *arguments.resume
          : latest_unfinished_game(
                search_for_unfinished(Library()),
                tr("there is no unfinished game to resume; \"ludo play\" starts one"), notices);
  return path ? resume_or_copy(session, ResumeGame{*path}) : Failed(path.error());
}

Result<SessionOptions> read_play_options(const PlayArguments& arguments) {
  SessionOptions options{.save = arguments.save, .copy = arguments.copy};
  if (arguments.dice) {
    const auto dice = read_choice(*arguments.dice, dice_words);
    if (!dice) return failed_at("--dice", dice.error());
    options.dice = static_cast<DiceMode>(*dice);
  }
  const auto roster = read_roster(arguments.bots);
  if (!roster) return Failed(roster.error());
  options.roster = *roster;

  if (arguments.resume && arguments.has_setup())
    return bad_input(
        tr("--resume takes no --rules, --set, --seats, --seed or --position: the save has them"));
  if (arguments.resume && arguments.head_start)
    return bad_input(tr("--head-start is for a new game"));
  if (!arguments.resume && arguments.copy) return bad_input(tr("--copy goes with --resume"));
  if (!arguments.resume && arguments.try_again)
    return bad_input(tr("--try-again goes with --resume"));
  return read_optional_seed(arguments.seed).map([&](std::optional<Seed> seed) {
    options.seed = seed;
    return options;
  });
}

Result<> run_play(const PlayArguments& arguments, const DisplayArguments& display) {
  std::vector<std::string> notices;
  auto settings = read_settings(display, notices);
  if (!settings) return Failed(settings.error());
  const auto options = read_play_options(arguments);
  if (!options) return Failed(options.error());
  settings->dice = options->dice.value_or(settings->dice);
  settings->tutor = arguments.tutor.value_or(settings->tutor);

  Session session(*settings, *options);
  const Result<> opened =
      arguments.resume
          ? resume_ludo(session, arguments, notices)
          : read_setup(arguments, *settings, *options->roster, notices)
                .and_then([&](const Setup& setup) { return session.open(StartGame{setup}); });
  const bool is_at_table = session.copy_offer() == Session::CopyOffer::game_is_at_table;
  Result<> played = opened.and_then([&] { return run_game(session, notices); });
  if (!played && is_at_table) {
    played.error().message = tr("{cause}; --copy goes on with the game at this keyboard",
                                "cause"_a = played.error().message);
  }
  return played;
}

}  // namespace

Command play_command(DisplayArguments& display) {
  const auto typed = std::make_shared<PlayArguments>();
  Flags flags;
  flags.value(
      "--seats", "A,B[,C[,D]]", typed->seats,
      tr("Who plays red, green, yellow and blue: {seats}. Two seats are red and yellow. For a net of your own, give hard:FILE or expert:FILE.",
         "seats"_a = list_with_or(seat_words())),
      completing_seats({"human"}));
  flags.rules(typed->rules);
  flags.seed(typed->seed);
  flags.position(typed->position);
  flags.value("--head-start", "WHO=PAWNS", typed->head_start,
              tr("Give a person or a colour pawns that are already out, as in Bo=2,blue=1."));
  flags.value("--dice", "auto|manual", typed->dice,
              tr("With manual, you throw a real die and type it in."),
              completing_words(dice_words));
  flags.saving_and_tutor(*typed);
  flags.flag("--copy", typed->copy, tr("With --resume, go on from a copy."));
  flags.value("--try-again", "ROLL", typed->try_again,
              tr("With --resume, practise from that roll of the game, counted from 1."));
  flags.bots(typed->bots);
  flags.display(display);
  return {"play", tr("Play a game."), flags.list,
          [typed, &display] { return run_play(*typed, display); }};
}

}  // namespace ludo
