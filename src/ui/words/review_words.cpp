#include "ui/words/review_words.hpp"

#include <algorithm>
#include <cmath>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/roll.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/dice_words.hpp"
#include "ui/words/hand_words.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/story.hpp"

namespace ludo {
namespace {

/// The mover's chance before the roll, after the best move, and after the move played.
std::string tell_mistake(const Game& game, const Play& play, double before, double best,
                         double after) {
  const std::string name = player_name(game.seats_at(play), play.colour());
  const std::string points = points_text(shown_gap(best, after));
  if (play.roll == no_roll) {
    return tr("The move gave away {points}, which took {name} from {best} to {after}.",
              "points"_a = points, "name"_a = name, "best"_a = win_text(best),
              "after"_a = win_text(after));
  }
  return tr(
      "The roll took {name} from {before} to {best}. The move gave away {points}, which left {after}.",
      "name"_a = name, "before"_a = win_text(before), "best"_a = win_text(best),
      "points"_a = points, "after"_a = win_text(after));
}

std::string tell_change(const Reviewer& reviewer, std::size_t play, ColourSet side) {
  const Game& game = reviewer.game();
  const Colour colour = clockwise(side).front();
  return trn("{names} goes from {before} to {after}", "{names} go from {before} to {after}",
             side.size(), "names"_a = player_names(game.seats_at(game.plays()[play]), side),
             "before"_a = percent_text(reviewer.review().chances[play][colour]),
             "after"_a = percent_text(reviewer.review().chances[play + 1][colour]));
}

}  // namespace

std::string gain_text(double share) {
  const long points = std::lround(100 * share);
  return points == 0 ? "0" : fmt::format("{:+}", points);
}

std::string luck_word(LuckRating luck_rating) {
  const std::array words{tr("very unlucky"), tr("unlucky"), tr("even"), tr("lucky"),
                         tr("very lucky")};
  return words[static_cast<std::size_t>(luck_rating)];
}

std::string reviewed_name(const PlayerReview& player) {
  Seats seats;
  seats[player.colour] = player.seat;
  const std::string name = player_name(seats, player.colour);
  return player.seat.is_human() ? name : fmt::format("{} ({})", name, bot_label(player.seat));
}

std::string tell_moment(const Game& game, std::size_t play) {
  return tr("Round {number}: {story}", "number"_a = game.plays()[play].round,
            "story"_a = tell_play(game, game.plays()[play]));
}

std::string tell_swing(const Reviewer& reviewer, std::size_t play, const Hint* hint) {
  const Game& game = reviewer.game();
  const Review& review = reviewer.review();
  const Play& made = game.plays()[play];
  if (const RatedChoice* choice = review.choice_at(play)) {
    const double best = hint != nullptr ? hint->moves.front().win : choice->best_win;
    const double win = hint != nullptr ? hint->on(*made.move).win : choice->win;
    if (shown_gap(best, win) >= least_mistake)
      return tell_mistake(game, made, review.chances[play][made.colour()], best, win);
  }
  auto sides = sides_of(game.rules(), made.before);
  const auto swing = [&](ColourSet side) { return review.swing(play, clockwise(side).front()); };
  std::ranges::sort(sides, std::greater(), swing);
  std::vector<std::string> changes;
  for (const ColourSet side : sides) {
    if (side != sides.front() && side != sides.back() && !side.contains(made.colour())) continue;
    changes.push_back(tell_change(reviewer, play, side));
  }
  return tr("{gain}, and {loss}.",
            "gain"_a = joined(std::span(changes).first(changes.size() - 1), ", "),
            "loss"_a = changes.back());
}

std::string swing_in_brief(const Reviewer& reviewer, std::size_t play) {
  return tell_change(reviewer, play, {reviewer.game().plays()[play].colour()}) + ".";
}

ChoiceWords choice_words(const Reviewer& reviewer, const RatedChoice& choice) {
  const Play& play = reviewer.game().plays()[choice.play];
  const Game game = game_awaiting({.variant = reviewer.game().setup().variant,
                                   .seats = reviewer.game().seats_at(play),
                                   .position = play.before},
                                  play.roll);
  const std::vector<MoveName> names = listed_move_names(game);
  const auto name_of = [&](const Move& move) { return names[listed_index(game, move)].phrase; };
  const double loss = shown_gap(choice.best_win, choice.win);
  ChoiceWords words{tr("round {number}", "number"_a = play.round),
                    steps_text(steps_with(game.rules(), play.before, play.roll)),
                    name_of(*play.move),
                    choice.win < choice.best_win ? loss_word(loss) : tr("best move")};
  if (loss >= least_real_loss) {
    words.figure = "-" + decimal_text(100 * loss, 1);
    words.verdict = words.figure + " " + words.verdict;
    words.better = tr("better: {move}", "move"_a = name_of(choice.best));
  }
  if (!play.unaided) words.verdict = tr("{verdict}, after a hint", "verdict"_a = words.verdict);
  return words;
}

std::string tell_nothing_to_review() {
  return tr("There is nothing to review: no roll was played for the win.");
}

std::string explain_skill() {
  return tr(
      "Skill goes by the winning chance that a player's choices lost: 100 is the coach's move every time, and 0 is no better than picking at random. Where the tutor stopped a move, that first pick counts; a choice after a hint doesn't.");
}

std::string explain_luck() {
  return tr(
      "Luck is the points of winning chance that a player's own rolls gained, beside average rolls. What the others' rolls did to the player, such as a capture, is counted apart.");
}

}  // namespace ludo
