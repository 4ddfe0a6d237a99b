// What the own keys and clicks of Empires do, and its part in the keys of shell_keys.cpp.
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "empires/ui/menu/start_screen.hpp"
#include "empires/ui/play/pages.hpp"
#include "empires/ui/play/pane_choice.hpp"
#include "empires/ui/play/play_screen.hpp"
#include "empires/ui/words/order_words.hpp"
#include "empires/ui/words/story.hpp"
#include "ui/words/story.hpp"

namespace ludo::empires {
namespace {

/// A turn is many choices, so a key may come twice in a row. But a held key takes no choice, and
/// nor does a key that was being pressed while the bots played.
bool is_deliberate_press(PlayScreen& screen) {
  if (!screen.is_guarded()) return true;
  if (screen.guard.is_closed() || screen.guard.is_streaming()) return false;
  if (!screen.has_waited || !screen.guard.is_repeat()) return true;
  screen.message = tr("Too quick. Wait a moment, and press it again.");
  return false;
}

void begin_choosing(PlayScreen& screen) {
  screen.has_waited = screen.handing_over = screen.paused = false;
  screen.pane.reset();
}

void ask_about(PlayScreen& screen, const Draft& draft) {
  screen.prompt = prompt_for(screen.game, draft);
  screen.top_choice = 0;
}

void take_choice(PlayScreen& screen, std::size_t index, Time now) {
  screen.prompt->highlight = index;
  const Option& option = screen.prompt->highlighted();
  if (!option.is_allowed()) {
    screen.message = tr("That can't be done.") + " " + option.refusal;
  } else if (is_deliberate_press(screen)) {
    const bool may_be_held = screen.is_guarded() && screen.guard.is_repeat();
    screen.choose_at = may_be_held ? now + faster_than_fingers : now;
  }
}

void turn_dial(Choice& choice, int step) {
  choice.dial = (choice.dial + choice.options.size() + step) % choice.options.size();
}

void click_on_choice(PlayScreen& screen, Pick pick, Time now) {
  Prompt& prompt = *screen.prompt;
  const auto index = static_cast<std::size_t>(pick.item);
  if (pick.item >= PlayScreen::first_slot_item) {
    ask_about(screen, {.subject = pick.item - PlayScreen::first_slot_item});
  } else if (pick.step == 0 && index == prompt.highlight) {
    take_choice(screen, index, now);
  } else {
    prompt.highlight = index;
    turn_dial(prompt.choices.at(index), pick.step);
  }
}

/// Returns whether the key is one that moves the highlight or a dial.
bool press_to_browse(Prompt& prompt, Key key) {
  constexpr std::size_t page = 8;
  const std::size_t count = prompt.choices.size();
  std::size_t& row = prompt.highlight;
  if (key == key_of('j')) key = Key::down;
  if (key == key_of('k')) key = Key::up;
  switch (key) {
    case Key::tab:
    case Key::down: row = (row + 1) % count; break;
    case Key::back_tab:
    case Key::up: row = (row + count - 1) % count; break;
    case Key::wheel_down: row = std::min(row + 1, count - 1); break;
    case Key::wheel_up: row -= std::min<std::size_t>(row, 1); break;
    case Key::page_down: row = std::min(row + page, count - 1); break;
    case Key::page_up: row -= std::min(row, page); break;
    case Key::home: row = 0; break;
    case Key::end: row = count - 1; break;
    case Key::left: turn_dial(prompt.choices[row], -1); break;
    case Key::right: turn_dial(prompt.choices[row], 1); break;
    default: return false;
  }
  return true;
}

void press_to_choose(PlayScreen& screen, Key key, Time now) {
  Prompt& prompt = *screen.prompt;
  const auto keyed =
      is_text(key) ? prompt.index_of(to_utf8(static_cast<char32_t>(key))) : std::nullopt;
  if (keyed || key == Key::enter) {
    take_choice(screen, keyed.value_or(prompt.highlight), now);
  } else if (key == key_of('r') && !prompt.back) {
    screen.message = tell_stop(next_standing_order(screen.game).error());
  } else if (key == Key::escape && prompt.back) {
    ask_about(screen, Draft(*prompt.back));
  } else if (!press_to_browse(prompt, key) && is_text(key) && !screen.guard.is_streaming()) {
    screen.message = tr("Press Enter for the highlighted choice, or the key beside another.");
  }
}

/// Shows the pane, or hides it if it was asked for already. The city pane first steps through each
/// city.
void show_pane(PlayScreen& screen, Pane pane) {
  const auto cities = slots_of(screen.game.world().empires[screen.viewer()].cities);
  const Slot first = screen.prompt ? screen.prompt->city.value_or(capital_slot) : capital_slot;
  const auto* later = std::ranges::upper_bound(cities, screen.city);
  const Slot next = later != cities.end() ? *later : capital_slot;
  if (screen.pane == Pane::city && pane == Pane::city && next != first) {
    screen.city = next;
    return;
  }
  screen.city = first;
  screen.pane = screen.pane == pane ? std::nullopt : std::optional(pane);
}

Topic topic_at_hand(const PlayScreen& screen) {
  if (has_battle(screen)) return Topic::battle;
  return screen.prompt ? topic_of(screen.game.world().turn.phase) : Topic::winning;
}

/// The keys that work at any point of a game, and change nothing in it.
bool press_to_look(PlayScreen& screen, Key key) {
  constexpr std::u32string_view pane_keys = U"bctv";
  const Game& game = screen.game;
  if (const auto pane = pane_keys.find(static_cast<char32_t>(key)); pane < pane_keys.size()) {
    show_pane(screen, static_cast<Pane>(pane));
  } else if (key == Key::escape && screen.pane) {
    screen.pane.reset();
  } else if (key == key_of('w')) {
    screen.page = empires_page(game.world(), game.seats());
  } else if (key == key_of('e') && !screen.lesson && !screen.shows_result()) {
    screen.lesson = topic_at_hand(screen);
  } else {
    return false;
  }
  return true;
}

/// Any deliberate key dismisses a lesson or a battle, and does nothing else.
void press_to_dismiss(PlayScreen& screen) {
  if (!is_deliberate_press(screen)) return;
  screen.has_waited = false;
  if (!std::exchange(screen.lesson, std::nullopt)) screen.battle.reset();
}

}  // namespace

void take_highlighted(PlayScreen& screen, Time now) {
  screen.choose_at.reset();
  begin_choosing(screen);
  const Chosen chosen = choose(screen.game, screen.prompt->highlighted());
  screen.message = chosen.message;
  if (chosen.draft) {
    ask_about(screen, *chosen.draft);
  } else {
    note_orders(screen, now);
  }
}

Effects PlayScreen::press_own_key(Key key, Time now) {
  // Not r: whoever was carrying on when the game ended must first see the result.
  if (key == key_of('n') && shows_result()) return leave(key, Rematch{});
  if (press_to_look(*this, key)) return {};
  if (lesson || battle) {
    press_to_dismiss(*this);
  } else if (prompt) {
    press_to_choose(*this, key, now);
  } else {
    hurried_round = game.world().round;
  }
  return {};
}

Effects PlayScreen::click(Pick pick, Time now) {
  if (!prompt || lesson) return press_own_key(Key::click, now);
  click_on_choice(*this, pick, now);
  return {};
}

Effects PlayScreen::undo(Time now) {
  if (!game.can_undo()) {
    message = tell_nothing_to_undo();
    return {};
  }
  game.undo();
  message = tell_taken_back(game);
  prompt.reset();
  battle.reset();
  lesson.reset();
  pane.reset();
  next_step = now;
  return {};
}

std::string PlayScreen::undo_extent() const {
  return tell_undo_extent(game);
}

TextPage PlayScreen::help() const {
  return help_page(*game.world().numbers, settings.ascii);
}

TextPage PlayScreen::log() const {
  return log_page(game);
}

bool PlayScreen::open_seats() {
  if (!game.world().is_over) seats = seats_dialog(game);
  return seats.has_value();
}

Effects PlayScreen::change_seats(const SeatsDialog& closed) {
  const Seats wanted = closed.applied_to(game.seats());
  for (const SeatChanged& change : seat_changes(game.seats(), wanted)) {
    note_seat_change(change);
    prompt.reset();
  }
  game.change_seats(wanted);
  return {};
}

}  // namespace ludo::empires
