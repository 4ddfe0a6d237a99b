// One roll of a review on the board, with the move that was played beside the best.
#include <algorithm>

#include "base/text/translate.hpp"
#include "ui/play/coach_view.hpp"
#include "ui/review/review_screen.hpp"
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
  if (screen.view == ReviewScreen::View::choices) {
    return tr("Choice {number} of {count}", "number"_a = number, "count"_a = listed.size());
  }
  return tr("Roll {number} of {count}",
            "number"_a = screen.reviewer.game().plays()[screen.play].rolls,
            "count"_a = screen.reviewer.total_rolls());
}

}  // namespace

Grid draw_moment(const ReviewScreen& screen, const Theme& theme) {
  const ReviewScreen::Moment& moment = *screen.moment;
  const Review& review = screen.reviewer.review();
  const Play& play = screen.reviewer.game().plays()[screen.play];
  GameView view = game_view_of(moment.playback, theme, Rest::on_choice);
  view.board.trail.clear();
  view.banner = banner_of(screen);
  view.status = review.rough ? tr("rough figures") : trc("title", "review");
  view.chances = screen.reviewer.coach().chances(play.before, play.roll);
  view.rough = review.rough;
  view.log_end = 0;
  view.message = screen.message;
  const bool is_of_choice =
      screen.view == ReviewScreen::View::worst_moves || screen.view == ReviewScreen::View::choices;
  if (play.move) {
    moment.picker.show(view, moment.playback.game(), &moment.hint);
    show_move_played(view, moment.playback.game(), moment.hint, *play.move, theme);
  }
  if (!is_of_choice) {
    const std::string swing = tell_swing(screen.reviewer, screen.play, &moment.hint);
    view.remarks.insert(view.remarks.begin(),
                        tell_play(screen.reviewer.game(), play) + " " + swing);
    constexpr int columns_for_a_sentence = 60;
    view.gist = screen.window.width >= columns_for_a_sentence
                    ? swing
                    : swing_in_brief(screen.reviewer, screen.play, moment.hint);
  }
  view.keys = {left_right_hint(theme, trc("go through a game", "step")),
               letter_hint('t', tr("try again"))};
  if (moment.hint.moves.size() > 1) {
    view.keys.insert(view.keys.end(),
                     {letter_hint('h', tr("why")), up_down_hint(theme, tr("other move"))});
  }
  view.keys.insert(view.keys.end(),
                   {letter_hint('?', tr("help")),
                    escape_hint(screen.view == ReviewScreen::View::choices ? trc("of moves", "list")
                                                                           : tr("chart"))});
  return draw_game(std::move(view), moment.playback.game(), theme, screen.window);
}

}  // namespace ludo
