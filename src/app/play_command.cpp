#include <unistd.h>

#include "app/arguments.hpp"
#include "app/output.hpp"
#include "app/plain_session.hpp"
#include "app/saved_games.hpp"
#include "app/screen_session.hpp"
#include "base/translate.hpp"
#include "game/autosave.hpp"
#include "game/read_values.hpp"
#include "game/rule_file.hpp"
#include "game/seats.hpp"
#include "game/table.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

Result<Seats> choose_seats(const PlayArguments& arguments, const Settings& settings,
                           const Setup& setup) {
  if (arguments.seats) return read_seats(*arguments.seats, setup.position);
  Setup usual = setup;
  usual.seats = read_seats(settings.seats, setup.position).value_or(Seats{});
  // The usual players may not suit a position or a team game.
  return check_seats(usual) ? usual.seats : default_seats(setup.position);
}

Result<Setup> read_setup(const PlayArguments& arguments, const Settings& settings) {
  const auto variant =
      load_variant(arguments.rules.source.value_or(settings.rules), arguments.rules.house_rules);
  if (!variant) return Failed(variant.error());
  Setup setup{.variant = *variant, .dice = settings.dice};

  if (arguments.position) {
    const auto position = read_open_position(variant->rules, *arguments.position);
    if (!position) return failed_at("--position", position.error());
    setup.position = *position;
  }

  const auto seats = choose_seats(arguments, settings, setup);
  if (!seats) return failed_at("--seats", seats.error());
  setup.seats = *seats;
  if (const auto fit = check_seats(setup); !fit) return failed_at("--seats", fit.error());

  const auto seed = arguments.seed ? read_seed(*arguments.seed) : fresh_seed();
  if (!seed) return failed_at("--seed", seed.error());
  setup.seed = *seed;
  return setup;
}

bool person_wants_copy() {
  if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) return false;
  const std::string question =
      tr("Another ludo has this game open, perhaps in a login that was cut off.") + "\n" +
      tr("Go on from a copy? Press Enter for yes, or type no: ");
  // A terminal hands over one line at a time, so this takes nothing that is meant for the game.
  const std::string answer = print(question) ? read_some(STDIN_FILENO).value_or("") : "";
  const std::string_view word = trimmed(answer);
  return !answer.empty() && (word.empty() || same_word(word, "y") || parse_truth(word) == true);
}

Result<KeptGame> resume(const PlayArguments& arguments, std::vector<std::string>& notices) {
  if (arguments.rules.source || !arguments.rules.house_rules.empty() || arguments.seats ||
      arguments.seed || arguments.position) {
    return bad_input(
        tr("--resume takes no --rules, --set, --seats, --seed or --position: the save has them"));
  }
  const auto path = arguments.resume->empty() ? latest_unfinished_game(notices) : *arguments.resume;
  if (!path) return Failed(path.error());
  return resume_game(Library(), {.path = *path,
                                 .copy = arguments.copy,
                                 .copy_path = arguments.save,
                                 .offer_copy = person_wants_copy});
}

Result<KeptGame> begin(const PlayArguments& arguments, const Settings& settings) {
  if (arguments.copy) return bad_input(tr("--copy goes with --resume"));
  return read_setup(arguments, settings).and_then([&](const Setup& setup) {
    return keep_new_game(Library(), setup, arguments.save);
  });
}

void say_where_it_is(const Journal& journal, const Game& game) {
  if (journal.trouble()) {
    warn(tr("the game could not be saved to {file}: {cause}", "file"_a = journal.path(),
            "cause"_a = *journal.trouble()));
  } else if (journal.took_refuge()) {
    warn(tr("something else changed the save, so the game went on in {file}",
            "file"_a = journal.path()));
  } else if (isatty(STDERR_FILENO) != 0) {
    warn(tr("the game is saved in {file}", "file"_a = journal.path()));
    warn(game.phase() == Phase::over ? tr("\"ludo replay\" shows it again")
                                     : tr("\"ludo play --resume\" goes on with it"));
  }
}

}  // namespace

Result<> play_command(const PlayArguments& arguments) {
  std::vector<std::string> notices;
  auto settings = read_settings(notices);
  if (!settings) return Failed(settings.error());
  const auto display = read_display(arguments.display, *settings);
  if (!display) return Failed(display.error());
  if (arguments.dice) {
    const auto dice = read_choice(*arguments.dice, dice_words);
    if (!dice) return failed_at("--dice", dice.error());
    settings->dice = static_cast<DiceMode>(*dice);
  }

  auto kept = arguments.resume ? resume(arguments, notices) : begin(arguments, *settings);
  if (!kept) return Failed(kept.error());
  for (const std::string& notice : kept->notices) notify(notices, notice);

  EventLoop loop;
  Table table(loop, std::move(kept->game), &kept->journal);
  if (arguments.dice) table.submit({}, UseDice{settings->dice});
  auto played = display->plain ? play_plain(loop, table, *display)
                               : play_on_screen(loop, table, *display, notices);
  if (!played && !arguments.resume && table.game().history().empty() && table.game().undos() == 0) {
    // It never began, and must not pass for the latest unfinished game.
    kept->journal.discard();
  } else if (played) {
    kept->journal.flush();
    say_where_it_is(kept->journal, table.game());
  }
  return played;
}

}  // namespace ludo
