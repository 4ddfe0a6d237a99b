// The keys that call on the coach during a game.
#include "base/text/translate.hpp"
#include "ui/play/game_screen.hpp"
#include "ui/play/pages.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/story.hpp"

namespace ludo {
namespace {

/// Turns an aid on or off, and returns the message for its new state.
std::string toggle(bool& aid, const std::string& on, const std::string& off) {
  aid = !aid;
  return aid ? on : off;
}

}  // namespace

bool press_for_aid(GameScreen& screen, Key key) {
  Settings& settings = screen.settings;
  if (screen.shows_result()) return false;
  const bool calls_coach =
      key == key_of('c') || key == key_of('r') || key == key_of('t') || key == key_of('h');
  if (calls_coach && !screen.allows_coach()) {
    screen.message = tell_refusal(Refusal::hints_off);
  } else if (key == key_of('c')) {
    screen.message = toggle(settings.chances,
                            screen.tutor.coach().is_rough(screen.playback.game().position())
                                ? tell_rough()
                                : tr("The bars are the chances to win, if everyone plays well."),
                            tr("Winning chances are off."));
  } else if (key == key_of('r')) {
    screen.message = toggle(
        settings.risks, screen.need() == Need::nothing ? tr("Risks are shown on your turn.") : "",
        tr("Risks are off."));
  } else if (key == key_of('t')) {
    screen.message = toggle(settings.tutor, tell_tutor(true), tell_tutor(false));
  } else {
    return false;
  }
  return true;
}

Effects press_for_hint(GameScreen& screen) {
  const Game& game = screen.playback.game();
  if (screen.need() != Need::move) {
    screen.message = tell_hint_needs_roll();
  } else if (const Hint* hint = screen.tutor.given_hint()) {
    if (!screen.is_key_held()) screen.page = hint_page(game, screen.tutor.coach(), *hint);
  } else {
    return {submitting(screen, TakeHint{})};
  }
  return {};
}

}  // namespace ludo
