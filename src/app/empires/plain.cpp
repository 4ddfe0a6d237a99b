#include "app/empires/plain.hpp"

#include <thread>

#include "app/empires/saves.hpp"
#include "app/output.hpp"
#include "app/saved_games.hpp"
#include "base/text/translate.hpp"
#include "empires/game/seating.hpp"
#include "empires/ui/plain/plain_game.hpp"
#include "empires/ui/words/story.hpp"
#include "rules/words.hpp"
#include "ui/plain/plain_words.hpp"
#include "ui/play/pace.hpp"

namespace ludo::empires {
namespace {

/// A turn at a time, with a pause to take it in.
void let_bots_play(Prompter& prompter, JournaledGame& kept, PlainGame& plain, Speed speed) {
  Game& game = kept.game;
  bool has_paused = false;
  while (game.goes_on_alone() && !prompter.has_ended()) {
    const Colour mover = game.world().turn.colour;
    while (game.goes_on_alone() && game.world().turn.colour == mover) game.go_on();
    save_news(game, kept.journal);
    prompter.say(plain.news());
    if (game.seats()[mover].is_human() || speed == Speed::instant) continue;
    std::this_thread::sleep_for(time_to_read(speed));
    has_paused = true;
  }
  if (has_paused) prompter.input().drop_early_enters();
}

/// For a finished game that is resumed, since its last choice may have been a slip.
void offer_undo(Prompter& prompter, JournaledGame& kept, PlainGame& plain) {
  const std::string question =
      plain.result() + tr("Type undo to take back the last choice, or press Enter to leave.") +
      "\n";
  prompter.ask(question, "end", [&](std::string_view line) {
    if (same_word(line, "undo")) prompter.say(plain.on_line(line).value_or(""));
    return Result<>();
  });
  save_news(kept.game, kept.journal);
  if (kept.game.world().is_over) prompter.end({});
}

}  // namespace

bool play_plain(Prompter& prompter, JournaledGame kept, const Settings& settings, bool explains) {
  Game& game = kept.game;
  PlainGame plain(game, explains, settings.bell);
  bool unsaved = false;
  const auto take_line = [&](std::string_view line) {
    return plain.on_line(line).map([&](const std::string& text) {
      save_news(game, kept.journal);
      prompter.say(text + plain.news());
    });
  };
  prompter.say(plain.introduction());
  if (game.world().is_over && game.can_undo()) offer_undo(prompter, kept, plain);
  while (!prompter.has_ended()) {
    let_bots_play(prompter, kept, plain, settings.speed);
    prompter.say(plain_save_news(unsaved, kept.journal.trouble()));
    if (!game.awaits_person()) break;
    if (settings.speed != Speed::instant) prompter.input().ask_person(game.world().actor());
    const std::string_view phase = word_of(game.world().turn.phase);
    if (!prompter.ask(plain.question(), phase, take_line)) plain.go_back();
  }
  if (game.world().is_over) prompter.say(plain.result());
  tell_where_saved(kept.journal, game);
  return game.world().is_over;
}

Result<> open_plain(Prompter& prompter, const Settings& settings) {
  const RecentGames recent = read_recent(own_library());
  const Seats seats = suggested_seats(recent, settings);
  const UnfinishedSearch search = finished_search(empires::search_for_unfinished(own_library()));
  const std::optional<UnfinishedGame> last = empires::found_game(search);
  if (!search.faults().empty()) warn(search.faults().front().message);
  std::string question =
      plain_seats(seats) +
      tr("Press Enter for these players, or type two to four, as in human:Ada,human:Bo,hard. The bots are random, medium and hard.") +
      "\n";
  if (last) {
    question += tr("Or type continue for the last game: {game}",
                   "game"_a = tell_so_far(last->world, last->seats)) +
                "\n";
  }
  std::optional<JournaledGame> kept;
  const auto open = [&](std::string_view line) {
    if (same_word(line, "continue") && last) {
      return empires::resume_game(
          own_library(), {.path = last->path, .offer_copy = [&] { return prompter.wants_copy(); }});
    }
    return (line.empty() ? seats : read_seating(line)).and_then([](const Seats& chosen) {
      return start_game(own_library(), {chosen, fresh_seed()}, std::nullopt);
    });
  };
  prompter.ask(question, "players", [&](std::string_view line) {
    return open(line).map([&](JournaledGame&& game) { kept.emplace(std::move(game)); });
  });
  if (!kept) return {};
  for (const std::string& notice : kept->notices) prompter.say(notice + "\n");
  // A script's lines were for the game, and a person may want another.
  if (!play_plain(prompter, std::move(*kept), settings, recent.is_new_player) || !is_at_terminal())
    prompter.end({});
  return {};
}

}  // namespace ludo::empires
