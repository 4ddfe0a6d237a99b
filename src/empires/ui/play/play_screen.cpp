// When the bots go on, and when a person is asked.
#include "empires/ui/play/play_screen.hpp"

#include "empires/game/standing_orders.hpp"
#include "empires/ui/words/story.hpp"
#include "ui/play/pace.hpp"

namespace ludo::empires {
namespace {

/// Long enough to see what a bot did. People know what they did themselves.
int beats_to_see(const Game& game) {
  const Entry& entry = game.history().back();
  if (game.seats()[entry.colour].is_human()) return 0;
  if (entry.report.battle) return 19;
  if (std::holds_alternative<March>(entry.order)) return 6;
  return log_entries_of(game, game.history().size() - 1, Detail::brief).empty() ? 0 : 6;
}

bool has_person_in(const Battle& battle, const Seats& seats) {
  return seats[*battle.attacker.colour].is_human() ||
         (battle.defender.colour && seats[*battle.defender.colour].is_human());
}

/// The bots also wait while a battle or a lesson is being read.
bool may_go_on(const PlayScreen& screen) {
  return screen.is_watched() && !screen.battle && !screen.lesson;
}

bool is_hurried(const PlayScreen& screen) {
  return screen.hurried_round && (count_people(screen.game.seats()) > 0 ||
                                  screen.hurried_round == screen.game.world().round);
}

/// Plays at most one turn in a call, so that keys are read and frames drawn in between.
void let_bots_play(PlayScreen& screen, Time now) {
  Game& game = screen.game;
  const Colour mover = game.world().turn.colour;
  while (game.goes_on_alone() && may_go_on(screen) && game.world().turn.colour == mover &&
         (now >= screen.next_step || is_hurried(screen))) {
    screen.has_waited = screen.has_waited || !game.seats()[game.world().actor()].is_human();
    game.go_on();
    note_orders(screen, now);
  }
}

/// Returns whether the person's turn has just come.
bool ask_person(PlayScreen& screen, Time now) {
  const Game& game = screen.game;
  if (screen.prompt || screen.battle || !game.awaits_person()) return false;
  if (now < screen.next_step && !is_hurried(screen)) return false;
  pass_routine(screen.game);
  screen.prompt = prompt_for(game);
  screen.top_choice = 0;
  screen.hurried_round.reset();
  return screen.hand_keyboard_to(game.world().actor(), count_people(game.seats()), now) ||
         screen.has_waited;
}

std::optional<Time> next_wake(const PlayScreen& screen, Time now) {
  if (screen.choose_at) return screen.choose_at;
  if (screen.guard.is_closed()) return screen.guard.opens_at();
  const bool goes_on = screen.game.goes_on_alone()
                           ? may_go_on(screen)
                           : screen.game.awaits_person() && !screen.prompt && !screen.battle;
  if (!goes_on) return std::nullopt;
  return is_hurried(screen) ? now : std::max(now, screen.next_step);
}

}  // namespace

Colour PlayScreen::viewer() const {
  const World& world = game.world();
  if (keyboard && game.seats()[*keyboard].is_human()) return *keyboard;
  for (const Colour colour : turn_order(world.seated)) {
    if (game.seats()[colour].is_human()) return colour;
  }
  return world.turn.colour;
}

void note_orders(PlayScreen& screen, Time now) {
  const Game& game = screen.game;
  screen.prompt.reset();
  if (game.has_gone_back()) return;
  const auto& battle = game.history().back().report.battle;
  if (battle && has_person_in(*battle, game.seats())) screen.battle = battle;
  screen.next_step =
      screen.battle ? now : now + (beats_to_see(game) * beat_of(screen.settings.speed));
}

Effects update(PlayScreen& screen, const Input& input, Time now) {
  if (is_key_or_click(input)) screen.choose_at.reset();
  Effects effects = screen.take_input(input, now);
  if (!effects.empty()) return effects;
  if (screen.choose_at && now >= *screen.choose_at) take_highlighted(screen, now);
  screen.guard.advance(now);
  let_bots_play(screen, now);
  if (ask_person(screen, now) && screen.settings.bell) effects.emplace_back(Bell{});
  if (screen.prompt && !screen.lesson)
    screen.lesson =
        screen.tutorial.next_lesson(screen.game.world(), screen.prompt->attack.has_value());
  effects.wake_at(next_wake(screen, now));
  return effects;
}

}  // namespace ludo::empires
