// One roll of a review on the board, with the move that was played beside the best.
#include <algorithm>

#include "base/text/translate.hpp"
#include "ui/play/move_picker.hpp"
#include "ui/review/review_screen.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/review_words.hpp"
#include "ui/words/story.hpp"

namespace ludo {
namespace {

std::string banner_of(const ReviewScreen& screen) {
  const auto listed = screen.listed_plays();
  const auto number = std::ranges::find(listed, screen.play) - listed.begin() + 1;
  if (screen.view == ReviewScreen::View::turning_points) {
    return tr("Turning point {number} of {count}", "number"_a = number, "count"_a = listed.size());
  }
  if (screen.view == ReviewScreen::View::worst_moves) {
    return tr("Worst moves: {number} of {count}", "number"_a = number, "count"_a = listed.size());
  }
  return tr("Roll {number} of {count}",
            "number"_a = screen.reviewer.game().plays()[screen.play].rolls,
            "count"_a = screen.reviewer.total_rolls());
}

void compare_moves(GameView& view, const ReviewScreen& screen, const Move& played,
                   const Theme& theme) {
  const Game& game = screen.moment->playback.game();
  const Hint& hint = screen.moment->hint;
  const Advice& made = hint.on(played);
  const Advice& shown = hint.moves[screen.moment->highlight];
  MovePicker(game, shown.move).show(view, game, &hint);
  view.headline = tell_standing(hint, made);
  view.prompt.clear();
  ListedMove& row = view.choices[hint.rank_of(played)];
  row.note = tr("played {chance}", "chance"_a = row.figure);
  if (&shown != &made) {
    view.board.rival = played;
    row.note = fmt::format("{} {}", theme.symbols.times, row.note);
    row.figure = fmt::format("{}{}", theme.symbols.times, row.figure);
  }
  const bool is_worst = screen.view == ReviewScreen::View::worst_moves;
  if (is_worst)
    view.remarks.push_back(tr("Played: {why}", "why"_a = tell_numbered_why(game, made)));
  const Advice& other = is_worst && &shown == &made ? hint.moves.front() : shown;
  const std::string why = tell_numbered_why(game, other);
  view.remarks.push_back(other.win > made.win ? tr("Better: {why}", "why"_a = why) : why);
}

}  // namespace

Grid draw_moment(const ReviewScreen& screen, const Theme& theme) {
  const ReviewScreen::Moment& moment = *screen.moment;
  const Review& review = screen.reviewer.review();
  const Play& play = screen.reviewer.game().plays()[screen.play];
  GameView view = game_view_of(moment.playback, theme, Rest::on_choice);
  view.board.trail.clear();
  view.banner = banner_of(screen);
  view.status = review.rough ? tr("rough figures") : tr("review");
  view.chances = screen.reviewer.coach().chances(play.before, play.roll);
  view.rough = review.rough;
  view.log_end = 0;
  view.message = screen.message;
  if (screen.view != ReviewScreen::View::worst_moves) {
    view.remarks.push_back(tell_play(screen.reviewer.game(), play) + " " +
                           tell_swing(screen.reviewer, screen.play));
  }
  if (play.move) compare_moves(view, screen, *play.move, theme);
  view.keys = {left_right_hint(theme, tr("step")), letter_hint('t', tr("try again"))};
  if (moment.hint.moves.size() > 1) {
    view.keys.insert(view.keys.end(),
                     {letter_hint('h', tr("why")), up_down_hint(theme, tr("other move"))});
  }
  view.keys.insert(view.keys.end(), {letter_hint('?', tr("help")), escape_hint(tr("chart"))});
  return draw_game(view, moment.playback.game(), theme, screen.window);
}

}  // namespace ludo
