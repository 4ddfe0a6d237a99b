#include "app/commands/all_commands.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "empires/game/seating.hpp"
#include "session/run_session.hpp"
#include "session/saved_games.hpp"
#include "session/suggestions.hpp"

namespace ludo {
namespace {

struct EmpiresArguments {
  Argument seats;
  Argument civilisations;
  Argument seed;
  Argument save;
  Argument resume;  ///< empty for the latest unfinished game
  bool copy = false;
  std::optional<bool> explain;

  friend bool operator==(const EmpiresArguments&, const EmpiresArguments&) = default;
};

Result<> open_empires(Session& session, const EmpiresArguments& arguments,
                      std::vector<std::string>& notices) {
  const bool explains = arguments.explain
                            ? *arguments.explain
                            : empires::read_recent(empires::own_library()).is_new_player;
  if (!arguments.resume) {
    const auto seats = arguments.seats ? empires::read_seating(*arguments.seats)
                                       : usual_empires_seats(session.settings);
    if (!seats) return failed_at("--seats", seats.error());
    const auto civilisations =
        empires::read_civilisations(arguments.civilisations.value_or(""), taken(*seats));
    if (!civilisations) return failed_at("--civilisations", civilisations.error());
    return session.open(*seats, *civilisations, explains);
  }
  const auto path =
      !arguments.resume->empty()
          ? *arguments.resume
          : latest_unfinished_game(
                empires::search_for_unfinished(empires::own_library()),
                tr("there is no unfinished game to resume; \"ludo empires\" starts one"), notices);
  return path ? resume_or_copy(session, ResumeEmpires{*path, explains}) : Failed(path.error());
}

Result<> run_empires(const EmpiresArguments& arguments, const DisplayArguments& display) {
  std::vector<std::string> notices;
  const auto settings = read_settings(display, notices);
  if (!settings) return Failed(settings.error());
  if (arguments.resume && (arguments.seats || arguments.civilisations || arguments.seed))
    return bad_input(tr("--resume takes no --seats, --civilisations or --seed: the save has them"));
  if (!arguments.resume && arguments.copy) return bad_input(tr("--copy goes with --resume"));
  const auto seed = read_optional_seed(arguments.seed);
  if (!seed) return Failed(seed.error());

  Session session(*settings, {.seed = *seed, .save = arguments.save, .copy = arguments.copy});
  if (arguments == EmpiresArguments{} && !settings->plain)
    return run_menu(session, GoTo::empires, notices);
  return open_empires(session, arguments, notices).and_then([&] {
    return run_game(session, notices);
  });
}

}  // namespace

Command empires_command(DisplayArguments& display) {
  const auto typed = std::make_shared<EmpiresArguments>();
  std::vector<std::string> civilisation_words;
  std::vector<Completion> civilisations{{std::string(empires::any_civilisation)}};
  for (const std::string_view word : words_of(empires::Civilisation{}))
    civilisations.push_back({civilisation_words.emplace_back(word)});
  Flags flags;
  flags.value(
      "--seats", "A,B[,C[,D]]", typed->seats,
      tr("Who plays red, green, yellow and blue: human, human:NAME, random, medium, hard or empty. Two seats are red and yellow."),
      completing_empires_seats({"human"}));
  flags.value(
      "--civilisations", "A[,B...]", typed->civilisations,
      // TRANSLATORS: the word any is English in every language.
      tr("What each player is, in the order of --seats: {names}, or any. The default is by lot.",
         "names"_a = joined(civilisation_words, ", ")),
      completing_list(std::move(civilisations)));
  flags.value("--seed", "N", typed->seed, tr("Fix the map, the dice and the bots' choices."));
  flags.saving(typed->save, typed->resume);
  flags.flag("--copy", typed->copy, tr("With --resume, go on from a copy."));
  flags.either_way("explain", typed->explain, tr("Explain each phase, as a first game does."));
  flags.list.back().help = tr("Don't, even in a first game.");
  flags.display(display);
  return {"empires", tr("Play Empires, a civilisation game on the same board."), flags.list,
          [typed, &display] { return run_empires(*typed, display); },
          [typed]() -> Result<> {
            if (*typed == EmpiresArguments{}) return {};
            return bad_input(tr("options go after the word arena or replay"));
          }};
}

}  // namespace ludo
