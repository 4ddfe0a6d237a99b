#include "ui/words/review_words.hpp"

#include <algorithm>
#include <cmath>

#include "base/text/translate.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/dice_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/story.hpp"

namespace ludo {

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

std::string tell_swing(const Reviewer& reviewer, std::size_t play) {
  const Game& game = reviewer.game();
  const Review& review = reviewer.review();
  const auto sides = sides_of(game.rules(), game.plays()[play].before);
  const auto [loser, gainer] = std::ranges::minmax(
      sides, {}, [&](ColourSet side) { return review.swing(play, clockwise(side).front()); });
  const auto change = [&](ColourSet side) {
    const Colour colour = clockwise(side).front();
    return trn("{names} goes from {before} to {after}", "{names} go from {before} to {after}",
               side.size(), "names"_a = player_names(game.seats_at(game.plays()[play]), side),
               "before"_a = percent_text(review.chances[play][colour]),
               "after"_a = percent_text(review.chances[play + 1][colour]));
  };
  std::string text = tr("{gain}, and {loss}.", "gain"_a = change(gainer), "loss"_a = change(loser));
  if (review.losses[play] < least_mistake) return text;
  return tr("That move gave away {points}.", "points"_a = points_text(review.losses[play])) + " " +
         text;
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
