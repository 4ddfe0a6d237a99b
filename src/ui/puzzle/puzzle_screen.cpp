// How the puzzles' screen answers its inputs.
#include "ui/puzzle/puzzle_screen.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "ui/play/pages.hpp"

namespace ludo {
namespace {

TextPage puzzle_help(const PuzzleScreen& screen) {
  const std::vector<KeyHint> keys{
      {"1-4", tr("Answer with that pawn's move. So does a click on it.")},
      {tr("Up, Down"), tr("Look at another move.")},
      enter_hint(tr("Answer with the highlighted move, and then go on to the next puzzle.")),
      letter_hint('h', tr("Show the answer, and then all the coach's reasons.")),
      letter_hint('n', tr("Go on to the next puzzle.")),
      letter_hint('p', tr("Turn to another person's mistakes.")),
      letter_hint('t', tr("Play on from here, in a practice game.")),
      escape_hint(tr("Go back.")),
      letter_hint('q', tr("Quit."))};
  return help_page({keys, {}}, screen.attempt->game().setup().variant, screen.ascii);
}

void begin_choice(PuzzleScreen& screen) {
  const Game& game = screen.attempt->game();
  // The highlight starts where it does in a game, which is no hint.
  screen.picker =
      MovePicker(game, screen.is_answered() ? screen.attempt->hint().moves.front().move
                                            : listed_moves(game)[most_striking_move(game)]);
}

void look_for_puzzle(PuzzleScreen& screen) {
  auto puzzle = screen.queue.step();
  if (!puzzle) return;
  screen.least_window = least_window_for(puzzle->game.rules().board);
  screen.attempt.emplace(std::move(*puzzle));
  begin_choice(screen);
}

/// Follows an answer, or a step of one.
Effects note_answer(PuzzleScreen& screen) {
  begin_choice(screen);
  if (!screen.is_answered()) return {};
  const Puzzle& puzzle = screen.attempt->puzzle();
  ++screen.tried;
  if (screen.attempt->state() == Attempt::State::missed) {
    screen.queue.put_back(puzzle);
    return {};
  }
  ++screen.solved;
  return puzzle.mistake ? Effects{NoteSolved{puzzle.mistake->key()}} : Effects{};
}

void go_to_next(PuzzleScreen& screen) {
  if (screen.attempt && !screen.is_answered()) screen.queue.skip(screen.attempt->puzzle());
  screen.attempt.reset();
}

void turn_to_next_person(PuzzleScreen& screen) {
  const std::vector<std::string> people = screen.queue.people();
  if (people.size() < 2) {
    screen.message = tr("Nobody else has a mistake waiting.");
    return;
  }
  const auto here = std::ranges::find(people, case_folded(*screen.queue.person()), case_folded);
  go_to_next(screen);
  screen.queue.turn_to(people[(here - people.begin() + 1) % people.size()]);
}

Effects press_to_answer(PuzzleScreen& screen, Key key) {
  Attempt& attempt = *screen.attempt;
  MovePicker& picker = screen.picker;
  const std::size_t numbered = static_cast<std::size_t>(key) - '1';
  if (key == key_of('h')) {
    attempt.give_up();
    return note_answer(screen);
  }
  if (key != Key::enter && numbered >= picker.numbers(attempt.game())) return {};
  const auto move = key == Key::enter ? picker.pick_highlight(nullptr)
                                      : picker.pick_number(attempt.game(), nullptr, numbered);
  if (!move) return {};
  attempt.play(*move);
  return note_answer(screen);
}

void press_after_answer(PuzzleScreen& screen, Key key) {
  const Attempt& attempt = *screen.attempt;
  if (key == Key::enter || key == Key::space) {
    go_to_next(screen);
  } else if (key == key_of('h')) {
    screen.page = hint_page(attempt.game(), Coach(attempt.game().rules()), attempt.hint());
  } else {
    screen.picker.highlight_number(attempt.game(), attempt.hint(), key);
  }
}

Effects press_puzzle_key(PuzzleScreen& screen, Key key) {
  screen.message.clear();
  if (key == key_of('q')) return {Quit{}};
  if (key == key_of('m')) return {GoTo::menu};
  if (key == Key::escape && screen.attempt && screen.picker.is_on_steps()) {
    screen.picker.back_to_pawns();
  } else if (key == Key::escape) {
    return screen.has_way_back ? Effects{GoTo::back} : Effects{};
  }
  // A key that is held would answer one puzzle after another.
  if (screen.guard.is_streaming() && (key == Key::enter || is_text(key))) return {};
  if (key == key_of('p')) turn_to_next_person(screen);
  if (key == key_of('n')) go_to_next(screen);
  if (!screen.attempt) return {};
  const Attempt& attempt = *screen.attempt;
  if (key == key_of('t')) return {Retry{attempt.puzzle().game, true, true}};
  if (key == key_of('?')) screen.page = puzzle_help(screen);
  if (screen.picker.press_arrow(attempt.game(), screen.is_answered() ? &attempt.hint() : nullptr,
                                key))
    return {};
  if (!screen.is_answered()) return press_to_answer(screen, key);
  press_after_answer(screen, key);
  return {};
}

}  // namespace

Effects update(PuzzleScreen& screen, const Input& input, Time now) {
  show_failure(input, screen.message);
  if (const auto pressed = command_in(input)) screen.guard.note(*pressed, now);
  const auto key = key_past_page(screen.page, input, screen.window);
  Effects effects = key ? press_puzzle_key(screen, *key) : Effects{};
  const auto is_looking = [&] {
    return !screen.attempt && !screen.queue.awaits_games() && !screen.queue.is_exhausted();
  };
  if (std::holds_alternative<Tick>(input) && is_looking()) look_for_puzzle(screen);
  for (std::string& unfounded : screen.queue.take_unfounded())
    effects.push_back(NoteSolved{std::move(unfounded)});
  if (is_looking()) effects.wake_at(now);
  return effects;
}

}  // namespace ludo
