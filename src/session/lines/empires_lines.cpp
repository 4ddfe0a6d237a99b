#include "session/lines/empires_lines.hpp"

#include "base/text/translate.hpp"
#include "empires/game/standing_orders.hpp"
#include "empires/ui/plain/plain_game.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

/// A turn at a time, with a pause to take it in.
void let_bots_play(Session& session, LineDriver& driver, empires::PlainGame& plain) {
  empires::Game& game = session.game<EmpiresGame>()->game;
  bool has_paused = false;
  while (game.goes_on_alone() && !driver.has_ended()) {
    const Colour mover = game.world().turn.colour;
    while (game.goes_on_alone() && game.world().turn.colour == mover) game.go_on();
    session.save();
    driver.say(plain.news());
    if (game.seats()[mover].is_human()) continue;
    has_paused = true;
    for (driver.start_pause(); driver.is_pausing() && !driver.has_ended();) driver.wait();
  }
  empires::pass_routine(game);
  session.save();
  driver.say(plain.news());
  // Within a turn, a person may well type ahead.
  if (has_paused) driver.drop_early_enters();
}

}  // namespace

void play_empires_lines(Session& session, LineDriver& driver) {
  EmpiresGame& played = *session.game<EmpiresGame>();
  const empires::Game& game = played.game;
  empires::PlainGame plain(played.game, played.explains, session.settings.bell, is_at_terminal());
  const auto take = [&](std::string_view line) -> Result<> {
    if (same_word(line, "q")) {
      driver.end();
      return {};
    }
    return plain.on_line(line).map([&](const std::string& text) {
      session.save();
      driver.say(text + plain.news());
    });
  };
  driver.say(plain.introduction());
  if (game.world().is_over && game.can_undo()) {
    // The last choice may have been a slip.
    const std::string offer =
        tr("Type undo to take back the last choice, or press Enter to leave.");
    driver.ask({plain.result() + offer + "\n", "end", [&](std::string_view line) {
                  return same_word(line, "undo") ? take(line) : Result<>();
                }});
    if (game.world().is_over) return;
  }
  while (!driver.has_ended()) {
    let_bots_play(session, driver, plain);
    driver.say_save_error(session.save());
    if (!game.awaits_person()) break;
    driver.ask_person(game.world().actor());
    const std::string phase(word_of(game.world().turn.phase));
    if (!driver.ask({plain.question(), phase, take})) plain.go_back();
  }
  if (game.world().is_over) driver.say(plain.result());
}

}  // namespace ludo
