// How the game screen answers its inputs. game_screen_draw.cpp shows it.
#include "ui/table/game_screen.hpp"

#include "base/overloaded.hpp"
#include "base/translate.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/story.hpp"

namespace ludo {
namespace {

std::vector<KeyHint> all_game_keys(DiceMode dice) {
  std::vector<KeyHint> keys{
      {tr("Space"), tr("Roll the die, or hurry the pawns along.")},
      {tr("Enter"), tr("Roll the die, or play the highlighted move.")},
      {"1-4", tr("Play the move with that number.")},
      {tr("Arrows"), tr("Highlight another move. Tab, j and k do so too.")},
      {"+ -", tr("Play faster or slower.")},
      {"p", tr("Pause the bots, or let them go on.")},
      {"u", tr("Take back a person's last choice and all that followed. It never rerolls.")},
      {"y", tr("Play again what was taken back. Hold it to bring everything back.")},
      {"d", tr("Show what everyone has rolled, and how likely that is.")},
      {"q", tr("Quit. The game is saved, and \"ludo play --resume\" goes on with it.")}};
  if (dice == DiceMode::manual) {
    keys[0] = {"1-6", tr("Type what the real die shows, for the bots too.")};
    keys[1] = {tr("Enter"), tr("Play the highlighted move.")};
  }
  return keys;
}

Effects submitting(GameScreen& screen, const Action& action) {
  screen.submitted = true;
  screen.paused = false;
  // Anyone may undo, even when it is nobody's turn.
  return {.submit = Submission{screen.stage.game().actor().value_or(Colour{}), action}};
}

Effects press_to_roll(GameScreen& screen, Key key) {
  if (key == Key::space || key == Key::enter) return submitting(screen, RollDie{});
  screen.message = tr("Roll first: press Space.");
  return {};
}

std::optional<Roll> typed_roll(Key key) {
  const int pips = static_cast<int>(key) - '0';
  return pips >= 1 && pips <= 6 ? std::optional(Roll{pips}) : std::nullopt;
}

Effects press_to_type_roll(GameScreen& screen, Key key) {
  if (const auto roll = typed_roll(key)) return submitting(screen, RollDie{roll});
  screen.message = tr("Throw your die, and press its number: 1 to 6.");
  return {};
}

Effects press_to_undo(GameScreen& screen, Time now) {
  // A held key repeats faster than anyone presses, and must not take back half the game.
  constexpr auto repeat_gap = std::chrono::milliseconds(110);
  const auto last = std::exchange(screen.last_undo_key, now);
  if (last && now - *last < repeat_gap && screen.stage.speed != Speed::instant) return {};
  const Game& game = screen.stage.game();
  if (screen.submitted) return {};
  if (game.undo()) return submitting(screen, Undo{});
  screen.message = tell_nothing_to_undo();
  return {};
}

Effects press_to_quit(GameScreen& screen, bool warned) {
  if (!screen.save_trouble || warned || !screen.window.holds(frame_size)) return {.quit = true};
  screen.warned_of_quitting = true;
  screen.page.reset();
  screen.message = tr("This game is not saved. Press q again to quit all the same.");
  return {};
}

Effects press_to_move(GameScreen& screen, Key key) {
  const auto moves = listed_moves(screen.stage.game());
  const std::size_t count = moves.size();
  const std::size_t numbered = static_cast<std::size_t>(key) - '1';
  if (numbered < count) return submitting(screen, PickMove{moves[numbered].from});
  if (key == Key::enter) return submitting(screen, PickMove{moves[screen.highlight].from});

  if (key == Key::down || key == Key::right || key == Key::tab || key == key_of('j')) {
    screen.highlight = (screen.highlight + 1) % count;
  } else if (key == Key::up || key == Key::left || key == Key::back_tab || key == key_of('k')) {
    screen.highlight = (screen.highlight + count - 1) % count;
  } else if (key != Key::escape) {
    screen.message = tr("Choose a move: press 1 to {count}, or Enter for the highlighted one.",
                        "count"_a = count);
  }
  return {};
}

/// The keys that work at any point of a game. Returns whether it was one of them.
bool press_setting(GameScreen& screen, Key key) {
  Stage& stage = screen.stage;
  if (key == key_of('?')) {
    screen.page = help_page(all_game_keys(stage.game().dice()), stage.game().setup().variant);
  } else if (key == key_of('d')) {
    screen.page = dice_page(stage.game(), screen.ascii);
  } else if (key == key_of('p')) {
    screen.paused = !screen.paused;
  } else {
    return press_speed(stage.speed, key);
  }
  return true;
}

Effects press(GameScreen& screen, Key key, Time now) {
  screen.message.clear();
  const bool warned = std::exchange(screen.warned_of_quitting, false);
  if (key == key_of('q')) return press_to_quit(screen, warned);
  if (!screen.window.holds(frame_size)) return {};
  if (screen.page) {
    if (!screen.page->press(key)) screen.page.reset();
    return {};
  }
  if (press_setting(screen, key)) return {};
  if (key == key_of('u')) return press_to_undo(screen, now);
  if (key == key_of('y') && screen.need() != Need::nothing) return submitting(screen, Redo{});
  switch (screen.need()) {
    case Need::roll: return press_to_roll(screen, key);
    case Need::typed_roll: return press_to_type_roll(screen, key);
    case Need::move: return press_to_move(screen, key);
    case Need::nothing: break;
  }
  if (screen.stage.game().dice() == DiceMode::manual && typed_roll(key) &&
      !screen.stage.is_idle()) {
    screen.message = tr("That key only hurried the pawns. Type a roll when the die shows \"?\".");
  }
  screen.stage.hurry();
  return {};
}

/// The game waits while nobody could watch it.
bool may_go_on(const GameScreen& screen) {
  const Game& game = screen.stage.game();
  return screen.stage.is_idle() && game.phase() != Phase::over && game.need() == Need::nothing &&
         !screen.paused && !screen.page && screen.window.holds(frame_size);
}

}  // namespace

Effects update(GameScreen& screen, const Input& input, Time now) {
  Effects effects;
  std::visit(Overloaded{
                 [&](Key key) { effects = press(screen, key, now); },
                 [&](Resized resized) { screen.window = resized.size; },
                 [](Tick) {},
                 [&](const Event& event) {
                   screen.stage.add(event);
                   screen.submitted = false;
                   screen.highlight = 0;
                   if (std::holds_alternative<Undone>(event))
                     screen.message = tell_undo(screen.stage.game());
                 },
                 [&](Refusal refusal) {
                   screen.submitted = false;
                   screen.message = tell_refusal(refusal);
                 },
                 [&](const SaveState& state) { screen.save_trouble = state.trouble; },
             },
             input);
  screen.stage.advance(now);
  effects.proceed = may_go_on(screen);
  effects.wake = screen.stage.next_frame();
  return effects;
}

}  // namespace ludo
