#include "app/commands/all_commands.hpp"
#include "base/formats/read_values.hpp"
#include "base/text/locale.hpp"
#include "base/text/translate.hpp"
#include "coach/coach_json.hpp"
#include "game/model/seats.hpp"
#include "session/output.hpp"
#include "ui/plain/plain_coach.hpp"
#include "ui/plain/plain_words.hpp"
#include "ui/words/names.hpp"

namespace ludo {
namespace {

struct HintArguments {
  RulesArguments rules;
  Argument position;
  Argument roll;
  bool json = false;
};

Result<> run_hint(const HintArguments& arguments) {
  auto setup = read_start(read_variant(arguments.rules), arguments.position);
  if (!setup) return Failed(setup.error());
  if (!arguments.position || (!arguments.roll && setup->position->steps().empty()))
    return bad_input(tr("hint needs --position TEXT and --roll N"));
  const auto roll =
      read_roll_for(setup->variant.rules, *setup->position, arguments.roll.value_or("-"));
  if (!roll) return failed_at("--roll", roll.error());

  setup->seats = default_seats(setup->position);
  const Game game = game_awaiting(*setup, *roll);
  const Coach coach(game.rules());
  const Hint hint = coach.hint(game.position(), *roll);
  if (arguments.json) {
    const InEnglish english;
    return print(hint_json(hint, coach.is_rough(game.position()), names_of(game.seats())));
  }
  return print(hint.moves.empty() ? plain_moves(game) : plain_hint(game, coach, hint),
               !locale_is_utf8());
}

}  // namespace

Command hint_command(DisplayArguments& /*display*/) {
  const auto typed = std::make_shared<HintArguments>();
  Flags flags;
  flags.value("--position", "TEXT", typed->position, tr("The position before the roll."));
  flags.value("--roll", "N", typed->roll, tr("The roll, as 4 or 3,5, unless steps are in hand."));
  flags.rules(typed->rules);
  flags.flag("--json", typed->json, tr("Print the moves as JSON."));
  return {"hint", tr("Rank the moves of a position, and say why."), flags.list,
          [typed] { return run_hint(*typed); }};
}

}  // namespace ludo
