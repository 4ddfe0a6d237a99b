// What the puzzles' screen adds to the view of a game.
#include "base/text/translate.hpp"
#include "ui/play/coach_view.hpp"
#include "ui/puzzle/puzzle_screen.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/puzzle_words.hpp"

namespace ludo {
namespace {

KeyHint way_out(const PuzzleScreen& screen) {
  return screen.has_way_back ? escape_hint(tr("back")) : letter_hint('q', tr("quit"));
}

Grid draw_waiting(const PuzzleScreen& screen, const Theme& theme) {
  Grid grid(screen.window, theme.ascii);
  const Rect frame = centred_in(screen.window, usual_window);
  draw_title(grid, frame, theme, tr("puzzles"));
  put_wrapped(grid, inside(frame),
              screen.queue.is_exhausted() ? tell_no_puzzles() : tr("Looking for a puzzle..."));
  draw_key_hints(grid, frame, theme, {way_out(screen)});
  return grid;
}

void ask(GameView& view, const PuzzleScreen& screen, const Theme& theme) {
  const Attempt& attempt = *screen.attempt;
  screen.picker.offer(view, attempt.game(), nullptr, theme, screen.window);
  view.keys.push_back(letter_hint('h', tr("answer")));
  view.keys.push_back(letter_hint('n', tr("skip")));
  view.banner = attempt.is_mid_hand() ? tr("Right so far") : tr("Find the best move");
  // A small window needs its rows for the moves.
  if (!attempt.is_mid_hand() && screen.window.holds(usual_window))
    view.detail = tell_origin(attempt.puzzle(), screen.queue);
}

void explain(GameView& view, const PuzzleScreen& screen, const Theme& theme) {
  const Attempt& attempt = *screen.attempt;
  const Game& game = attempt.game();
  const Hint& hint = attempt.hint();
  const bool is_solved = attempt.state() == Attempt::State::solved;
  screen.picker.show(view, game, &hint);
  view.banner = attempt.answer() ? tr("Not the best move") : tr("The answer");
  const Advice& shown = hint.on(screen.picker.highlight());
  view.headline = tell_standing(hint, shown);
  view.prompt.clear();
  view.stuck.clear();
  view.remarks = {tell_numbered_why(game, shown)};
  if (is_solved) {
    view.banner = tr("Right!");
  } else if (attempt.answer()) {
    show_move_played(view, game, hint, *attempt.answer(), theme);
  }
  if (const std::string sequel = tell_sequel(attempt); !sequel.empty())
    view.remarks.push_back(sequel);
  const bool is_better = attempt.answer() && shown.win > hint.on(*attempt.answer()).win;
  const std::string number = std::to_string(pawn_index(game, shown.move) + 1);
  view.gist = (is_better ? tr("Better: {why}", "why"_a = number + ".") + " " : "") + view.headline +
              " " + tell_numbered_why(game, shown);
  view.keys = {letter_hint('h', tr("why")), enter_hint(tr("next")),
               up_down_hint(theme, tr("other move")), letter_hint('t', tr("play on"))};
}

}  // namespace

Grid draw(const PuzzleScreen& screen, const Theme& theme) {
  if (screen.page) return screen.page->draw(screen.window, theme);
  if (!screen.attempt) return draw_waiting(screen, theme);
  const Game& game = screen.attempt->game();
  GameView view = game_view_of(Playback(game, Speed::instant), theme, Rest::on_choice);
  view.title = fmt::format("{} {} {}", puzzle_title(screen.attempt->puzzle()),
                           theme.symbols.separator, variant_title(game.setup().variant));
  view.status = screen.tried > 0 ? score_text(screen.solved, screen.tried) : "";
  view.log_end = 0;
  view.message = screen.message;
  (screen.is_answered() ? explain : ask)(view, screen, theme);
  if (screen.queue.people().size() > 1) view.keys.push_back(letter_hint('p', tr("other person")));
  view.keys.insert(view.keys.end(), {letter_hint('?', tr("help")), way_out(screen)});
  return draw_game(std::move(view), game, theme, screen.window);
}

}  // namespace ludo
