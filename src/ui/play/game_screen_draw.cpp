// What the game screen adds to the view of a game: prompts, moves to choose from, and keys.
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "ui/play/coach_view.hpp"
#include "ui/play/game_layout.hpp"
#include "ui/play/game_screen.hpp"
#include "ui/play/game_view.hpp"
#include "ui/play/result_view.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/family_words.hpp"
#include "ui/words/hand_words.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/online_words.hpp"
#include "ui/words/remarks.hpp"
#include "ui/words/story.hpp"

namespace ludo {
namespace {

void offer_roll(GameView& view, const GameScreen& screen) {
  const Game& game = screen.playback.game();
  view.headline = player_name(game.seats(), *game.actor());
  view.prompt = tr("Press Space to roll");
  if (screen.roll_at && !screen.paused)
    view.prompt = game.dice_to_roll() == 2 ? tr("The dice roll by themselves")
                                           : tr("The die rolls by itself");
  view.keys = {space_hint(trc("throw the dice", "roll"))};
}

void offer_typed_roll(GameView& view, const GameScreen& screen) {
  const Game& game = screen.playback.game();
  const bool is_for_bot = !game.seat(*game.actor()).is_human();
  view.headline = player_name(game.seats(), *game.actor());
  view.asks_for_number = true;
  view.keys = {{"1-6", tr("the roll")}};
  if (game.dice_to_roll() == 1) {
    view.prompt = is_for_bot ? tr("Throw for the bot, and type the number")
                             : tr("Throw the die and type its number");
  } else if (!screen.first_die) {
    view.prompt =
        is_for_bot ? tr("Throw for the bot, and type both dice") : tr("Throw, and type both dice");
  } else {
    view.dice.front().face = screen.first_die;
    view.prompt = tr("Type the other die");
    view.keys.push_back(escape_hint(tr("type again")));
  }
}

void offer_moves(GameView& view, const GameScreen& screen, const Theme& theme) {
  const Game& game = screen.playback.game();
  const Hint* hint = screen.tutor.given_hint();
  screen.picker.offer(view, game, hint, theme, screen.window);
  const Move move = screen.picker.highlight();
  if (screen.picker.is_warning()) {
    const Hand waste = waste_of(game, move);
    view.banner = tr("That wastes the {steps}", "steps"_a = steps_text(waste));
    view.detail = tell_waste(waste) + " " + tr("Choose another, or play it all the same.");
    view.keys.front() = enter_hint(tr("play it"));
  }
  if (!screen.allows_coach()) return;
  view.keys.push_back(
      letter_hint('h', hint != nullptr ? tr("more") : trc("what a key does", "hint")));
  if (hint != nullptr) {
    show_hint(view, game, screen.tutor.coach(), *hint);
    return;
  }
  if (screen.settings.risks) show_risks_of_moves(view, game);
  if (const auto loss = screen.tutor.objection_to(move); loss && screen.settings.tutor) {
    view.banner = tr("Think again!");
    view.prompt = tr("It costs {points}", "points"_a = points_text(*loss));
    view.keys = {letter_hint('h', trc("what a key does", "hint")), enter_hint(tr("play it")),
                 view.keys[1]};
    view.remarks = {tell_objection(*loss) + " " +
                    tr("Choose another, ask for a hint, or play it all the same.")};
    if (screen.tutor.coach().is_rough(game.position())) view.remarks.push_back(tell_rough());
  }
}

void show_waiting(GameView& view, const OnlineStatus& online, const Game& game) {
  const Colour colour = *game.actor();
  if (online.presence.own.contains(colour)) return;
  view.prompt = tr("Waiting for {name}", "name"_a = player_name(game.seats(), colour));
  if (online.presence.away.contains(colour)) view.detail = tell_absence(online, colour);
}

void offer_watching(GameView& view, const GameScreen& screen) {
  const Game& game = screen.playback.game();
  if (screen.paused) {
    view.detail = screen.online ? tr("This screen is paused, but not the others'.")
                                : tr("The game is paused.");
    view.keys = {letter_hint('p', tr("go on"))};
  } else if (screen.online && screen.playback.is_idle() && game.need() != Need::nothing) {
    show_waiting(view, *screen.online, game);
  } else {
    view.keys = {space_hint(tr("hurry")), speed_hint(tr("speed")), letter_hint('p', tr("pause"))};
  }
}

void show_handover(GameView& view, const GameScreen& screen) {
  const Game& game = screen.playback.game();
  const std::string name = player_name(game.seats(), *game.actor());
  view.banner = tr("{name}'s turn: take the keys", "name"_a = name);
  if (columns_of(view.banner) > panel_size.width)
    view.banner = turn_title(game.seats(), *game.actor());
  if (!screen.guard.is_closed() || !screen.is_guarded()) return;
  view.dice_are_dark = true;
  view.asks_for_number = false;
  view.headline = tr("One moment...");
  view.prompt.clear();
  view.keys.clear();
  if (!screen.guard.is_held_closed()) return;
  view.banner = turn_title(game.seats(), *game.actor());
  view.headline = tr("Hands off the keys!");
  view.prompt = tr("Wait for the die to light up");
}

std::string unproven_rolls(const OnlineStatus& online) {
  const int count = online.rolls.unproven;
  return trn("{count} unproven roll", "{count} unproven rolls", count, "count"_a = count);
}

void show_table_status(GameView& view, const OnlineStatus& online, const Theme& theme) {
  if (online.rolls.unproven > 0)
    view.status =
        fmt::format("{} {} {}", unproven_rolls(online), theme.symbols.separator, view.status);
  if (std::string hold_up = tell_hold_up(online, tr("Press any key to play on.")); !hold_up.empty())
    view.detail = std::move(hold_up);
}

void show_status(GameView& view, const GameScreen& screen, const Theme& theme) {
  if (screen.online && screen.online->link != OnlineStatus::Link::up) {
    view.status = tr("NO CONNECTION");
    view.alarm = true;
    view.detail = tell_link(*screen.online);
  } else if (screen.online && screen.online->countdown.seconds > 0) {
    view.status = wait_text(screen.online->countdown.seconds);
    view.alarm = true;
    view.detail = tell_countdown(*screen.online);
  } else if (screen.save_error) {
    view.status = tr("NOT SAVED");
    view.alarm = true;
    view.detail = tell_save_error(*screen.save_error);
  } else {
    const auto scores = screen.shows_result()
                            ? std::vector<std::string>()
                            : tell_scores(screen.family, screen.playback.game().players());
    view.status = scores.empty() ? tr("saved") : cut_to(scores.front(), screen.window.width / 2);
    if (screen.paused || screen.settings.speed != Speed::normal) {
      view.status =
          fmt::format("{} {} {}", screen.paused ? tr("paused") : speed_label(screen.settings.speed),
                      theme.symbols.separator, view.status);
    }
    // A small window may have no title, so there the game begins with the score.
    const bool begins = screen.playback.game().round() == 1 && view.choices.empty();
    if (begins && !scores.empty() && !screen.window.holds(usual_window) && view.detail.empty())
      view.detail = scores.front();
    if (screen.online) show_table_status(view, *screen.online, theme);
  }
  // The moves to choose from must stay in sight, whatever the clock says.
  view.warns |= screen.online && view.choices.empty() &&
                (screen.online->countdown.seconds > 0 || screen.online->presence.is_out_of_time());
  view.message = screen.message;
  view.warns |= !screen.question().empty();
}

std::vector<KeyHint> keys_after_the_end(const GameScreen& screen) {
  std::vector<KeyHint> keys{letter_hint('r', tr("rematch")),
                            letter_hint('v', trc("what a key does", "review")),
                            letter_hint('m', tr("menu")),
                            letter_hint('b', screen.shows_last_board ? tr("result") : tr("board")),
                            letter_hint('d', tr("dice")),
                            letter_hint('l', tr("log"))};
  if (screen.online) keys.insert(keys.begin() + 2, {chat_hint(), letter_hint('w', tr("who"))});
  if (screen.online && screen.online->link != OnlineStatus::Link::up) keys.erase(keys.begin());
  if (screen.can_undo()) keys.push_back(letter_hint('u', tr("undo")));
  keys.insert(keys.end(), {letter_hint('?', tr("help")), letter_hint('q', tr("quit"))});
  return keys;
}

void add_usual_keys(std::vector<KeyHint>& keys, const GameScreen& screen) {
  const Game& game = screen.playback.game();
  if (screen.can_skip()) keys.insert(keys.begin(), letter_hint('e', tr("skip to the end")));
  // A small window has no status, and room for only the first keys.
  if (screen.online && screen.online->rolls.unproven > 0 && !screen.window.holds(usual_window))
    keys.insert(keys.begin(), letter_hint('w', unproven_rolls(*screen.online)));
  if (screen.online && screen.online->presence.can_give_seat()) keys.push_back(give_seat_hint());
  if (screen.online) keys.insert(keys.end(), {chat_hint(), letter_hint('w', tr("who"))});
  if (screen.can_undo()) keys.push_back(letter_hint('u', tr("undo")));
  if (game.redo() && screen.need() != Need::nothing)
    keys.insert(keys.begin() + (keys.empty() ? 0 : 1), letter_hint('y', tr("redo")));
  keys.insert(keys.end(), {letter_hint('s', tr("seats")), letter_hint('m', tr("menu")),
                           letter_hint('l', tr("log")), letter_hint('d', tr("dice"))});
  if (screen.allows_coach()) {
    keys.insert(keys.end(), {letter_hint('c', tr("chances")), letter_hint('r', tr("risks")),
                             letter_hint('t', tr("tutor"))});
  }
  keys.insert(keys.end(), {letter_hint('?', tr("help")), letter_hint('q', tr("quit"))});
}

std::string dice_verdict(const OnlineStatus& online) {
  return online.rolls.unproven > 0 ? unproven_rolls(online) + "." : tr("The dice were fair.");
}

Grid draw_the_end(const GameScreen& screen, const Theme& theme) {
  Grid grid(screen.window, theme.ascii);
  const Game& game = screen.playback.game();
  const Family family = family_now(screen);
  const auto next = screen.online ? std::nullopt : family.next_opponents(game.players());
  ResultNotes notes{tell_scores(family, game.players()), tell_stand_ins(game),
                    screen.confetti_frame};
  if (next) notes.asides.push_back(tell_next_opponents(*next));
  if (const auto remark = screen.settings.remarks ? remark_on_result(game) : std::nullopt)
    notes.asides.push_back(tell_remark(game.seats(), *remark));
  const Rect frame = draw_result(grid, theme, game, notes);
  const Rect line{frame.at(1, frame.size.height - 2), {frame.size.width - 2, 1}};
  if (screen.online && screen.online->fault) {
    put_whole(grid, line, tell_link(*screen.online), theme.alarm);
  } else if (!screen.message.empty()) {
    // News must not hide the result of the dice check.
    put_whole(grid, line,
              screen.online ? dice_verdict(*screen.online) + " " + screen.message : screen.message,
              theme.strong);
  } else if (screen.save_error) {
    put_whole(grid, line, tr("NOT SAVED") + ". " + tell_save_error(*screen.save_error),
              theme.alarm);
  } else if (screen.online) {
    const std::string check = tell_dice_check(*screen.online);
    put_wrapped(grid, line,
                columns_of(check) <= line.size.width ? check : dice_verdict(*screen.online));
  }
  std::vector<KeyHint> keys = keys_after_the_end(screen);
  if (next) keys.insert(keys.begin() + 1, letter_hint('n', next_opponents_label(*next)));
  if (!screen.chat.draw_typing(grid, frame, theme)) draw_key_hints(grid, frame, theme, keys, 2);
  return grid;
}

}  // namespace

Grid draw(const GameScreen& screen, const Theme& theme) {
  if (auto overlay = screen.draw_overlay(theme)) return std::move(*overlay);
  if (screen.giving) return screen.giving->draw(screen.window, theme);
  if (screen.shows_result() && !screen.shows_last_board) return draw_the_end(screen, theme);

  const Game& game = screen.playback.game();
  GameView view = game_view_of(screen.playback, theme, Rest::on_next_turn, screen.here());
  view.bots_talk = screen.settings.remarks;
  if (screen.online) {
    view.logged_chat = screen.logged_chat;
    view.chat = &screen.chat;
    view.away = screen.online->presence.away;
  }
  switch (screen.need()) {
    case Need::roll: offer_roll(view, screen); break;
    case Need::typed_roll: offer_typed_roll(view, screen); break;
    case Need::move: offer_moves(view, screen, theme); break;
    case Need::nothing: offer_watching(view, screen); break;
  }
  const bool is_to_roll = game.phase() == Phase::roll && screen.need() != Need::nothing;
  if (screen.settings.risks && screen.allows_coach() && is_to_roll &&
      game.seat(*game.actor()).is_human())
    show_risks_as_they_stand(view, game);
  if (screen.settings.chances && screen.allows_coach())
    show_chances(view, screen.playback, screen.tutor.coach());
  if (screen.handing_over && screen.need() != Need::nothing) show_handover(view, screen);
  add_usual_keys(view.keys, screen);
  if (screen.shows_result()) view.keys = keys_after_the_end(screen);
  view.log_scrolled_to = screen.log_scrolled_to;
  show_status(view, screen, theme);
  return draw_game(std::move(view), game, theme, screen.window);
}

}  // namespace ludo
