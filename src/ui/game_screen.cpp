// How the game screen answers its inputs. game_screen_draw.cpp shows it.
#include "ui/game_screen.hpp"

#include "base/overloaded.hpp"
#include "base/translate.hpp"
#include "ui/move_words.hpp"

namespace ludo {
namespace {

std::vector<KeyHint> all_game_keys() {
  return {{tr("Space"), tr("Roll the die, or hurry the pawns along.")},
          {tr("Enter"), tr("Roll the die, or play the highlighted move.")},
          {"1-4", tr("Play the move with that number.")},
          {tr("Arrows"), tr("Highlight another move. Tab, j and k do so too.")},
          {"+ -", tr("Play faster or slower.")},
          {"p", tr("Pause the bots, or let them go on.")},
          {"q", tr("Quit.")}};
}

Effects submitting(GameScreen& screen, const Action& action) {
  screen.submitted = true;
  screen.paused = false;
  return {.submit = Submission{*screen.stage.game().actor(), action}};
}

Effects press_to_roll(GameScreen& screen, Key key) {
  if (key == Key::space || key == Key::enter) return submitting(screen, RollDie{});
  screen.message = tr("Roll first: press Space.");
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
    screen.help.emplace(all_game_keys(), stage.game().setup().variant);
  } else if (key == key_of('p')) {
    screen.paused = !screen.paused;
  } else if (key == key_of('+') || key == key_of('=')) {
    stage.speed = faster(stage.speed);
  } else if (key == key_of('-')) {
    stage.speed = slower(stage.speed);
  } else {
    return false;
  }
  return true;
}

Effects press(GameScreen& screen, Key key) {
  screen.message.clear();
  if (key == key_of('q')) return {.quit = true};
  if (!screen.window.holds(frame_size)) return {};
  if (screen.help) {
    if (!screen.help->press(key)) screen.help.reset();
    return {};
  }
  if (press_setting(screen, key)) return {};
  switch (screen.need()) {
    case Need::roll: return press_to_roll(screen, key);
    case Need::move: return press_to_move(screen, key);
    case Need::nothing: break;
  }
  screen.stage.hurry();
  return {};
}

/// The game waits while nobody could watch it.
bool may_go_on(const GameScreen& screen) {
  const Game& game = screen.stage.game();
  return screen.stage.is_idle() && game.phase() != Phase::over && game.need() == Need::nothing &&
         !screen.paused && !screen.help && screen.window.holds(frame_size);
}

}  // namespace

Effects update(GameScreen& screen, const Input& input, Time now) {
  Effects effects;
  std::visit(Overloaded{
                 [&](Key key) { effects = press(screen, key); },
                 [&](Resized resized) { screen.window = resized.size; },
                 [](Tick) {},
                 [&](const Event& event) {
                   screen.stage.add(event);
                   screen.submitted = false;
                   screen.highlight = 0;
                 },
             },
             input);
  screen.stage.advance(now);
  effects.proceed = may_go_on(screen);
  effects.wake = screen.stage.next_frame();
  return effects;
}

}  // namespace ludo
