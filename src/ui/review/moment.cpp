// One roll of a review on the board, with the move that was played beside the best.
#include <algorithm>

#include "base/translate.hpp"
#include "ui/review/review_screen.hpp"
#include "ui/table/coach_view.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/move_words.hpp"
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
  return tr("Roll {number} of {count}", "number"_a = screen.play + 1,
            "count"_a = screen.reviewer.total());
}

std::string remark_on(const Game& game, const Advice& advice, const Move& played, bool is_best) {
  const std::size_t number = listed_index(game, advice.move) + 1;
  const std::string why = tell_why(advice, game.seats());
  if (advice.move == played)
    return tr("Move {number} was played. {why}", "number"_a = number, "why"_a = why);
  if (is_best) return tr("Move {number} is best. {why}", "number"_a = number, "why"_a = why);
  return tr("Move {number}: {why}", "number"_a = number, "why"_a = why);
}

void compare_moves(TableView& view, const ReviewScreen::Moment& moment, const Move& played,
                   const Theme& theme) {
  const Game& game = moment.stage.game();
  const Hint& hint = moment.hint;
  const Advice& made = hint.on(played.from);
  const Advice& shown = hint.moves[moment.highlight];
  list_moves(view, game, listed_index(game, shown.move));
  rank_moves(view, game, hint);
  ListedMove& row = view.choices[hint.rank_of(played.from)];
  row.note = fmt::format("{} {}", tr("played"), row.note);
  view.prompt = tell_standing(hint, made);
  if (hint.moves.size() < 2) return;

  const Advice& other = &shown == &made ? hint.moves.front() : shown;
  view.remarks.push_back(remark_on(game, made, played, false));
  if (&other != &made)
    view.remarks.push_back(remark_on(game, other, played, &other == &hint.moves.front()));
  if (&shown == &made) return;
  view.board.rival = played;
  row.note = fmt::format("{} {}", theme.symbols.times, row.note);
}

}  // namespace

Grid draw_moment(const ReviewScreen& screen, const Theme& theme) {
  const ReviewScreen::Moment& moment = *screen.moment;
  const Review& review = screen.reviewer.review();
  const Play& play = screen.reviewer.game().plays()[screen.play];
  TableView view = table_view_of(moment.stage, theme, Rest::on_last_play);
  view.board.trail.clear();
  view.board.moved.clear();
  view.banner = banner_of(screen);
  view.status = review.rough ? tr("rough figures") : tr("review");
  view.chances = review.chances[screen.play];
  view.rough = review.rough;
  view.log_end = 0;
  view.message = screen.message;
  if (screen.view != ReviewScreen::View::worst_moves) {
    view.remarks.push_back(tell_play(screen.reviewer.game(), play) + " " +
                           tell_swing(screen.reviewer, screen.play));
  }
  if (play.move) compare_moves(view, moment, *play.move, theme);
  view.keys = {left_right_hint(theme, tr("step")), letter_hint('t', tr("try again"))};
  if (moment.hint.moves.size() > 1) {
    view.keys.insert(view.keys.end(),
                     {letter_hint('h', tr("why")), up_down_hint(theme, tr("other move"))});
  }
  view.keys.insert(view.keys.end(), {letter_hint('?', tr("help")), escape_hint(tr("chart"))});
  return draw_table(view, moment.stage.game(), theme, screen.window);
}

}  // namespace ludo
